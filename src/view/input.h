/* Between events and commands: what a slip of the hand must not be allowed to do. */
#ifndef VIEW_INPUT_H
#define VIEW_INPUT_H

#include "view/action.h"
#include "view/event.h"
#include "view/repeat.h"

/* A zeroed one is ready. */
struct input_filter {
    struct repeat repeat;
    struct event last_click;
};

/* Whether a key of this stroke may give the command. */
bool input_allows(enum stroke stroke, struct command command);

/* Notes a left click, and says whether it is only the second half of a double click. */
bool input_is_double_click(struct input_filter *filter, struct event click);

#endif
