/*
 * A daily is a deal that is the same for everyone for a day. There are three: a puzzle, a board of
 * Seek and a pile of Sheep.
 */
#ifndef ENGINE_DAILY_H
#define ENGINE_DAILY_H

#include "engine/setup.h"

/* The dailies are offered to the player in this order. */
enum daily { DAILY_PUZZLE, DAILY_SEEK, DAILY_SHEEP };
enum { DAILIES = DAILY_SHEEP + 1 };

/* The player types these names to choose a daily. */
extern const char *const daily_names[DAILIES];

/* Returns the daily that has this game and mode. The mode must be a dated one. */
static inline enum daily daily_of(enum game_kind kind, enum deal_mode mode)
{
    return mode == MODE_DAILY_PUZZLE ? DAILY_PUZZLE : kind == GAME_SEEK ? DAILY_SEEK : DAILY_SHEEP;
}

/*
 * Returns a daily's deal for a day. The daily puzzle alternates between Seek and Sheep, and rises
 * from easy on Monday to fiendish on Sunday.
 */
struct deal deal_of_day(enum daily daily, uint64_t day);

/* Returns the deal with another seed. A daily's seed is its day, so a daily moves to that day. */
struct deal deal_with_seed(struct deal deal, uint64_t seed);

/*
 * Returns the seed from which to deal a puzzle or a board of Seek. That is the deal's own seed,
 * except that a daily's is scrambled: day 20812 must not be the board that `--seed 20812` deals.
 */
uint64_t daily_seed(const struct deal *deal);

/* Returns whether an ordinary deal's seed could, with the right options, give a daily of `day`. */
bool deal_can_be_daily(const struct deal *deal, uint64_t day);

#endif
