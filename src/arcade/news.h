/* News is what a guest learns from the arcade's event log: wins, points and past races. */
#ifndef ARCADE_NEWS_H
#define ARCADE_NEWS_H

#include "arcade/week.h"
#include "play/player.h"

enum { NEWS_ITEMS = 5 };

struct news_item {
    struct log_entry entry;
    struct actor actor;
};

/* The newest item comes first. */
struct news {
    struct news_item items[NEWS_ITEMS];
    int count;
};

/* Returns the latest wins of the past 24 hours. */
struct news news_of_wins(const struct player *player);

/*
 * Returns the whole event log, with entries added for the races and the field that are still in
 * play. The player owns the log.
 */
const struct event_log *news_event_log(const struct player *player);

/* Returns how much of the field is cleared, in percent. */
int news_of_field(const struct player *player);

/* Returns the file of the winning game, or an empty path if its winner no longer keeps it. */
struct path news_replay(const struct player *player, const struct news_item *win);

/* Returns the points of a week, where 0 is this week. The caller frees `rows`. */
struct week news_of_week(const struct player *player, int weeks_ago);

/* Sets each racer's `earlier_wins`, from the other races of the past twelve hours. */
void news_score_race(const struct player *player, uint64_t id, struct race *race);

#endif
