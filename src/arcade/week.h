/*
 * The week's points and the scores between rivals are worked out from an arcade's event log. The
 * "reader" is the guest who will see them.
 */
#ifndef ARCADE_WEEK_H
#define ARCADE_WEEK_H

#include "store/arcade/event_log.h"
#include "store/arcade/race_log.h"

/* Each source of points counts once a day, so that playing all night gains nothing. */
enum {
    /* The day's best race counts. Each lower place earns one fewer, but any progress earns 1. */
    POINTS_FOR_FIRST = 5,
    POINTS_FOR_DAILY = 3,
    POINTS_FOR_FASTEST_DAILY = 5,
    MOST_POINTS_FOR_FIELD = 3,
    FIELD_TILES_A_POINT = 30,
};

struct points {
    int dailies[DAILIES], races, field;
};

struct week_row {
    struct nickname nickname;
    int points;
    struct points sources;
    int rank;      /* Ranks count from 1, and guests with equal points share a rank. */
    int won, lost; /* The reader won and lost this many races against this guest. */
    bool is_own;
};

/*
 * A week lists everyone who has points, the leader first. A private guest is listed only when they
 * are the reader.
 */
struct week {
    struct week_row *rows; /* The caller frees `rows`. */
    int count;
    struct points today; /* The reader earned these points on the day that was asked for. */
};

/* Returns the week that contains `day`. */
struct week week_of(const struct event_log *event_log, uint64_t day, uint64_t reader);

/*
 * Sets each racer's `earlier_wins` to the races that they have won against any of the same rivals
 * since the time `since`, in seconds. The race `id` itself is left out.
 */
void week_score_race(const struct event_log *event_log, uint64_t since, uint64_t id,
                     struct race *race);

#endif
