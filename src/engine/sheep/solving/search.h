/* Looks for a win from any point of a game, with every face known and no props. */
#ifndef ENGINE_SHEEP_SOLVING_SEARCH_H
#define ENGINE_SHEEP_SOLVING_SEARCH_H

#include "engine/sheep/rules/rules.h"

#include <stddef.h>

enum sheep_verdict { SHEEP_WINNABLE, SHEEP_UNWINNABLE, SHEEP_UNKNOWN };

/*
 * May take about 10 s and 128 MB. Unwinnable is always proved. Every fair deal is found winnable.
 * `line` is empty unless the verdict is winnable.
 */
enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line);

struct sheep_search;

/*
 * `reference` is a line that won a similar position, to stay close to; it may be empty or wrong.
 * The search allocates about `bytes` at most, and keeps no pointer to its arguments. The caller
 * frees it with sheep_search_free(), which accepts NULL.
 */
struct sheep_search *sheep_search_new(const struct sheep *sheep, const struct sheep_line *reference,
                                      size_t bytes);
void sheep_search_free(struct sheep_search *search);

/*
 * Searches on, and subtracts its work from `steps`. Unknown means that they ran out, and it can be
 * run again. `line` is empty unless the verdict is winnable.
 */
enum sheep_verdict sheep_search_run(struct sheep_search *search, int64_t *steps,
                                    struct sheep_line *line);

#endif
