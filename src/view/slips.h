/*
 * Between events and commands: held keys and double clicks. A terminal reports no releases, so a
 * key is taken to be held when it comes again sooner than a finger could tap it.
 */
#ifndef VIEW_SLIPS_H
#define VIEW_SLIPS_H

#include "view/canvas.h"
#include "view/event.h"

/* A zeroed one is ready. */
struct slips {
    uint32_t key;
    int64_t read_at;
    int64_t done_at; /* when it had been obeyed, which the app sets */
    bool held, typed_ahead;

    int64_t clicked_at;
    struct area clicked; /* where a second click would be the same click */
};

/* Takes every key in order. */
bool slips_is_held(struct slips *slips, struct event key);

/* Whether a left click is only the second half of a double click, and so is for nothing. */
bool slips_is_double_click(struct slips *slips, struct event click);

/* Notes a left click that was not, on the canvas as it was then. */
void slips_note_click(struct slips *slips, struct event click, const struct canvas *canvas);

#endif
