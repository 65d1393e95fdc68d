/*
 * A finish records a game as it first ended, and a tally totals the finishes of one category. Each
 * can be stored as a line of the history.
 */
#ifndef STORE_TALLY_H
#define STORE_TALLY_H

#include "engine/category.h"
#include "engine/game.h"
#include "store/pairs.h"

struct finish {
    uint64_t id;
    uint64_t ended_at; /* `ended_at` is in seconds since 1970. */
    const struct category *category;
    enum origin origin;
    bool seeded;
    uint64_t seed; /* A daily's seed is its day. */
    bool won, assisted;
    uint32_t time_ms;
    struct progress progress;
    int stars;
    uint32_t found; /* The game added this face to the album, or none if it is 0. */
};

/* Describes a game that has ended. Its origin is the one that finish_origin() gives. */
struct finish finish_of(const struct game *game, uint64_t ended_at);

/* Returns whether the finish counts towards streaks, best times and leaderboards. */
bool finish_is_clean(const struct finish *finish);

/* Returns the deal's origin, or ORIGIN_SEED for a fresh daily that ends too late to count. */
enum origin finish_origin(const struct deal *deal, uint64_t ended_at);

/* Returns the finish's time as a candidate for the best time, or 0 if it cannot set one. */
uint64_t finish_record_ms(const struct finish *finish);

struct tally {
    uint64_t played, won;
    uint64_t streak, longest; /* For a daily, use history_streak() instead. */
    uint64_t best_ms;         /* The best time is 0 if there is none. */
    /* Assisted games, retries, and boards from a seed or a file are counted apart. */
    uint64_t practice_played, practice_won;
    uint64_t stars;     /* `stars` is the most that any win has earned, even a win after a loss. */
    uint64_t begun_day; /* An earlier version last opened a daily on this day. */

    /* `last_id` and `ended_day` come only from a baseline, which history.h describes. */
    uint64_t last_id;   /* The baseline includes this game, which may have no line. */
    uint64_t ended_day; /* A daily's `streak` ends on this day. */
};

void tally_award(struct tally *tally, int stars);
void tally_count(struct tally *tally, const struct finish *finish);

static inline bool tally_is_empty(const struct tally *tally)
{
    return tally->played == 0 && tally->practice_played == 0;
}

/* Reads the names and numbers that follow the category's key on a line of the history. */
bool finish_parse(struct span pairs, struct finish *finish);
extern const struct pair finish_fields[], tally_fields[];

#endif
