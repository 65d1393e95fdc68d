/*
 * The one queue of writes that are put off: because they are slow, and no frame should wait for
 * them, or because they failed, on a full disk or at someone else's lock.
 */
#ifndef STORE_PENDING_H
#define STORE_PENDING_H

#include "store/disk.h"
#include "store/moment.h"

struct pending_write;

/* Returns false, with the reason in errno, to be tried again later. It must not wait for a lock. */
typedef bool pending_attempt(struct pending_write *write);

/* A write that needs more has this as the first member of a struct of its own. */
struct pending_write {
    struct pending_write *next;
    pending_attempt *attempt;
    struct path path;   /* like writes to one path are made in their order */
    struct buffer text; /* freed with it */
    void *owner;
    int64_t due_at;
    int retry_ms; /* 0 until it has failed */
};

/* A zeroed one is empty. */
struct pending {
    struct pending_write *first;
    int failure; /* the errno of the first failure that was no mere lock, or 0 */
};

/* Returns `size` zeroed bytes that begin with the write, for the caller to fill in. */
void *pending_add(struct pending *pending, size_t size, pending_attempt *attempt, const char *path,
                  int64_t due_at);

/* NULL if there is none. */
struct pending_write *pending_find(const struct pending *pending, pending_attempt *attempt,
                                   const char *path);
void pending_cancel(struct pending *pending, const char *path);

/* For a write that was tried outside the queue. Goes by errno. */
void pending_note_failure(struct pending *pending);

/* Tries those that are due; or, unless `only` is NULL, all those of that kind and no others. */
void pending_work(struct pending *pending, int64_t now_ms, pending_attempt *only);

/* When the next falls due, or NEVER. */
int64_t pending_due_at(const struct pending *pending);

/* The last try, once there is no screen to hold up. It waits that long for locks, then gives up. */
void pending_finish(struct pending *pending, int patience_ms);

#endif
