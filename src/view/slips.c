#include "view/slips.h"

/* No finger is as quick: such strokes were made apart, and held up by the link. */
enum { QUICKEST_MS = 10 };

bool slips_is_held(struct slips *slips, struct event key)
{
    enum { QUICKEST_TAP_MS = 55, MOST_TAPS_IN_A_WAIT = 3 };
    const int64_t gap_ms = key.at_ms - slips->read_at;
    const bool is_again = key.key == slips->key;
    const bool has_waited = is_again && key.at_ms - slips->done_at < QUICKEST_MS;
    slips->key = key.key;
    slips->read_at = key.at_ms;
    if (is_again && (gap_ms < QUICKEST_MS || (has_waited && slips->typed_ahead)))
        return slips->held;
    /* Behind a slow deal or a stalled link, the strokes of the whole gap come in one read. */
    const int strokes = has_waited || slips->held ? 1 + key.followers : 1;
    slips->held = is_again && (gap_ms < (int64_t)QUICKEST_TAP_MS * strokes ||
                               (has_waited && strokes > MOST_TAPS_IN_A_WAIT));
    slips->typed_ahead = key.followers > 0 && !has_waited && !slips->held;
    return slips->held;
}

bool slips_is_double_click(struct slips *slips, struct event click)
{
    enum { SLOWEST_MS = 300 };
    const int64_t gap_ms = click.at_ms - slips->clicked_at;
    const bool is_double = gap_ms >= QUICKEST_MS && gap_ms <= SLOWEST_MS &&
                           area_holds(slips->clicked, click.x, click.y);
    slips->clicked = (struct area){0};
    return is_double;
}

static bool is_same(struct command a, struct command b)
{
    return a.action == b.action && a.value == b.value;
}

/* The hand may slip a column between the two, but a click on the next tile is another click. */
void slips_note_click(struct slips *slips, struct event click, const struct canvas *canvas)
{
    const struct command command = canvas_command_at(canvas, click.x, click.y);
    if (action_has(command.action, REPEATS))
        return;
    const int left = is_same(command, canvas_command_at(canvas, click.x - 1, click.y));
    const int right = is_same(command, canvas_command_at(canvas, click.x + 1, click.y));
    slips->clicked_at = click.at_ms;
    slips->clicked = (struct area){click.x - left, click.y, 1 + left + right, 1};
}
