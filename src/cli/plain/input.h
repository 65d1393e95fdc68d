/* Standard input a line at a time, with a bound on both the length and the wait. */
#ifndef CLI_PLAIN_INPUT_H
#define CLI_PLAIN_INPUT_H

#include "engine/file/code.h"

enum { INPUT_MAX_LINE = CODE_MOST_LENGTH + 512 };

enum reading { READ_LINE, READ_OVERLONG, READ_END, READ_TIMEOUT };

/* A zeroed one is ready. */
struct input {
    char unread[4096];
    size_t next, end;
    char line[INPUT_MAX_LINE];
    size_t length; /* of the line so far, which a timeout does not lose */
};

/* `line` lasts until the next call. `deadline` is a moment, as in clock.h. */
enum reading input_read_line(struct input *input, int64_t deadline, struct span *line);

#endif
