/* What the screen and plain mode say of other guests and of races, translated. */
#ifndef PLAY_ARCADE_WORDS_H
#define PLAY_ARCADE_WORDS_H

#include "play/racing.h"

/* "Sheep: Level 5", "in the menu". */
struct phrase say_doing(const struct presence *guest);

/* "Ann won today's Sheep in 4:12." */
struct phrase say_news(const struct player *player, const struct news_item *item);

/* "2 watching". */
struct phrase say_audience(int count);

/* "Sheep: Level 5". */
struct phrase say_race(const struct deal *deal);

/* "Ann, Bob". */
struct phrase say_racers(const struct race *race);

/* "1:07.3", "40%", "gave up"; and what it cost: "+20 s, props", which may be empty. */
struct phrase say_racer_result(const struct racing *racing, int index);
struct phrase say_racer_remarks(const struct racer *racer);

const char *say_race_rules(void);

#endif
