/* The faces are handed out along a random order of taking, so that this order wins. */
#include "engine/sheep/dealing/pen_draft.h"

#include "engine/sheep/dealing/pen_layout.h"
#include "engine/sheep/solving/problem.h"

/* A card that woke with the first triple would hardly be missed. */
enum { SHORTEST_SLEEP = 2 };

static bool is_covered(const struct sheep_pile *pile, uint64_t taken, int card)
{
    for (int upper = card + 1; upper < pile->count; upper++)
        if (!(taken & cardset_bit(upper)) && sheep_overlap(pile->cards[upper], pile->cards[card]))
            return true;
    return false;
}

/* Returns NO_CARD if no card is free. */
static int any_free_card(const struct sheep_setup *setup, uint64_t taken, int triples,
                         struct random *random)
{
    int cards[SHEEP_PEN_MOST_CARDS];
    int count = 0;
    for (int card = 0; card < setup->pile.count; card++)
        if (!(taken & cardset_bit(card)) && setup->limits.sleeps[card] <= triples &&
            !is_covered(&setup->pile, taken, card))
            cards[count++] = card;
    return count == 0 ? NO_CARD : cards[random_below(random, count)];
}

/* Sleepers lie on top, where a player sees from the first move what they hold up. */
static bool add_sleeper(struct sheep_setup *setup, struct random *random)
{
    const int longest = setup->pile.count / SHEEP_TRIPLE / 2 + 1;
    const int card = any_free_card(setup, 0, 0, random);
    if (card == NO_CARD)
        return false;
    setup->limits.sleeps[card] =
        (int16_t)(SHORTEST_SLEEP + random_below(random, longest - SHORTEST_SLEEP + 1));
    return true;
}

/* With one place left, only the third card of a pair can be taken, so there must be a pair. */
static bool can_go_on_after(struct sheep_slot slot, int kind, int places)
{
    sheep_slot_add(&slot, kind);
    return slot.count < places - 1 ||
           (slot.count == places - 1 && sheep_kinds_with(slot.counts, 2) > 0);
}

bool sheep_draft_pen(struct sheep_pen_plan plan, struct random *random, struct sheep_setup *setup)
{
    const int count = setup->pile.count;
    setup->limits = (struct sheep_limits){.closed_places = SHEEP_SLOT_SIZE - plan.places};
    for (int i = 0; i < plan.sleepers; i++)
        if (!add_sleeper(setup, random))
            return false;

    uint8_t unused[SHEEP_PEN_MOST_CARDS];
    for (int i = 0; i < count; i++)
        unused[i] = (uint8_t)(i / SHEEP_TRIPLE % plan.kinds);

    struct sheep_slot slot = {0};
    uint64_t taken = 0;
    for (int move = 0; move < count; move++) {
        const int card = any_free_card(setup, taken, (move - slot.count) / SHEEP_TRIPLE, random);
        if (card == NO_CARD)
            return false;
        /* The loop ends, since a face of the kind that the slot holds most of always fits. */
        int face;
        do
            face = random_below(random, count - move);
        while (!can_go_on_after(slot, unused[face], plan.places));
        sheep_slot_add(&slot, unused[face]);
        setup->pile.cards[card].kind = unused[face];
        unused[face] = unused[count - move - 1];
        taken |= cardset_bit(card);
    }
    return true;
}
