/* Files, read whole and replaced whole. Whatever fails here leaves its reason in errno. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "engine/buffer.h"

/* Empty when there is no such place, or its name was too long. Nothing opens an empty path. */
struct path {
    char text[4096];
};

struct path path_of(const char *text);

/* `base` with the formatted text straight after it. Empty if `base` is. */
struct path path_add(const struct path *base, const char *format, ...) PRINTF_LIKE(2, 3);

bool disk_has(const struct path *path);

/* Adds the contents to `out`. Fails with EFBIG past `most` bytes, without reading further. */
bool disk_read_from(int descriptor, size_t most, struct buffer *out);
bool disk_read(const struct path *path, size_t most, struct buffer *out);

bool disk_write_to(int descriptor, struct span text);

/* Opens for reading and writing, making the file and the folders above it as need be. */
int disk_open(const struct path *path, int flags);

enum durability {
    DISK_QUICK, /* survives the death of the program */
    DISK_SYNCED /* and a power cut too */
};

/* What a program that dies in disk_replace() leaves behind, until the file is next replaced. */
#define DISK_DRAFT_SUFFIX ".new"

/* Readers see the old contents or the new, never a mixture. Writers must hold a lock in common. */
bool disk_replace(const struct path *path, struct span text, enum durability durability);

/* Waits for the lock that guards `path`. Returns a descriptor to close afterwards, or -1. */
int disk_lock(const struct path *path);

/* Locks one byte of an open file for as long as it stays open, unless someone else has it. */
bool disk_try_lock(int descriptor, int byte);

/* Gives the file a second name ending in .damaged that no other file has. Empty on failure. */
struct path disk_keep_damaged(const struct path *path);

#endif
