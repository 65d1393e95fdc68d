/* Simulated careful players, who differ in style and in luck, judge whether skill wins a pile. */
#include "engine/sheep/dealing/test_players.h"

#include "engine/basics.h"

enum { GAMES = 16, GAMES_PER_LOSS = 8 };

/* None looks far ahead, so that a pile which they win leaves room for a person's slips. */
static const struct sheep_style styles[] = {
    {.width = 1, .triples = 1, .card_cost = 24, .kind_cost = 12, .noise = 32, .least_weight = 4},
    {.width = 1, .triples = 1, .card_cost = 48, .kind_cost = 12, .noise = 96, .least_weight = 64},
    {.width = 3, .triples = 3, .card_cost = 48, .kind_cost = 12, .noise = 32, .least_weight = 64},
    {.width = 2, .triples = 3, .card_cost = 24, .kind_cost = 12, .noise = 128, .least_weight = 16},
};

bool sheep_test_players_approve(const struct sheep_pile *pile)
{
    int losses = 0;
    for (int game = 0; game < GAMES; game++) {
        struct sheep_line line;
        losses +=
            !sheep_careful_wins(pile, &styles[game % COUNT_OF(styles)], (uint64_t)game, &line);
        if (losses > 1 + game / GAMES_PER_LOSS)
            return false;
    }
    return true;
}
