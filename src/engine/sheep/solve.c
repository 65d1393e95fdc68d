#include "engine/sheep/solve.h"

#include "engine/sheep/planner.h"
#include "engine/sheep/search.h"

/* The steps run out before a search has used 128 MB of what it may allocate. */
enum { SOLVE_STEPS = 350000000, SOLVE_BYTES = 160 << 20 };

enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line)
{
    /* The planner always plays a pile the same way, so it wins every pile that it passed again. */
    if (sheep->step_count == 0 && sheep_planner_wins(&sheep->pile, line))
        return SHEEP_WINNABLE;
    struct sheep_search *search = sheep_search_new(sheep, &(struct sheep_line){0}, SOLVE_BYTES);
    int64_t steps = SOLVE_STEPS;
    const enum sheep_verdict verdict = sheep_search_run(search, &steps, line);
    sheep_search_free(search);
    return verdict;
}
