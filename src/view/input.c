#include "view/input.h"

bool input_allows(enum stroke stroke, struct command command)
{
    return stroke != STROKE_STALE && (stroke != STROKE_HELD || action_has(command.action, REPEATS));
}

bool input_is_double_click(struct input_filter *filter, struct event click)
{
    /* No finger is as quick as the first: such clicks were made apart, and held up by the link. */
    enum { QUICKEST_MS = 10, SLOWEST_MS = 300 };
    const int64_t gap_ms = click.at_ms - filter->clicked_at;
    const bool is_double = gap_ms >= QUICKEST_MS && gap_ms <= SLOWEST_MS &&
                           area_holds(filter->clicked, click.x, click.y);
    filter->clicked = (struct area){0};
    return is_double;
}

static bool is_same(struct command a, struct command b)
{
    return a.action == b.action && a.value == b.value;
}

/* The hand may slip a column between the two, but a click on the next tile is another click. */
void input_note_click(struct input_filter *filter, struct event click, const struct canvas *canvas)
{
    const struct command command = canvas_command_at(canvas, click.x, click.y);
    if (action_has(command.action, REPEATS))
        return;
    const int left = is_same(command, canvas_command_at(canvas, click.x - 1, click.y));
    const int right = is_same(command, canvas_command_at(canvas, click.x + 1, click.y));
    filter->clicked_at = click.at_ms;
    filter->clicked = (struct area){click.x - left, click.y, 1 + left + right, 1};
}
