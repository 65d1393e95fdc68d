#include "view/repeat.h"

/* Each has some slack for a link's jitter. */
enum { FASTEST_MS = 10, SHORTEST_DELAY_MS = 180, LONGEST_DELAY_MS = 750 };

/* After an action, for drawing its result and reading what has queued up. */
enum { CATCHING_UP_MS = 50 };

/* Of those that wait for a slow action in later bursts. More would keep the game busy for long. */
enum { MOST_TYPED_AHEAD = 10 };

/* A quick finger now and then makes a gap as short as this. */
enum { QUICKEST_FINGER_MS = 70 };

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
static bool begins_hold(const struct repeat *repeat, enum gap gap, int64_t length_ms)
{
    const bool was_tapping = repeat->gaps[1] == GAP_TAP && repeat->gaps[0] == GAP_REPEAT;
    if (was_tapping && length_ms >= QUICKEST_FINGER_MS)
        return false;
    return gap == GAP_REPEAT && repeat->gaps[1] != GAP_NONE &&
           (repeat->gaps[0] == GAP_DELAY || repeat->gaps[0] == GAP_REPEAT);
}

/* A link that stalls makes one pause in a hold. Two in a row are made by a finger. */
static bool keeps_hold(const struct repeat *repeat, enum gap gap)
{
    return is_quick(gap) || (gap != GAP_LONG && is_quick(repeat->gaps[0]));
}

/*
 * Keys that were read with the slow one were typed ahead, and so were a few more behind such a
 * burst. Those that queue up behind a key that came alone are its repeats.
 */
static bool is_stale(struct repeat *repeat, int64_t at_ms)
{
    const bool follows_burst = repeat->gaps[0] == GAP_NONE && !repeat->held;
    if (at_ms >= repeat->slow_until_ms)
        repeat->queued = 0;
    else if (at_ms != repeat->at_ms || repeat->queued > 0)
        repeat->queued = follows_burst ? repeat->queued + 1 : MOST_TYPED_AHEAD + 1;
    return repeat->queued > MOST_TYPED_AHEAD;
}

enum stroke repeat_judge(struct repeat *repeat, uint32_t key, int64_t at_ms)
{
    if (key != repeat->key) {
        *repeat = (struct repeat){.key = key, .at_ms = at_ms};
        return STROKE_TAP;
    }
    const bool stale = is_stale(repeat, at_ms);
    const int64_t length_ms = repeat->queued > 0 ? 0 : at_ms - repeat->at_ms;
    const enum gap gap = stale ? GAP_REPEAT : gap_of(length_ms);
    repeat->held = repeat->held ? keeps_hold(repeat, gap) : begins_hold(repeat, gap, length_ms);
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
    repeat->slow_until_ms = now_ms + CATCHING_UP_MS;
}
