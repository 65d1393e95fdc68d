/* The screen and plain mode describe other guests and races with these translated phrases. */
#ifndef WORDS_ARCADE_H
#define WORDS_ARCADE_H

#include "arcade/invitation.h"
#include "arcade/news.h"
#include "arcade/racing.h"
#include "arcade/watch.h"
#include "store/arcade/leaderboard.h"
#include "text/text.h"

/* Says what a guest is doing, as in "Sheep: Level 5" or "in the menu". */
struct phrase say_doing(const struct presence *guest);

/* Announces a win, as in "Ann won today's Sheep in 4:12." */
struct phrase say_news(const struct player *player, const struct news_item *item);

/* Counts the watchers, as in "2 watching". */
struct phrase say_audience(int count);

/* Lists the racers, as in "Ann, Bob". */
struct phrase say_racers(const struct race *race);

/* Says how a racer stands, as in "1:07.3", "40%" or "gave up". */
struct phrase say_racer_result(const struct standings *standings, int index);
/* Gives a racer's penalties and wins, as in "+20 s, won 2". The phrase may be empty. */
struct phrase say_racer_remarks(const struct race *race, int index);

/* Announces a rival's finish, mistake or rematch if `news` has one, and is otherwise empty. */
struct phrase say_race_news(const struct racing *racing, unsigned news);

struct phrase say_rematch(const struct racing *racing);

/* Describes the invitation in few enough words for a button. */
struct phrase say_invitation(const struct invitation *invitation);

/* Names a category, and its game if that is not obvious: "Medium pen", but "Sheep: Level 5". */
struct phrase say_game_and_category(const struct category *category);

/* Returns the nickname, with a crown if its owner won `last_week`. */
struct phrase say_with_crown(const struct player *player, const struct week *last_week,
                             const struct nickname *nickname);

/* Says where the points came from, as in "dailies 8, field 2". */
struct phrase say_sources(const struct points *points);
/* Says in a sentence what the player can still earn today. */
struct phrase say_points_left(const struct player *player, const struct week *week);

const char *say_race_rules(void);
const char *say_week_rule(void);

/* Gives the player's score in races against that guest. It is empty if they have none. */
struct phrase say_week_score(const struct week_row *row);
/* Names last week's winners. The phrase is empty if there were none. */
struct phrase say_week_winners(const struct player *player);
/* Gives the player's rank and company, as in "#2 this week, 3 here". The phrase may be empty. */
struct phrase say_friends_summary(const struct player *player);

/* Gives a reaction's words, such as "wow". say_heard() adds the speaker, as in "Ann: wow". */
const char *say_reaction(enum reaction reaction);
struct phrase say_heard(const struct heard *heard);

/* Says why the watcher has no game to see. */
struct phrase say_watch_state(const struct watch *watch);

/* Gives a win's time, or how far a loss got, as in "120/210". */
struct phrase say_leader_score(const struct leader *leader);

#endif
