#include "view/input.h"

#include <stdlib.h>

bool input_allows(enum stroke stroke, struct command command)
{
    return stroke != STROKE_STALE && (stroke != STROKE_HELD || action_has(command.action, REPEATS));
}

bool input_is_double_click(struct input_filter *filter, struct event click)
{
    /* No finger is as quick as the first: such clicks were made apart, and held up by the link. */
    enum { QUICKEST_MS = 10, SLOWEST_MS = 300 };
    const struct event last = filter->last_click;
    const int64_t gap_ms = click.at_ms - last.at_ms;
    const bool is_double = last.kind == EVENT_CLICK && gap_ms >= QUICKEST_MS &&
                           gap_ms <= SLOWEST_MS && abs(click.x - last.x) <= 1 && click.y == last.y;
    filter->last_click = is_double ? (struct event){0} : click;
    return is_double;
}
