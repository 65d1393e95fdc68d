/* What a guest is told of the event log, and adds to it. */
#ifndef ARCADE_NEWS_H
#define ARCADE_NEWS_H

#include "arcade/week.h"
#include "play/player.h"

enum { NEWS_ITEMS = 5 };

struct news_item {
    struct log_entry entry;
    struct actor actor;
};

/* The newest first. */
struct news {
    struct news_item items[NEWS_ITEMS];
    int count;
};

/* The last day's. */
struct news news_of_wins(const struct player *player);

/* All entries, with those of the races and the field that are still in play. It is the player's. */
const struct event_log *news_event_log(const struct player *player);

/* How far the field has come, in percent. */
int news_of_field(const struct player *player);

/* The file of that very game, while its winner keeps it; else empty. */
struct path news_replay(const struct player *player, const struct news_item *win);

/* This one's, or that of so many weeks ago. Free its `rows`. */
struct week news_of_week(const struct player *player, int weeks_ago);

/* Sets each racer's `earlier_wins`, from this evening's other races. */
void news_score_race(const struct player *player, uint64_t id, struct race *race);

#endif
