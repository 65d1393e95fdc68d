#include "engine/sheep/careful.h"

#include <limits.h>

void sheep_careful_init(struct sheep_careful *player, const struct sheep_sight *sight)
{
    sheep_puzzle_init(&player->puzzle, &sight->pile);
    player->position = sheep_puzzle_start(&player->puzzle);
    for (int card = 0; card < sight->pile.count; card++)
        player->taste.weights[card] = 4 + player->puzzle.buries[card];
    player->taste.card_cost = 40;
    player->taste.kind_cost = 30;
    player->plan.length = player->followed = 0;
}

static void make_plan(struct sheep_careful *player, const struct sheep_sight *sight)
{
    for (int card = 0; card < sight->pile.count; card++)
        player->puzzle.kinds[card] = sight->pile.cards[card].kind;
    struct sheep_beam beam = {.puzzle = &player->puzzle,
                              .taste = &player->taste,
                              .width = 6,
                              .triples = 4,
                              .steps = INT64_MAX};
    sheep_beam_search(&beam, &player->position, &player->plan);
    player->followed = 0;
}

/* With no triple in sight: the card that shows most new faces, or that pairs up in the slot. */
static int explore(const struct sheep_careful *player, const struct sheep_sight *sight)
{
    int best = NO_CARD;
    int best_promise = INT_MIN;
    FOR_EACH_CARD(card, &player->position.free)
    {
        const struct sheep_card upper = sight->pile.cards[card];
        int promise = 2 * sheep_tally_of(sight->slot.tally, upper.kind);
        const struct sheep_links *below = &player->puzzle.below[card];
        promise += below->count;
        if (promise > best_promise) {
            best = card;
            best_promise = promise;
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
        player->plan.length > 0 ? player->plan.cards[player->followed++] : explore(player, sight);
    sheep_puzzle_lift(&player->puzzle, &player->position, card);
    return card;
}
