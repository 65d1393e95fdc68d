/* The week's points, and the scores between friends, worked out from an arcade's event log. */
#ifndef ARCADE_WEEK_H
#define ARCADE_WEEK_H

#include "store/arcade/event_log.h"
#include "store/arcade/race_log.h"

/* Each counts once a day, so that playing all night gains nothing. */
enum {
    POINTS_FOR_FIRST =
        5, /* in the day's best race: one fewer for each place, and at least 1 for any progress */
    POINTS_FOR_DAILY = 3,
    POINTS_FOR_FASTEST_DAILY = 5,
    MOST_POINTS_FOR_FIELD = 3,
    FIELD_TILES_A_POINT = 30,
};

/* Points, by where they come from. */
struct points {
    int dailies[DAILIES], races, field;
};

struct week_row {
    struct nickname nickname;
    int points;
    struct points sources;
    int rank;      /* It counts from 1, and equal points share one. */
    int won, lost; /* These count the reader's races against this guest. */
    bool is_own;
};

/* Everyone who has points, the leader first. A private guest is in nobody's but their own. */
struct week {
    struct week_row *rows; /* for the caller to free */
    int count;
    struct points today; /* These are the reader's own, on the day that was asked for. */
};

/* The week that holds that day. */
struct week week_of(const struct event_log *event_log, uint64_t day, uint64_t reader);

/* Sets each racer's `earlier_wins`: those since then, in other races with any of these rivals. */
void week_score_race(const struct event_log *event_log, uint64_t since, uint64_t id,
                     struct race *race);

#endif
