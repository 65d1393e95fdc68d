/*
 * The event log records what has happened in an arcade, in a file for each week, to which everyone
 * appends. The news, the visits, the scores of rematches and the week's points are all derived from
 * it. An entry's actor is the player whom it is about. An entry that is there twice counts once, so
 * whoever is in doubt can log it again.
 *
 * A race and a field have logs of their own, which alone say what was done there. Their entries are
 * copied to the event log before those logs are removed, and until then are worked out afresh by
 * each reader.
 */
#ifndef STORE_ARCADE_EVENT_LOG_H
#define STORE_ARCADE_EVENT_LOG_H

#include "engine/category.h"
#include "store/arcade/arcade.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/tail.h"
#include "store/moment.h"
#include "store/pending.h"

/* A private guest logs no ENTRY_WIN or ENTRY_RACE_WIN. The kinds from ENTRY_DAILY on earn points.
 */
enum entry_kind {
    /* A guest came or went. `id` is the field's number, and `number` the percentage cleared. */
    ENTRY_VISIT,
    /* This takes the place of a visit's last entry if the connection ended in the field. */
    ENTRY_DROPPED,
    ENTRY_WIN,      /* A game was won. `id` is the game's, and `number` the time in ms. */
    ENTRY_RACE_WIN, /* A race was won. `id` is the race's, and `number` the time in ms. */
    ENTRY_CLEARED,  /* Field `id` was cleared, and took `number` seconds. */
    ENTRY_DAILY,    /* A daily was won. `number` is the time in ms, or 0 if it is not ranked. */
    ENTRY_RACE,     /* A race was run. `number` is what race_final_place() returned. */
    ENTRY_FIELD,    /* The actor turned `number` tiles that day in the field log with this `id`. */
};

struct log_entry {
    uint64_t seconds; /* The time is in seconds since 1970. */
    enum entry_kind kind;
    const struct category *category;
    uint64_t id;
    int number;
    int actor; /* `actor` indexes the `actors` of the event log that read the entry. */
};

struct actor {
    uint64_t player;
    struct nickname nickname; /* The nickname is the present one, or empty if there is none. */
    bool is_private;          /* The player is private now. Only news.c fills this in. */
};

/* An event log holds last week's and this week's entries, oldest first. A zeroed one is ready. */
struct event_log {
    struct log_entry *entries;
    struct actor *actors;
    int count, actor_count;

    int logged_count; /* The entries beyond this count came from event_log_include(). */
    size_t capacity, actor_capacity;
    /* This table caches each player's index in `actors`, by their number modulo its length. */
    int likely_actors[4093];
    uint64_t monday;
    struct tail last_week, this_week;
    size_t roster_bytes; /* The roster had this size when the actors were last named. */
};

/* Queues this guest's entry, to be written at `due_at` or by event_log_flush(). */
void event_log_add(const struct arcade *arcade, struct pending *pending, struct log_entry entry,
                   int64_t due_at);
void event_log_flush(struct pending *pending, int64_t now_ms);

/* Returns whether an entry that earns points is still in the queue. */
bool event_log_owes_points(const struct pending *pending);

/* Appends to `out` the line for an entry by any player. */
void event_log_write(struct buffer *out, struct log_entry entry, uint64_t player,
                     const struct roster *roster);

/* Appends each line from event_log_write() to its week's file. Returns whether all were stored. */
bool event_log_store(const char *arcade, struct span text);

/* Reads only what is new, unless the host has edited the log. */
void event_log_catch_up(struct event_log *event_log, const char *arcade, uint64_t today);

/* Counts the lines of `text` as if they had been stored, until the next event_log_catch_up(). */
void event_log_include(struct event_log *event_log, const char *arcade, struct span text);

/* Adds the entries in `text`, which may be any bytes. Lines that make no sense are skipped. */
void event_log_read(struct event_log *event_log, struct span text);
void event_log_free(struct event_log *event_log);

#endif
