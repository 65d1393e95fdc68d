/* How the player stands with each day's daily. keeper_deal() plays one, given deal_of_day(). */
#ifndef PLAY_DAILY_H
#define PLAY_DAILY_H

#include "play/player.h"

enum daily_stage { DAILY_NOT_BEGUN, DAILY_IN_PROGRESS, DAILY_WON, DAILY_LOST };

/* By the first time that it ended. */
struct daily_status {
    enum daily_stage stage;
    bool clean;               /* it ended at the first try, unassisted, and was begun on its day */
    uint32_t time_ms;         /* 0 if it is not known */
    struct progress progress; /* likewise */
};

struct daily_status daily_status(const struct player *player, enum game_kind kind, uint64_t day);

/* The same for `count` days in a row, for the cost of one. */
void daily_statuses(const struct player *player, enum game_kind kind, uint64_t first_day, int count,
                    struct daily_status *statuses);

/* The days in a row that were won cleanly, up to today or yesterday. */
uint64_t daily_streak(const struct player *player, enum game_kind kind);

#endif
