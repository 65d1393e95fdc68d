/* People double-click by habit, and in a stack of cards the second click would take the next one.
 */
#ifndef VIEW_DOUBLE_CLICK_H
#define VIEW_DOUBLE_CLICK_H

#include "view/canvas.h"
#include "view/event.h"

/* The last left click. A zeroed one is ready. */
struct first_click {
    int64_t at_ms;
    struct area area; /* where a second click would be the same click */
};

/* Whether a left click is only the second half of a double click, and so is for nothing. */
bool double_click_is_second(struct first_click *first, struct event click);

/* Notes any other left click, with the canvas as it was then. */
void double_click_note_first(struct first_click *first, struct event click,
                             const struct canvas *canvas);

#endif
