/*
 * Detects the second half of a double click, so that it can be ignored. People double-click by
 * habit, and in a stack of cards the second click would take the next card.
 */
#ifndef VIEW_DOUBLE_CLICK_H
#define VIEW_DOUBLE_CLICK_H

#include "view/canvas.h"
#include "view/event.h"

/* Remembers the last left click. A zeroed struct is ready for use. */
struct first_click {
    int64_t at_ms;
    struct area area; /* Only a click in this area can complete a double click. */
};

/* Returns whether a left click completes a double click. Either way, it forgets `first`. */
bool double_click_is_second(struct first_click *first, struct event click);

/* Remembers a left click that may begin a double click. Pass the canvas that was clicked on. */
void double_click_note_first(struct first_click *first, struct event click,
                             const struct canvas *canvas);

#endif
