/* Plain mode reads standard input a line at a time, with a limit on the length and the wait. */
#ifndef CLI_PLAIN_INPUT_H
#define CLI_PLAIN_INPUT_H

#include "engine/file/code.h"

enum { INPUT_MAX_LINE = CODE_MOST_LENGTH + 512 };

enum reading { READ_LINE, READ_OVERLONG, READ_END, READ_TIMEOUT };

/* A zeroed struct input is ready to use. */
struct input {
    char unread[4096];
    size_t next, end;
    char line[INPUT_MAX_LINE];
    size_t length; /* This much of the line has been read. A timeout does not lose it. */
};

/* Reads a line, which stays valid until the next call. `deadline` is on the clock of now_ms(). */
enum reading input_read_line(struct input *input, int64_t deadline, struct span *line);

#endif
