/* Looks for a way to win, with every face known and no props. */
#ifndef ENGINE_SHEEP_SOLVE_H
#define ENGINE_SHEEP_SOLVE_H

#include "engine/sheep/rules.h"

enum sheep_verdict { SHEEP_WINNABLE, SHEEP_UNWINNABLE, SHEEP_UNKNOWN };

/*
 * May use the whole BUDGET_SOLVE. Unwinnable is always proved. Every fair deal is found winnable.
 * `line` is empty unless the verdict is winnable.
 */
enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line);

#endif
