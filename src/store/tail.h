/* Follows a file to which another process adds lines. */
#ifndef STORE_TAIL_H
#define STORE_TAIL_H

#include "store/disk.h"

#include <sys/types.h>

struct tail {
    int file; /* -1 while closed */
    off_t offset;
};

/* `tail` must be closed. It then reads from the beginning. */
bool tail_open(struct tail *tail, const struct path *path);
void tail_close(struct tail *tail);

/* Whether `path` now names another file than the one that is open. */
bool tail_is_replaced(const struct tail *tail, const struct path *path);

/* Adds the whole lines that are new, and returns whether there were any. */
bool tail_read(struct tail *tail, struct buffer *out);

#endif
