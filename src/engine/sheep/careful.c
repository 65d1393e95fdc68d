#include "engine/sheep/careful.h"

enum { BEAM_WIDTH = 5, TRIPLES_AHEAD = 4, LEAST_WEIGHT = 4 };

void sheep_careful_init(struct sheep_careful *player, const struct sheep_sight *sight)
{
    sheep_puzzle_init(&player->puzzle, &sight->pile);
    player->position = sheep_puzzle_start(&player->puzzle);
    player->heuristic = (struct sheep_heuristic){.card_cost = 24, .kind_cost = 12};
    for (int card = 0; card < sight->pile.count; card++)
        player->heuristic.weights[card] = LEAST_WEIGHT + player->puzzle.buries[card];
    player->plan.length = player->followed = 0;
}

static void make_plan(struct sheep_careful *player, const struct sheep_sight *sight)
{
    for (int card = 0; card < sight->pile.count; card++)
        player->puzzle.kinds[card] = sight->pile.cards[card].kind;
    struct sheep_beam beam = {.puzzle = &player->puzzle,
                              .heuristic = &player->heuristic,
                              .width = BEAM_WIDTH,
                              .triples = TRIPLES_AHEAD,
                              .steps = INT64_MAX};
    sheep_beam_search(&beam, &player->position, &player->plan);
    player->followed = 0;
}

/* With no triple in sight: a card that lies on many, or that pairs up in the slot. */
static int explore(const struct sheep_careful *player)
{
    int best = NO_CARD;
    int best_score = -1;
    FOR_EACH_CARD(card, &player->position.free)
    {
        const int held = sheep_count_of(player->position.slot.counts, player->puzzle.kinds[card]);
        const int score = 2 * held + player->puzzle.below[card].count;
        if (score > best_score) {
            best = card;
            best_score = score;
        }
    }
    return best;
}

int sheep_careful_choose(struct sheep_careful *player, const struct sheep_sight *sight)
{
    /* Each triple brings new faces to light, so the rest of the plan is thought out again. */
    const bool cleared = sight->slot.count < player->position.slot.count;
    player->position.slot = sight->slot;
    if (cleared || player->followed == player->plan.length)
        make_plan(player, sight);
    const int card =
        player->plan.length > 0 ? player->plan.cards[player->followed++] : explore(player);
    sheep_puzzle_lift(&player->puzzle, &player->position, card);
    return card;
}
