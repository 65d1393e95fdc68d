/* A finished game, the tally of a category's games, and the line of the history for each. */
#ifndef STORE_TALLY_H
#define STORE_TALLY_H

#include "engine/category.h"
#include "engine/game.h"
#include "store/pairs.h"

/* A game as it first ended. */
struct finish {
    uint64_t id;
    uint64_t ended_at; /* in seconds since 1970 */
    const struct category *category;
    enum origin origin;
    bool seeded;
    uint64_t seed; /* for a daily, its day */
    bool won, assisted;
    uint32_t time_ms;
    struct progress progress;
    int stars;
    uint32_t found; /* the face that it added to the album, or 0 */
};

/* A daily that ends too late counts as any past day does. */
struct finish finish_of(const struct game *game, uint64_t ended_at);

/* Whether it counts towards streaks, best times and leaderboards. */
bool finish_is_clean(const struct finish *finish);

/* That of a finish then. A daily that ends too late is one from a seed. */
enum origin finish_origin(const struct deal *deal, uint64_t ended_at);

/* Its time as a best time, or 0 if it can set none. */
uint64_t finish_record_ms(const struct finish *finish);

struct tally {
    uint64_t played, won;
    uint64_t streak, longest;         /* see history_streak() for a daily */
    uint64_t best_ms;                 /* 0 for none */
    uint64_t apart_played, apart_won; /* assisted games, retries, and boards from a seed or file */
    uint64_t stars;                   /* the most that any win has earned, even one after a loss */
    uint64_t begun_day;               /* of the last daily that an earlier version opened */

    /* These two come only from a baseline. */
    uint64_t last_id;   /* a game that it includes, though that may have no line */
    uint64_t ended_day; /* the last day of a daily's `streak` */
};

void tally_award(struct tally *tally, int stars);
void tally_count(struct tally *tally, const struct finish *finish);

static inline bool tally_is_empty(const struct tally *tally)
{
    return tally->played == 0 && tally->apart_played == 0;
}

/* Numbers by name, which follow the category's key. */
bool finish_parse(struct span pairs, struct finish *finish);
extern const struct pair finish_fields[], tally_fields[];

#endif
