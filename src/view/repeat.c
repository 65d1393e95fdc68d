#include "view/repeat.h"

/* Each has some slack for a link's jitter. */
enum { FASTEST_MS = 10, SHORTEST_DELAY_MS = 180, LONGEST_DELAY_MS = 750 };

/* After an action, for drawing its result and reading what has queued up. */
enum { CATCHING_UP_MS = 50 };

static enum gap gap_of(int64_t length_ms)
{
    if (length_ms < FASTEST_MS)
        return GAP_NONE;
    if (length_ms <= REPEAT_SLOWEST_MS)
        return GAP_REPEAT;
    if (length_ms < SHORTEST_DELAY_MS)
        return GAP_TAP;
    return length_ms <= LONGEST_DELAY_MS ? GAP_DELAY : GAP_LONG;
}

static bool is_quick(enum gap gap)
{
    return gap == GAP_NONE || gap == GAP_REPEAT;
}

/* Keys that came together were typed ahead, so a hold begins only with keys that came alone. */
static bool begins_hold(const struct repeat *repeat, enum gap gap)
{
    return gap == GAP_REPEAT && repeat->gaps[1] != GAP_NONE &&
           (repeat->gaps[0] == GAP_DELAY || repeat->gaps[0] == GAP_REPEAT);
}

/* A link that stalls makes one pause in a hold. Two in a row are made by a finger. */
static bool keeps_hold(const struct repeat *repeat, enum gap gap)
{
    return is_quick(gap) || (gap != GAP_LONG && is_quick(repeat->gaps[0]));
}

enum stroke repeat_judge(struct repeat *repeat, uint32_t key, int64_t at_ms)
{
    if (key != repeat->key) {
        *repeat = (struct repeat){.key = key, .at_ms = at_ms};
        return STROKE_TAP;
    }
    const bool stale = at_ms < repeat->stale_until_ms;
    const enum gap gap = stale ? GAP_REPEAT : gap_of(at_ms - repeat->at_ms);
    repeat->held = repeat->held ? keeps_hold(repeat, gap) : begins_hold(repeat, gap);
    repeat->gaps[1] = repeat->gaps[0];
    repeat->gaps[0] = gap;
    repeat->at_ms = at_ms;

    if (stale)
        return STROKE_STALE;
    if (repeat->held && gap != GAP_DELAY)
        return STROKE_HELD;
    return gap == GAP_DELAY || gap == GAP_REPEAT ? STROKE_DOUBTFUL : STROKE_TAP;
}

void repeat_note_slow_action(struct repeat *repeat, int64_t now_ms)
{
    repeat->stale_until_ms = now_ms + CATCHING_UP_MS;
}
