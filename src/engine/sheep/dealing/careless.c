/*
 * The careless player's wins measure how hard a pile is. It takes a free card of the kind that has
 * the most cards free or in the slot, counting up to three. A tie goes to the kind with more in the
 * slot, and then to chance.
 */
#include "engine/sheep/dealing/test_players.h"

#include "engine/basics.h"

static int choose(const struct sheep_problem *puzzle, const struct sheep_position *position,
                  struct random *random)
{
    int16_t cards[SHEEP_MAX_CARDS];
    int count = 0;
    int free_of_kind[SHEEP_KINDS] = {0};
    FOR_EACH_CARD (card, &position->free) {
        cards[count++] = (int16_t)card;
        free_of_kind[puzzle->kinds[card]]++;
    }

    /* The cards that tie for best gather at the front. */
    int ties = 0;
    int best = 0;
    for (int i = 0; i < count; i++) {
        const int kind = puzzle->kinds[cards[i]];
        const int held = sheep_count_of(position->slot.counts, kind);
        const int score = smaller(held + free_of_kind[kind], SHEEP_TRIPLE) * SHEEP_TRIPLE + held;
        if (score > best) {
            best = score;
            ties = 0;
        }
        if (score == best)
            cards[ties++] = cards[i];
    }
    return ties > 0 ? cards[random_below(random, ties)] : NO_CARD;
}

bool sheep_careless_wins(const struct sheep_problem *puzzle, struct random *random)
{
    struct sheep_position position = sheep_problem_start(puzzle);
    while (position.slot.count < SHEEP_SLOT_SIZE) {
        const int card = choose(puzzle, &position, random);
        if (card == NO_CARD)
            break;
        sheep_problem_lift(puzzle, &position, card);
        sheep_slot_add(&position.slot, puzzle->kinds[card]);
    }
    return position.slot.count == 0;
}
