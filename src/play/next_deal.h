/* The screen and plain mode both choose the player's next deal with these functions. */
#ifndef PLAY_NEXT_DEAL_H
#define PLAY_NEXT_DEAL_H

#include "play/session.h"

/* Gives a daily that has no seed today's seed. Any other deal is returned unchanged. */
struct deal deal_as_of_today(const struct player *player, struct deal deal);

/*
 * Returns a fresh deal at the level that the player has reached. A daily, a puzzle or a deal of a
 * game without levels is returned unchanged.
 */
struct deal deal_at_level_reached(const struct player *player, struct deal deal);

/* Returns a fresh deal like that of the session's game. */
struct deal similar_deal(const struct session *session);

/* Returns the next puzzle if the session is on the journey, and otherwise similar_deal(). */
struct deal deal_for_new_game(const struct session *session);

/*
 * Sets `deal` to the level or puzzle that is `step` places from the session's. From a pile that is
 * not a level, it gives the level that the player has reached.
 */
enum refusal adjacent_deal(const struct session *session, int step, struct deal *deal);

/* Returns whether the session's game is a level or a journey puzzle that has another after it. */
bool has_next_level(const struct session *session);

/* Returns the next level or puzzle if there is one, and otherwise deal_for_new_game(). */
struct deal deal_after_win(const struct session *session);

/* Cycles through the presets and grades that can be raced, in the direction of `step`. */
struct deal adjacent_race_deal(const struct deal *deal, int step);

/* Returns the deal that a race uses unless its opener chooses another. */
static inline struct deal default_race_deal(enum game_kind kind)
{
    return deal_of_recipe(kind, (struct recipe){.grade = GRADE_MEDIUM});
}

#endif
