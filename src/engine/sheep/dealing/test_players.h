/* The simulated players who try a pile before it is dealt. Each is in a file of its own. */
#ifndef ENGINE_SHEEP_DEALING_TEST_PLAYERS_H
#define ENGINE_SHEEP_DEALING_TEST_PLAYERS_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"
#include "engine/sheep/solving/puzzle.h"

/*
 * Whether four careful players win at least 7 of their first 8 games, and 14 of 16. The answer
 * depends on the pile alone, which must lie within the table. Any change in their play changes the
 * dailies.
 */
bool sheep_test_players_approve(const struct sheep_pile *pile);

/* Plays one game. */
bool sheep_careless_wins(const struct sheep_puzzle *puzzle, struct random *random);

/* Plays one game, always the same way. `line` is what it took, won or lost. */
bool sheep_planner_wins(const struct sheep_pile *pile, struct sheep_line *line);

/* The costs and the noise are those of struct sheep_heuristic. */
struct sheep_style {
    int width, triples; /* of its beam */
    int card_cost, kind_cost, noise;
    int least_weight; /* the greater, the less it prefers cards that lie on many */
};

/*
 * Plays one game of a pile that lies within the table, with `seed` for its luck. `line` is what it
 * took, won or lost.
 */
bool sheep_careful_wins(const struct sheep_pile *pile, const struct sheep_style *style,
                        uint64_t seed, struct sheep_line *line);

#endif
