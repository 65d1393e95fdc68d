#include "cli/plain/input.h"

#include "store/clock.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

/* Returns READ_LINE once there are unread bytes, even if they are not a whole line. */
static enum reading refill(struct input *input, int64_t deadline)
{
    while (input->next == input->end) {
        struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&source, 1, ms_until(deadline)) == 0)
            return READ_TIMEOUT;
        const ssize_t count = read(STDIN_FILENO, input->unread, sizeof input->unread);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
            return READ_END;
        input->next = 0;
        input->end = count > 0 ? (size_t)count : 0;
    }
    return READ_LINE;
}

/* A long shared command is split with a backslash, as in a shell, so the next line is joined on. */
static bool is_continued(struct input *input)
{
    const size_t length =
        input->length - (input->length > 0 && input->length <= sizeof input->line &&
                         input->line[input->length - 1] == '\r');
    if (length < 2 || length > sizeof input->line ||
        memcmp(input->line + length - 2, " \\", 2) != 0)
        return false;
    input->length = length - 1;
    return true;
}

enum reading input_read_line(struct input *input, int64_t deadline, struct span *line)
{
    for (;; input->length++) {
        const enum reading reading = refill(input, deadline);
        if (reading == READ_TIMEOUT || (reading == READ_END && input->length == 0))
            return reading;
        if (reading == READ_END)
            break;
        const char byte = input->unread[input->next++];
        if (byte == '\n' && !is_continued(input))
            break;
        if (input->length < sizeof input->line)
            input->line[input->length] = (char)(byte == '\n' ? ' ' : byte);
    }
    size_t length = input->length;
    input->length = 0;
    if (length > sizeof input->line)
        return READ_OVERLONG;
    if (length > 0 && input->line[length - 1] == '\r')
        length--;
    *line = (struct span){input->line, length};
    return READ_LINE;
}
