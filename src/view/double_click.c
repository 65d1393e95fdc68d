#include "view/double_click.h"

bool double_click_is_second(struct first_click *first, struct event click)
{
    /* No finger beats QUICKEST_MS. Closer clicks were made apart, and bunched by the network. */
    enum { QUICKEST_MS = 10, SLOWEST_MS = 300 };
    const int64_t gap_ms = click.at_ms - first->at_ms;
    const bool is_second =
        gap_ms >= QUICKEST_MS && gap_ms <= SLOWEST_MS && area_holds(first->area, click.x, click.y);
    first->area = (struct area){0};
    return is_second;
}

static bool is_same(struct command a, struct command b)
{
    return a.action == b.action && a.value == b.value;
}

/* The hand may slip a column during a double click, but a click on the next tile is a new click. */
void double_click_note_first(struct first_click *first, struct event click,
                             const struct canvas *canvas)
{
    const struct command command = canvas_command_at(canvas, click.x, click.y);
    if (action_has(command.action, REPEATS))
        return;
    const int left = is_same(command, canvas_command_at(canvas, click.x - 1, click.y));
    const int right = is_same(command, canvas_command_at(canvas, click.x + 1, click.y));
    *first = (struct first_click){click.at_ms, {click.x - left, click.y, 1 + left + right, 1}};
}
