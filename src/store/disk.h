/* Files, read whole and replaced whole. Whatever fails here leaves its reason in errno. */
#ifndef STORE_DISK_H
#define STORE_DISK_H

#include "engine/buffer.h"
#include <fcntl.h>

/* Empty when there is no such place, or its name was too long. Nothing opens an empty path. */
struct path {
    char text[4096];
};

struct path path_of(const char *text);

/* `base` with the formatted text straight after it. Empty if `base` is. */
struct path path_add(const char *base, const char *format, ...) PRINTF_LIKE(2, 3);

/* All before the last slash. */
struct path path_folder(const char *path);

bool disk_has(const char *path);

/* 0 if there is no such file. */
size_t disk_size(const char *path);

/* Adds the contents to `out`. Fails with EFBIG past `most` bytes, without reading further. */
bool disk_read_from(int descriptor, size_t most, struct buffer *out);
bool disk_read(const char *path, size_t most, struct buffer *out);

bool disk_write_to(int descriptor, struct span text);

/* Opens for reading and writing, making the file and the folders above it as need be. */
int disk_open(const char *path, int flags);

enum durability {
    DISK_QUICK, /* survives the death of the program */
    DISK_SYNCED /* and a power cut too */
};

/* What a program that dies in disk_replace() leaves behind, until the file is next replaced. */
#define DISK_DRAFT_SUFFIX ".new"

/* Readers see the old contents or the new, never a mixture. Writers must hold a lock in common. */
bool disk_replace(const char *path, struct span text, enum durability durability);

/* Writes over the beginning of a file, which is made if need be. The rest stays. */
bool disk_overwrite(const char *path, struct span text);

/* In one write, so that writers need no lock. The file is made if need be. */
bool disk_append(const char *path, struct span text);

/* A file, or a folder with all that it holds. Whatever fails is left. */
void disk_remove_all(const char *path);

/* Whether an open file is empty or ends with a newline. */
bool disk_ends_line(int descriptor);

/* Adds all of `text` on a new line, synced, or nothing. Writers must hold a lock in common. */
bool disk_add_lines(const char *path, struct span text);

/* Waits until a file or a folder would survive a power cut. */
void disk_sync(const char *path);

/* A name that is new, or was renamed to, survives a power cut only once its folder is synced. */
void disk_sync_name(const char *path);

/* Takes the lock that guards `path`, without waiting. Returns a descriptor to close, or -1. */
int disk_lock(const char *path);

/* Whether errno says that someone else has a lock, so that there is nothing wrong. */
bool disk_was_busy(void);

/* Sleeps for a moment between tries at a lock. Never for use while there is a screen. */
enum { DISK_PAUSE_MS = 10 };
void disk_pause(void);

/* Like disk_lock(), with such pauses for so long. */
int disk_await_lock(const char *path, int patience_ms);

/* Locks one byte of an open file for as long as it stays open, unless someone else has it. */
bool disk_try_lock(int descriptor, int byte);

/* Another process's lock in that range, which a `length` of 0 leaves open. Else of type F_UNLCK. */
struct flock disk_lock_within(int descriptor, off_t start, off_t length);

/* Gives the file a second name ending in .damaged that no other file has. Empty on failure. */
struct path disk_keep_damaged(const char *path);

#endif
