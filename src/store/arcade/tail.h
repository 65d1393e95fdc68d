/* Follows a file to which another process adds lines. */
#ifndef STORE_ARCADE_TAIL_H
#define STORE_ARCADE_TAIL_H

#include "store/disk.h"

#include <sys/types.h>

/* A zeroed one is closed. */
struct tail {
    bool is_open;
    int file;
    ino_t inode;
    off_t offset;
    char last[64]; /* the bytes before `offset`, which an edit in place is likely to move */
};

/* It then reads from the beginning. */
bool tail_open(struct tail *tail, const char *path);
void tail_close(struct tail *tail);

enum tail_news {
    TAIL_SAME,
    TAIL_GROWN,
    TAIL_REPLACED, /* what has been read is not what `path` holds: it is new, or was edited */
    TAIL_MISSING,
};

enum tail_news tail_check(const struct tail *tail, const char *path);

/* Adds the whole lines that are new, and returns whether there were any. */
bool tail_read(struct tail *tail, struct buffer *out);

/* The same, from whichever file has that name now. */
void tail_follow(struct tail *tail, const char *path, struct buffer *out);

#endif
