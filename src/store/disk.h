/*
 * These functions build paths, and read, write and lock files. A failure leaves its reason in
 * errno.
 */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "engine/buffer.h"
#include <fcntl.h>

/* A path is empty if there is no such place or the name was too long. Opening it then fails. */
struct path {
    char text[4096];
};

struct path path_of(const char *text);

/* Returns `base` followed directly by the formatted text, or an empty path if `base` is empty. */
struct path path_add(const char *base, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the part of `path` before its last slash. */
struct path path_folder(const char *path);

bool disk_has(const char *path);

/* Returns 0 if there is no such file. */
size_t disk_size(const char *path);

/* Both readers append to `out`. Past `most` bytes they stop and fail with EFBIG. */
bool disk_read_from(int descriptor, size_t most, struct buffer *out);
bool disk_read(const char *path, size_t most, struct buffer *out);

bool disk_write_to(int descriptor, struct span text);

/* Opens for reading and writing, making the file and the folders above it as need be. */
int disk_open(const char *path, int flags);

enum durability {
    DISK_QUICK, /* The new contents survive the death of the program. */
    DISK_SYNCED /* The new contents also survive a power cut. */
};

/* If disk_replace() is killed, a file with this suffix stays until the next replacement. */
#define DISK_DRAFT_SUFFIX ".new"

/*
 * Replaces a file so that readers see the old contents or the new, never a mixture. Writers must
 * share a lock.
 */
bool disk_replace(const char *path, struct span text, enum durability durability);

/* Writes over the beginning of a file, which is made if need be. The rest of the file stays. */
bool disk_overwrite(const char *path, struct span text);

/* Appends `text` on a new line in one write, so writers need no lock. Makes the file if need be. */
bool disk_append(const char *path, struct span text);

/* Removes a file, or a folder with all that it holds. Whatever cannot be removed is left. */
void disk_remove_all(const char *path);

/* Returns whether an open file is empty or ends with a newline. */
bool disk_ends_line(int descriptor);

/* Appends all of `text` on a new line and syncs it, or adds nothing. Writers must share a lock. */
bool disk_append_synced(const char *path, struct span text);

/* Waits until a file or a folder would survive a power cut. */
void disk_sync(const char *path);

/* Syncs the folder of `path`, without which a new or changed name may not survive a power cut. */
void disk_sync_name(const char *path);

/* Takes the lock that guards `path`, without waiting. Returns a descriptor to close, or -1. */
int disk_lock(const char *path);

/* Returns whether errno says only that another process holds a lock. */
bool disk_was_busy(void);

/* disk_pause() sleeps between tries at a lock. It must not be called while a screen is shown. */
enum { DISK_PAUSE_MS = 10 };
void disk_pause(void);

/* Tries disk_lock() for up to `patience_ms`, and sleeps with disk_pause() between tries. */
int disk_await_lock(const char *path, int patience_ms);

/* Locks one byte of a file for as long as it stays open. Fails if another process has the byte. */
bool disk_try_lock(int descriptor, int byte);

/*
 * Returns another process's lock in the range, or one of type F_UNLCK if there is none. A `length`
 * of 0 means that the range has no end.
 */
struct flock disk_lock_within(int descriptor, off_t start, off_t length);

/* Links the file to an unused name ending in .damaged. Returns that name, or an empty path. */
struct path disk_keep_damaged(const char *path);

#endif
