/*
 * Test players are simulated players who try a pile before it is dealt. Each sort of player has a
 * file of its own.
 */
#ifndef ENGINE_SHEEP_DEALING_TEST_PLAYERS_H
#define ENGINE_SHEEP_DEALING_TEST_PLAYERS_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"
#include "engine/sheep/solving/problem.h"

/*
 * Returns whether four careful players, taking turns, win at least 7 of the first 8 games and 14 of
 * 16. The answer depends only on the pile, which must lie within the table. Any change in their
 * play changes the dailies.
 */
bool sheep_test_players_approve(const struct sheep_pile *pile);

/* Plays one game without looking ahead, and returns whether it was won. */
bool sheep_careless_wins(const struct sheep_problem *puzzle, struct random *random);

/* Plays one game, always the same way. `line` receives the cards taken, win or lose. */
bool sheep_planner_wins(const struct sheep_pile *pile, struct sheep_line *line);

/* A style tunes a careful player. The costs and the noise are those of struct sheep_heuristic. */
struct sheep_style {
    int width, triples; /* The player's beam has this width and looks this many triples ahead. */
    int card_cost, kind_cost, noise;
    int least_weight; /* A greater weight weakens the preference for cards that bury many. */
};

/*
 * Plays one game of a pile that lies within the table, with `seed` for the player's luck. `line`
 * receives the cards taken, win or lose.
 */
bool sheep_careful_wins(const struct sheep_pile *pile, const struct sheep_style *style,
                        uint64_t seed, struct sheep_line *line);

#endif
