/* Which deal comes next. The screen and plain mode both go by this. */
#ifndef PLAY_NEXT_DEAL_H
#define PLAY_NEXT_DEAL_H

#include "play/session.h"

/* A deal as options asked for it. A daily with no seed is today's. */
struct deal deal_as_of_today(const struct player *player, struct deal deal);

/* For a game with levels, a fresh deal of the first that is not cleared. Else `deal` itself. */
struct deal deal_at_level_reached(const struct player *player, struct deal deal);

/* A fresh deal like the session's game. */
struct deal similar_deal(const struct session *session);

/* The same, except that on the journey it is the next puzzle there. */
struct deal deal_for_new_game(const struct session *session);

/* The level or puzzle before or after, by `step`. From a pile that is no level, it is the one
 * reached. */
enum refusal adjacent_deal(const struct session *session, int step, struct deal *deal);

/* Whether the session's game is a level or a puzzle, and not the last. */
bool has_next_level(const struct session *session);

/* After a win: the next level if there is one, and else another deal. */
struct deal deal_after_win(const struct session *session);

/* Round each game's presets and grades, for choosing what to race at. */
struct deal adjacent_race_deal(const struct deal *deal, int step);

/* What a race of that game is on, unless its opener chooses. */
static inline struct deal default_race_deal(enum game_kind kind)
{
    return deal_of_recipe(kind, (struct recipe){.grade = GRADE_MEDIUM});
}

#endif
