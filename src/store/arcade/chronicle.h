/*
 * What has happened in an arcade: one log, in a file for each week, to which everyone appends.
 * The news, the visits, the scores of rematches and the week's points are all derived from it.
 * A deed that is there twice counts once, so whoever is in doubt can log it again.
 *
 * A race and a field have logs of their own, which alone say what was done there. Their deeds are
 * copied here before those logs go, and until then are worked out afresh by each reader.
 */
#ifndef STORE_ARCADE_CHRONICLE_H
#define STORE_ARCADE_CHRONICLE_H

#include "engine/category.h"
#include "store/arcade/arcade.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/tail.h"
#include "store/moment.h"
#include "store/pending.h"

/* A private guest logs no win and no first. A daily, a race and a day in the field earn points. */
enum deed_kind {
    /* A guest logs one on coming and on going. Its id is the field then, and its number its
       percent. */
    DEED_VISIT,
    DEED_WIN,     /* its number is the time in ms, and its id the game's */
    DEED_FIRST,   /* in a race; the same */
    DEED_CLEARED, /* Its id is a field's number, and its number the seconds that the field took. */
    DEED_DAILY,   /* a win; its number is the time, or 0 if that is not ranked */
    DEED_RACE,    /* its number is the place, or 0 for none */
    DEED_FIELD,   /* its number is the tiles turned that day in the log with this id */
};

struct deed {
    uint64_t seconds; /* since 1970 */
    enum deed_kind kind;
    const struct category *category;
    uint64_t id;
    int number;
    int doer; /* in the chronicle that has read it */
};

struct doer {
    uint64_t player;
    struct nickname nickname; /* of now; empty if they have none */
    bool is_private;          /* likewise of now, but known only to news_of_week() */
};

/* Last week's deeds and this week's, oldest first. A zeroed one is ready. */
struct chronicle {
    struct deed *deeds;
    struct doer *doers;
    int count, doer_count;

    int logged_count; /* the rest are from chronicle_include() */
    size_t capacity, doer_capacity;
    int likely_doers[4093]; /* A player's number, modulo this length, leads to where they last were.
                             */
    uint64_t monday;
    struct tail last_week, this_week;
    size_t roster_bytes; /* when the doers were last named */
};

/* Queues this guest's deed, to be written at `due_at` or by chronicle_flush(). */
void chronicle_add(const struct arcade *arcade, struct pending *pending, struct deed deed,
                   int64_t due_at);
void chronicle_flush(struct pending *pending, int64_t now_ms);

/* Whether a deed that earns points is still in the queue. */
bool chronicle_owes_points(const struct pending *pending);

/* The line for anybody's deed. */
void chronicle_write(struct buffer *out, struct deed deed, uint64_t player,
                     const struct roster *roster);

/* Adds each of such lines to its own week, and returns whether all are there. */
bool chronicle_store(const char *arcade, struct span text);

/* Reads only what is new, unless the host has edited the log. */
void chronicle_catch_up(struct chronicle *chronicle, const char *arcade, uint64_t today);

/* Counts these lines too, as if they had been stored, until it next catches up. */
void chronicle_include(struct chronicle *chronicle, const char *arcade, struct span text);

/* `text` may be any bytes. Lines that make no sense are passed over. */
void chronicle_read(struct chronicle *chronicle, struct span text);
void chronicle_free(struct chronicle *chronicle);

#endif
