/* The three deals that are the same for everyone for a day: a puzzle, and one of each game. */
#ifndef ENGINE_DAILY_H
#define ENGINE_DAILY_H

#include "engine/setup.h"

/* In the order in which they are offered. */
enum daily { DAILY_PUZZLE, DAILY_SEEK, DAILY_SHEEP };
enum { DAILIES = DAILY_SHEEP + 1 };

/* As they are typed. */
extern const char *const daily_names[DAILIES];

/* Which daily a deal of that game and mode is. The mode must be a dated one. */
static inline enum daily daily_of(enum game_kind kind, enum deal_mode mode)
{
    return mode == MODE_DAILY_PUZZLE ? DAILY_PUZZLE : kind == GAME_SEEK ? DAILY_SEEK : DAILY_SHEEP;
}

/* The puzzle is a hideout and a pen by turns, and rises from easy on Monday to fiendish on Sunday.
 */
struct deal deal_of_day(enum daily daily, uint64_t day);

/* The same daily on another day. Any other deal gets that seed. */
struct deal deal_with_seed(struct deal deal, uint64_t seed);

/*
 * What a puzzle or a board of Seek is dealt from. That is the deal's own seed, unless it is a day:
 * day 20812 must not be the board that `--seed 20812` deals.
 */
uint64_t daily_seed(const struct deal *deal);

/* Whether an ordinary deal has the seed that, with the right options, gives a daily of that day. */
bool deal_can_be_daily(const struct deal *deal, uint64_t day);

#endif
