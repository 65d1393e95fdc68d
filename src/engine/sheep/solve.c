#include "engine/sheep/solve.h"

#include "engine/sheep/referee.h"
#include "engine/sheep/search.h"

enum { SOLVE_STEPS = 350000000, SOLVE_BYTES = 160 << 20 };

enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line)
{
    /* The careful player always plays a pile the same way, so it wins every fair deal again. */
    if (sheep->step_count == 0 && sheep_careful_wins(&sheep->pile, line))
        return SHEEP_WINNABLE;
    const struct sheep_line no_reference = {0};
    struct sheep_budget budget = {SOLVE_STEPS, SOLVE_BYTES};
    return sheep_search(sheep, &no_reference, &budget, line);
}
