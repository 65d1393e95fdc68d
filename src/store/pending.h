/*
 * One queue holds all the writes that are put off. A write is put off if it is too slow for a frame
 * to wait for, or if it has failed on a full disk or at another process's lock.
 */
#ifndef STORE_PENDING_H
#define STORE_PENDING_H

#include "store/disk.h"
#include "store/moment.h"

struct pending_write;

/* An attempt returns false, with errno set, to be tried again. It must not wait for a lock. */
typedef bool pending_attempt(struct pending_write *write);

/* A write that needs more data embeds this struct as the first member of its own. */
struct pending_write {
    struct pending_write *next;
    pending_attempt *attempt;
    struct path path;   /* Writes with the same path and attempt are made in order. */
    struct buffer text; /* The queue frees the text with the write. */
    void *owner;
    int64_t due_at;
    int retry_ms; /* The delay between tries is 0 until the write has failed. */
};

/* A zeroed queue is empty. */
struct pending {
    struct pending_write *first;
    int failure; /* `failure` keeps the first errno that was not a busy lock, or is 0. */
};

/*
 * Queues a write, and returns `size` bytes that begin with it and are otherwise zeroed, for the
 * caller to fill in. The queue owns them. A full queue drops its oldest write.
 */
void *pending_add(struct pending *pending, size_t size, pending_attempt *attempt, const char *path,
                  int64_t due_at);

/* Returns the earliest write with this attempt and path, or NULL. */
struct pending_write *pending_find(const struct pending *pending, pending_attempt *attempt,
                                   const char *path);
void pending_cancel(struct pending *pending, const char *path);

/* Records errno as the failure of a write that was tried outside the queue. */
void pending_note_failure(struct pending *pending);

/*
 * Tries the writes that are due. If `only` is given, tries just the writes with that attempt, due
 * or not.
 */
void pending_work(struct pending *pending, int64_t now_ms, pending_attempt *only);

/* Returns when the next write falls due, or NEVER. */
int64_t pending_due_at(const struct pending *pending);

/*
 * Tries every write a last time, waits up to `patience_ms` for locks, and empties the queue. Call
 * it only once there is no screen to hold up.
 */
void pending_finish(struct pending *pending, int patience_ms);

#endif
