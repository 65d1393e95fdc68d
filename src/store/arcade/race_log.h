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
    /* After the first finish, the rest have the winner's time again, but at least this long. */
    RACE_LEAST_GRACE_MS = 90000,
    RACE_MOST_LOSSES = 999,
    RACE_ABANDONED_MS = 15 * 60 * 1000, /* A race is abandoned after this long with no event. */
    NO_RACER = -1,
    RACE_NO_PROGRESS = 99, /* A racer who has made no progress gets this place. */
};

enum race_event {
    RACE_JOIN, /* The number is the racer's seat. A racer who comes back joins again. */
    RACE_LEAVE,
    RACE_START,    /* The number is the minutes since 1970, which date the race for everyone. */
    RACE_PROGRESS, /* The number is a percentage. */
    RACE_LOSS,
    RACE_PROP,
    RACE_FINISH,
    RACE_REMATCH,
};

struct racer {
    struct nickname nickname;
    int seat;
    int percent, losses;
    bool has_progress; /* Progress still counts if the racer starts over. */
    bool used_prop, gave_up, finished;
    int64_t waits_until; /* After a loss, the racer must wait until this time. */
    uint32_t time_ms;    /* The time is set once the racer has finished. */
    int earlier_wins;    /* The log does not hold this count. week_score_race() sets it. */
};

/* A zeroed race has had no event. Times are on the monotonic clock, which all guests share. */
struct race {
    struct racer racers[RACE_MOST_RACERS]; /* The order is fixed once the race has started. */
    int count;
    bool started, has_rematch;
    bool closed;       /* The lobby was emptied or abandoned, and admits nobody. */
    uint64_t date;     /* The start is dated in seconds since 1970, or 0 if the log lacks it. */
    int64_t begins_at; /* The countdown ends at this time. */
    int64_t ends_at;   /* The deadline is 0 until someone has finished. */
    int64_t last_event_at;
};

/* The standings show a race as a racer or a watcher sees it now. */
struct standings {
    const struct race *race;
    const bool *away; /* `away` has a flag for each racer, or is NULL if that is not known. */
    int own;          /* `own` is the viewer's index among the racers, or NO_RACER. */
    int64_t now_ms;
};

void race_write_event(struct buffer *out, int64_t now_ms, enum race_event event, int number,
                      const struct nickname *nickname);

/*
 * Applies the events in `text`, which may be any bytes. An event that makes no sense, or is out of
 * turn, is skipped. Racers go by their present nicknames in `roster`, whichever they had at the
 * time.
 */
void race_read_events(struct race *race, struct span text, const struct roster *roster);

/* Returns the index of the racer with this nickname, or NO_RACER. */
int race_find(const struct race *race, const struct nickname *nickname);

static inline bool racer_is_done(const struct racer *racer)
{
    return racer->finished || racer->gave_up;
}

/* Returns whether the race has gone too long with no event, or dates from before a reboot. */
bool race_is_abandoned(const struct race *race, int64_t now_ms);

/* Returns whether the race is closed or abandoned, its time is up, or every racer is done. */
bool race_is_over(const struct race *race, int64_t now_ms);

/* Returns the racer's `earlier_wins`, plus one if they have won this race. */
int race_wins(const struct race *race, int index);

/* Returns the racer's place, from 1. Finishers rank by time, and then the rest by progress. */
int race_place(const struct race *race, int index);
/*
 * Returns RACE_NO_PROGRESS for a racer who has made none. Otherwise returns race_place() once
 * nothing can change it, and 0 until then. It stays 0 if the racer gave up or nobody finished.
 */
int race_final_place(const struct race *race, int index, int64_t now_ms);
/* Returns the index of the racer who has `rank` others ahead of them. */
int race_at_rank(const struct race *race, int rank);

#endif
