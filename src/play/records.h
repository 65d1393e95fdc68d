/*
 * Records are figures worked out from a player's history: dailies, recent form and the level
 * reached. A game is "clean" if it was an unassisted first try at a fresh deal.
 */
#ifndef PLAY_RECORDS_H
#define PLAY_RECORDS_H

#include "play/player.h"

enum daily_state { DAILY_NOT_BEGUN, DAILY_IN_PROGRESS, DAILY_WON, DAILY_LOST };

/* A daily's status goes by its first ending, even if that was undone. */
struct daily_status {
    enum daily_state state;
    /* The daily ended at the first try, unassisted, and was begun on its own day. */
    bool clean;
    /* `time_ms` and `progress` are zero if they are not known. */
    uint32_t time_ms;
    struct progress progress;
};

struct daily_status daily_status(const struct player *player, enum daily daily, uint64_t day);

/* Fills `statuses` for `count` days in a row, and lists the archive only once. */
void daily_statuses(const struct player *player, enum daily daily, uint64_t first_day, int count,
                    struct daily_status *statuses);

/*
 * Returns the daily as it first ended, for the caller to free. Returns NULL if it has not ended, or
 * is no longer in the archive.
 */
struct game *daily_load(const struct player *player, enum daily daily, uint64_t day);

/* Returns whether `deal` is a daily that the player has yet to finish, and so must not watch. */
bool daily_would_be_spoiled(const struct player *player, const struct deal *deal);

/* Returns the minutes until the next dailies, rounded up. */
int daily_minutes_left(const struct player *player);

enum { FORM_RECENT_GAMES = 20 };

/* A form sums up a category's clean games. Each figure is 0 until a game supplies it. */
struct recent_results {
    /* The oldest game comes first. The pointers are valid until the history changes. */
    const struct finish *recent[FORM_RECENT_GAMES];
    int recent_count;
    /* Only wins count. The best time is in the tally, which goes back further. */
    uint32_t median_ms;
    /* The rate is a win's progress per second, which in Seek is 3BV/s. */
    double best_rate;
    /* No game cleared more than this. */
    struct progress furthest;
};

struct recent_results records_form(const struct player *player, const struct category *category);

static inline const struct tally *records_tally(const struct player *player,
                                                const struct category *category)
{
    return history_tally(&player->history, category);
}

uint64_t records_streak(const struct player *player, const struct category *category);

static inline int records_stars(const struct player *player, const struct category *category)
{
    return (int)records_tally(player, category)->stars;
}

/* Returns the preset after the furthest one that has a star, but no more than the last preset. */
int records_level_reached(const struct player *player, enum game_kind kind);
bool records_has_played(const struct player *player, enum game_kind kind);

/* Returns whether the category has a row in the table of scores. */
bool records_lists(const struct player *player, const struct category *category);

#endif
