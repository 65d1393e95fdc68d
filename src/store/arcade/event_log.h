/*
 * What has happened in an arcade: one log, in a file for each week, to which everyone appends.
 * The news, the visits, the scores of rematches and the week's points are all derived from it.
 * An entry that is there twice counts once, so whoever is in doubt can log it again.
 *
 * A race and a field have logs of their own, which alone say what was done there. Their entries are
 * copied here before those logs go, and until then are worked out afresh by each reader.
 */
#ifndef STORE_ARCADE_EVENT_LOG_H
#define STORE_ARCADE_EVENT_LOG_H

#include "engine/category.h"
#include "store/arcade/arcade.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/tail.h"
#include "store/moment.h"
#include "store/pending.h"

/* A private guest logs no win and no first. A daily, a race and a day in the field earn points. */
enum entry_kind {
    /* A guest logs one on coming and on going. Its id is the field then, and its number its
       percent. */
    ENTRY_VISIT,
    ENTRY_WIN,     /* its number is the time in ms, and its id the game's */
    ENTRY_FIRST,   /* in a race; the same */
    ENTRY_CLEARED, /* Its id is a field's number, and its number the seconds that the field took. */
    ENTRY_DAILY,   /* a win; its number is the time, or 0 if that is not ranked */
    ENTRY_RACE,    /* its number is the place, or 0 for none */
    ENTRY_FIELD,   /* its number is the tiles turned that day in the log with this id */
};

struct log_entry {
    uint64_t seconds; /* since 1970 */
    enum entry_kind kind;
    const struct category *category;
    uint64_t id;
    int number;
    int actor; /* in the event log that has read it */
};

struct actor {
    uint64_t player;
    struct nickname nickname; /* of now; empty if they have none */
    bool is_private;          /* likewise of now, but known only to news_of_week() */
};

/* Last week's entries and this week's, oldest first. A zeroed one is ready. */
struct event_log {
    struct log_entry *entries;
    struct actor *actors;
    int count, actor_count;

    int logged_count; /* the rest are from event_log_include() */
    size_t capacity, actor_capacity;
    int likely_actors[4093]; /* A player's number, modulo this length, leads to where they last
                              * were.
                              */
    uint64_t monday;
    struct tail last_week, this_week;
    size_t roster_bytes; /* when the actors were last named */
};

/* Queues this guest's entry, to be written at `due_at` or by event_log_flush(). */
void event_log_add(const struct arcade *arcade, struct pending *pending, struct log_entry entry,
                   int64_t due_at);
void event_log_flush(struct pending *pending, int64_t now_ms);

/* Whether an entry that earns points is still in the queue. */
bool event_log_owes_points(const struct pending *pending);

/* The line for anybody's entry. */
void event_log_write(struct buffer *out, struct log_entry entry, uint64_t player,
                     const struct roster *roster);

/* Adds each of such lines to its own week, and returns whether all are there. */
bool event_log_store(const char *arcade, struct span text);

/* Reads only what is new, unless the host has edited the log. */
void event_log_catch_up(struct event_log *event_log, const char *arcade, uint64_t today);

/* Counts these lines too, as if they had been stored, until it next catches up. */
void event_log_include(struct event_log *event_log, const char *arcade, struct span text);

/* `text` may be any bytes. Lines that make no sense are passed over. */
void event_log_read(struct event_log *event_log, struct span text);
void event_log_free(struct event_log *event_log);

#endif
