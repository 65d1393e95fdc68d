/* A tail follows a file to which another process adds lines. */
#ifndef STORE_ARCADE_TAIL_H
#define STORE_ARCADE_TAIL_H

#include "store/disk.h"

#include <sys/types.h>

/* A zeroed tail is closed. */
struct tail {
    bool is_open;
    int file;
    ino_t inode;
    off_t offset;
    char last[64]; /* The bytes before `offset` are kept, since an edit is likely to move them. */
};

/* Closes any earlier file, and opens `path` to be read from its beginning. */
bool tail_open(struct tail *tail, const char *path);
void tail_close(struct tail *tail);

enum tail_news {
    TAIL_SAME,
    TAIL_GROWN,
    TAIL_REPLACED, /* `path` no longer holds what was read: the file is new, or was edited. */
    TAIL_MISSING,
};

enum tail_news tail_check(const struct tail *tail, const char *path);

/* Appends the new whole lines to `out`, and returns whether there were any. */
bool tail_read(struct tail *tail, struct buffer *out);

/* Appends the new lines at `path` to `out`. A file that was replaced is read from its beginning. */
void tail_follow(struct tail *tail, const char *path, struct buffer *out);

#endif
