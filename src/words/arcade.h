/* What the screen and plain mode say of other guests and of races, translated. */
#ifndef WORDS_ARCADE_H
#define WORDS_ARCADE_H

#include "arcade/invitation.h"
#include "arcade/news.h"
#include "arcade/racing.h"
#include "arcade/watch.h"
#include "store/arcade/leaderboard.h"
#include "text/text.h"

/* "Sheep: Level 5", "in the menu". */
struct phrase say_doing(const struct presence *guest);

/* "Ann won today's Sheep in 4:12." */
struct phrase say_news(const struct player *player, const struct news_item *item);

/* "2 watching". */
struct phrase say_audience(int count);

/* "Ann, Bob". */
struct phrase say_racers(const struct race *race);

/* "1:07.3", "40%", "gave up"; and what it cost and the score: "+20 s, won 2", which may be empty.
 */
struct phrase say_racer_result(const struct standings *standings, int index);
struct phrase say_racer_remarks(const struct race *race, int index);

/* A rival's finish, mistake or rematch, among the news of a poll. May be empty. */
struct phrase say_race_news(const struct racing *racing, unsigned news);

struct phrase say_rematch(const struct racing *racing);

/* A few words for a button. */
struct phrase say_invitation(const struct invitation *invitation);

/* "Medium pen", or "Sheep: Level 5" where the category alone would not tell the game. */
struct phrase say_game_and_category(const struct category *category);

/* The nickname, with a mark if its owner won `last_week`. */
struct phrase say_with_crown(const struct player *player, const struct week *last_week,
                             const struct nickname *nickname);

/* "dailies 8, field 2"; and a sentence on what the reader can still earn today. */
struct phrase say_sources(const struct points *points);
struct phrase say_points_left(const struct player *player, const struct week *week);

const char *say_race_rules(void);
const char *say_week_rule(void);

/* The reader's races against that guest; last week's best; "#2 this week, 3 here". Any may be
 * empty. */
struct phrase say_week_score(const struct week_row *row);
struct phrase say_week_winners(const struct player *player);
struct phrase say_friends_summary(const struct player *player);

/* "wow", and "Ann: wow". */
const char *say_reaction(enum reaction reaction);
struct phrase say_heard(const struct heard *heard);

/* Why there is nothing to see. */
struct phrase say_watch_state(const struct watch *watch);

/* A win's time, or how far a loss got: "120/210". */
struct phrase say_leader_score(const struct leader *leader);

#endif
