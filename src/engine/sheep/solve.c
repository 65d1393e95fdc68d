#include "engine/sheep/solve.h"

#include "engine/sheep/referee.h"
#include "engine/sheep/search.h"

enum sheep_verdict sheep_solve(const struct sheep *sheep, struct sheep_line *line)
{
    /* The careful player always plays a pile the same way, so it wins every fair deal again. */
    if (sheep->step_count == 0 && sheep_careful_wins(&sheep->pile, line))
        return SHEEP_WINNABLE;
    static const struct sheep_line no_lead;
    struct sheep_effort effort = {.steps = 400000000, .bytes = 160 << 20};
    const enum sheep_verdict verdict = sheep_search(sheep, &no_lead, &effort, line);
    if (verdict != SHEEP_WINNABLE)
        line->length = 0;
    return verdict;
}
