/* What can be told from a player's history: dailies, recent form and the level reached. */
#ifndef PLAY_RECORDS_H
#define PLAY_RECORDS_H

#include "play/player.h"

enum daily_state { DAILY_NOT_BEGUN, DAILY_IN_PROGRESS, DAILY_WON, DAILY_LOST };

/* By the first time that it ended. */
struct daily_status {
    enum daily_state state;
    bool clean;               /* it ended at the first try, unassisted, and was begun on its day */
    uint32_t time_ms;         /* 0 if it is not known */
    struct progress progress; /* likewise */
};

struct daily_status daily_status(const struct player *player, enum daily daily, uint64_t day);

/* The same for `count` days in a row, for the cost of one. */
void daily_statuses(const struct player *player, enum daily daily, uint64_t first_day, int count,
                    struct daily_status *statuses);

/* That daily as it first ended, for the caller to free. NULL if it has not, or has gone. */
struct game *daily_load(const struct player *player, enum daily daily, uint64_t day);

/* Whether it is a daily that the player has yet to finish, and so must not see played. */
bool daily_would_be_spoiled(const struct player *player, const struct deal *deal);

/* Until the next dailies, rounded up. */
int daily_minutes_left(const struct player *player);

enum { FORM_RECENT_GAMES = 20 };

/* A category's clean games. A figure is 0 until there is a game to give it. */
struct form {
    const struct finish *recent[FORM_RECENT_GAMES]; /* oldest first; good until history changes */
    int recent_count;
    uint32_t median_ms;       /* of the wins; the best is in the tally, which goes back further */
    double best_rate;         /* of a win's progress, a second: 3BV/s */
    struct progress furthest; /* the most cleared */
};

struct form records_form(const struct player *player, const struct category *category);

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

/* The preset after the furthest that has a star, as far as they go. */
int records_level_reached(const struct player *player, enum game_kind kind);
bool records_has_played(const struct player *player, enum game_kind kind);

/* Whether it has a row in the scores. */
bool records_lists(const struct player *player, const struct category *category);

#endif
