/* Between events and commands: what a slip of the hand must not be allowed to do. */
#ifndef VIEW_INPUT_H
#define VIEW_INPUT_H

#include "view/canvas.h"
#include "view/event.h"
#include "view/repeat.h"

/* A zeroed one is ready. */
struct input_filter {
    struct repeat repeat;
    int64_t clicked_at;
    struct area clicked; /* where a second click would be the same click */
};

/* Whether a key of this stroke may give the command. */
bool input_allows(enum stroke stroke, struct command command);

/* Whether a left click is only the second half of a double click, and so is for nothing. */
bool input_is_double_click(struct input_filter *filter, struct event click);

/* Notes a left click that was not, on the canvas as it was then. */
void input_note_click(struct input_filter *filter, struct event click, const struct canvas *canvas);

#endif
