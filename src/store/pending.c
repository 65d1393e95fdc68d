#include "store/pending.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_RETRY_MS = 50, LONGEST_RETRY_MS = 5000, MOST_WRITES = 256 };

static void strike_out(struct pending_write **link)
{
    struct pending_write *write = *link;
    *link = write->next;
    buffer_free(&write->text);
    free(write);
}

void *pending_add(struct pending *pending, size_t size, pending_attempt *attempt, const char *path,
                  int64_t due_at)
{
    struct pending_write *write = allocate(1, size);
    *write = (struct pending_write){.attempt = attempt, .path = path_of(path), .due_at = due_at};
    int count = 0;
    struct pending_write **end = &pending->first;
    for (; *end; end = &(*end)->next)
        count++;
    *end = write;
    /* A disk that stays full must not fill the memory too. */
    if (count >= MOST_WRITES)
        strike_out(&pending->first);
    return write;
}

static bool is_for(const struct pending_write *write, const char *path)
{
    return strcmp(write->path.text, path) == 0;
}

struct pending_write *pending_find(const struct pending *pending, pending_attempt *attempt,
                                   const char *path)
{
    struct pending_write *write = pending->first;
    while (write && !(write->attempt == attempt && is_for(write, path)))
        write = write->next;
    return write;
}

void pending_cancel(struct pending *pending, const char *path)
{
    for (struct pending_write **link = &pending->first; *link;) {
        if (is_for(*link, path))
            strike_out(link);
        else
            link = &(*link)->next;
    }
}

void pending_note_failure(struct pending *pending)
{
    if (!disk_was_busy() && pending->failure == 0)
        pending->failure = errno;
}

/* Returns whether any write is held up by a lock. */
static bool try_writes(struct pending *pending, int64_t now_ms, pending_attempt *only, bool all)
{
    bool locked = false;
    for (struct pending_write **link = &pending->first; *link;) {
        struct pending_write *write = *link;
        const struct pending_write *earliest =
            pending_find(pending, write->attempt, write->path.text);
        const bool is_due = write->due_at != NEVER && write->due_at <= now_ms;
        if (earliest != write) {
            write->due_at = earliest->due_at;
        } else if (all || (only ? write->attempt == only : is_due)) {
            if (write->attempt(write)) {
                strike_out(link);
                continue;
            }
            locked |= disk_was_busy();
            pending_note_failure(pending);
            write->retry_ms = clamp(2 * write->retry_ms, FIRST_RETRY_MS, LONGEST_RETRY_MS);
            /* An empty path means that the player has no folder, so another try cannot help. */
            write->due_at = write->path.text[0] ? now_ms + write->retry_ms : NEVER;
        }
        link = &write->next;
    }
    return locked;
}

void pending_work(struct pending *pending, int64_t now_ms, pending_attempt *only)
{
    try_writes(pending, now_ms, only, false);
}

int64_t pending_due_at(const struct pending *pending)
{
    int64_t due_at = NEVER;
    for (const struct pending_write *write = pending->first; write; write = write->next)
        due_at = sooner(due_at, write->due_at);
    return due_at;
}

void pending_finish(struct pending *pending, int patience_ms)
{
    for (; try_writes(pending, 0, NULL, true) && patience_ms > 0; patience_ms -= DISK_PAUSE_MS)
        disk_pause();
    while (pending->first)
        strike_out(&pending->first);
}
