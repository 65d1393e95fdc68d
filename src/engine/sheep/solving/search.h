/* A search looks for a win from any point of a game. It knows every face, and uses no props. */
#ifndef ENGINE_SHEEP_SOLVING_SEARCH_H
#define ENGINE_SHEEP_SOLVING_SEARCH_H

#include "engine/sheep/rules/rules.h"

#include <stddef.h>

enum sheep_verdict { SHEEP_WINNABLE, SHEEP_UNWINNABLE, SHEEP_UNKNOWN };

/*
 * Runs a whole search, which may take about 10 s and 128 MB. SHEEP_UNWINNABLE is always proved, and
 * every fair deal is found winnable. `line` is empty unless the verdict is SHEEP_WINNABLE.
 */
enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line);

struct sheep_search;

/*
 * Starts a search that stays close to `reference`, a line that won a similar position and may be
 * empty or wrong. The search allocates at most about `bytes`, and keeps no pointer to its
 * arguments. The caller frees it with sheep_search_free(), which accepts NULL.
 */
struct sheep_search *sheep_search_new(const struct sheep *sheep, const struct sheep_line *reference,
                                      size_t bytes);
void sheep_search_free(struct sheep_search *search);

/*
 * Continues the search, and subtracts its work from `steps`. SHEEP_UNKNOWN means that the steps ran
 * out, and the search can be run again. `line` is empty unless the verdict is SHEEP_WINNABLE.
 */
enum sheep_verdict sheep_search_run(struct sheep_search *search, int64_t *steps,
                                    struct sheep_line *line);

#endif
