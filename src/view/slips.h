/*
 * Between events and commands: held keys and double clicks, which no screen ever sees.
 *
 * A terminal reports no releases. A held key comes again after a delay, like a second tap, and then
 * in quick repeats. So a key that comes again waits a moment, and is dropped if it comes once more.
 */
#ifndef VIEW_SLIPS_H
#define VIEW_SLIPS_H

#include "view/canvas.h"
#include "view/event.h"

/* A held key on a Mac repeats every 83 ms, and ssh sends keys on a beat of 20. */
enum { SLOWEST_REPEAT_MS = 125 };

/* A zeroed one is ready. */
struct slips {
    uint32_t key;
    int64_t read_at;
    int64_t done_at; /* when it had been obeyed, which the app may put later */
    bool repeats;    /* the app sets this after a key that is meant to be held */
    bool held, typed_ahead;

    int64_t clicked_at;
    struct area clicked; /* where a second click would be the same click */
};

enum key_verdict {
    KEY_NOW,
    KEY_LATER, /* unless a KEY_NEVER follows within SLOWEST_REPEAT_MS */
    KEY_NEVER,
};

/* Takes every key in order. */
enum key_verdict slips_judge_key(struct slips *slips, struct event key);

/* Whether a left click is only the second half of a double click, and so is for nothing. */
bool slips_is_double_click(struct slips *slips, struct event click);

/* Notes a left click that was not, on the canvas as it was then. */
void slips_note_click(struct slips *slips, struct event click, const struct canvas *canvas);

#endif
