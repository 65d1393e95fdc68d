/*
 * Tells a held key from taps. A terminal reports no releases, so only the rhythm shows: a held
 * key comes once, again after 200 to 660 ms, and then every 15 to 90 ms. Fingers are slower than
 * that, and keys typed ahead over a laggy link are faster, since they arrive together.
 */
#ifndef VIEW_REPEAT_H
#define VIEW_REPEAT_H

#include <stdbool.h>
#include <stdint.h>

enum stroke {
    STROKE_TAP,
    /*
     * A tap, or the first repeat: nothing can tell yet. It may take a card, but must not dismiss
     * a result. It was a tap if no STROKE_HELD follows within REPEAT_SLOWEST_MS.
     */
    STROKE_DOUBTFUL,
    STROKE_HELD,  /* for moving the cursor and the like */
    STROKE_STALE, /* it queued up behind its own slow action, and is for nothing at all */
};

enum { REPEAT_SLOWEST_MS = 100 };

/* The time between two strokes of a key. */
enum gap { GAP_LONG, GAP_DELAY, GAP_TAP, GAP_REPEAT, GAP_NONE };

/* A zeroed one is ready. */
struct repeat {
    uint32_t key;
    int64_t at_ms;
    enum gap gaps[2]; /* the last, and the one before */
    bool held;
    int64_t slow_until_ms;
    int queued; /* strokes in a row that came while a slow action ran */
};

/* Takes every key in order, with the time at which it was read. Another key ends a hold. */
enum stroke repeat_judge(struct repeat *repeat, uint32_t key, int64_t at_ms);

/* Says that the last key's action was a slow one, and that reading goes on at `now_ms`. */
void repeat_note_slow_action(struct repeat *repeat, int64_t now_ms);

#endif
