/*
 * A race is a log of events, to which every racer appends. All read it in the same order and so
 * agree on the race, with no lock that a stalled racer could hold.
 */
#ifndef STORE_ARCADE_RACE_LOG_H
#define STORE_ARCADE_RACE_LOG_H

#include "store/arcade/nicknames.h"

enum {
    RACE_FEWEST_RACERS = 2,
    RACE_MOST_RACERS = 8,
    RACE_COUNTDOWN_MS = 3000,
    RACE_PENALTY_MS = 10000,
    RACE_LEAST_GRACE_MS = 90000, /* once one has finished, the rest have as long again, or this */
    RACE_MOST_LOSSES = 999,
    RACE_ABANDONED_MS = 15 * 60 * 1000, /* with no event */
    NO_RACER = -1,
    RACE_NO_PROGRESS = 99, /* This stands for the place of a racer who has got nowhere. */
};

enum race_event {
    RACE_JOIN, /* its number is the racer's seat; a racer who comes back joins again */
    RACE_LEAVE,
    RACE_START,    /* its number is the minutes since 1970, which date the race for everyone */
    RACE_PROGRESS, /* its number is a percentage */
    RACE_LOSS,
    RACE_PROP,
    RACE_FINISH,
    RACE_REMATCH,
};

struct racer {
    struct nickname nickname;
    int seat;
    int percent, losses;
    bool has_progress; /* This stays true if they start over. */
    bool used_prop, gave_up, finished;
    int64_t waits_until; /* after a loss */
    uint32_t time_ms;    /* once finished */
    int earlier_wins;    /* not in the log: see week_score_race() */
};

/* A zeroed one has had no event. Times are on the monotonic clock, which all guests share. */
struct race {
    struct racer racers[RACE_MOST_RACERS]; /* their order is fixed once the race has started */
    int count;
    bool started, has_rematch;
    bool closed;       /* its lobby was emptied or abandoned, and takes nobody any more */
    uint64_t date;     /* of the start, in seconds since 1970; 0 if its log does not say */
    int64_t begins_at; /* when the countdown ends */
    int64_t ends_at;   /* 0 until someone has finished */
    int64_t last_event_at;
};

/* A race as a racer or a watcher sees it now. */
struct standings {
    const struct race *race;
    const bool *away; /* for each racer; NULL if that is not known */
    int own;          /* or NO_RACER */
    int64_t now_ms;
};

void race_write_event(struct buffer *out, int64_t now_ms, enum race_event event, int number,
                      const struct nickname *nickname);

/*
 * `text` may be any bytes. An event that makes no sense, or is out of turn, is passed over. Racers
 * go by the nicknames that they have in `roster`, whichever they had at the time.
 */
void race_read_events(struct race *race, struct span text, const struct roster *roster);

/* NO_RACER if there is none of that name. */
int race_find(const struct race *race, const struct nickname *nickname);

static inline bool racer_is_done(const struct racer *racer)
{
    return racer->finished || racer->gave_up;
}

/* Nothing has happened for too long. */
bool race_is_abandoned(const struct race *race, int64_t now_ms);

/* It is closed or abandoned, its time is up, or everyone is done. */
bool race_is_over(const struct race *race, int64_t now_ms);

/* The earlier ones, and this race if they have won it. */
int race_wins(const struct race *race, int index);

/* From 1: those who finished by their times, then the rest by progress. */
int race_place(const struct race *race, int index);
/* The same once nothing can change it, and else 0. There is none for giving up, or if nobody
 * finished. It is RACE_NO_PROGRESS for a racer who has made none. */
int race_final_place(const struct race *race, int index, int64_t now_ms);
/* The index of the racer who has so many ahead of them. */
int race_at_rank(const struct race *race, int rank);

#endif
