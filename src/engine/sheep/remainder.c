#include "engine/sheep/remainder.h"

bool sheep_comes_in_triples(const struct sheep *sheep)
{
    /* Cards leave in threes, and a shuffle keeps the counts, so those gone can be counted too. */
    int counts[SHEEP_KINDS] = {0};
    for (int card = 0; card < sheep->pile.count; card++)
        counts[sheep->pile.cards[card].kind]++;
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        if (counts[kind] % SHEEP_TRIPLE != 0)
            return false;
    return true;
}

struct sheep_slot sheep_slot_of(const struct sheep *sheep)
{
    struct sheep_slot slot = {0};
    for (int i = 0; i < sheep->hand.slot_count; i++)
        sheep_slot_add(&slot, sheep->pile.cards[sheep->hand.slot[i]].kind);
    return slot;
}

static void add_card(struct sheep_remainder *rest, struct sheep_pile *pile, int number,
                     struct sheep_card card)
{
    rest->numbers[pile->count] = (int16_t)number;
    pile->cards[pile->count++] = card;
}

void sheep_remainder_init(struct sheep_remainder *rest, const struct sheep *sheep)
{
    const struct sheep_card *cards = sheep->pile.cards;
    const struct sheep_hand *hand = &sheep->hand;
    struct sheep_pile pile = {0};
    for (int card = 0; card < sheep->pile.count; card++)
        if (sheep->in_pile[card])
            add_card(rest, &pile, card, cards[card]);
    /* A place on the shelf is just a stack that stands well clear of the pile. */
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = 0; depth < hand->shelf_count[place]; depth++) {
            const int card = hand->shelf[place][depth];
            const uint8_t x = (uint8_t)(place * SHEEP_CARD_SIDE);
            add_card(rest, &pile, card, (struct sheep_card){x, UINT8_MAX, cards[card].kind});
        }
    sheep_puzzle_init(&rest->puzzle, &pile);
    rest->start = sheep_puzzle_start(&rest->puzzle);
    rest->start.slot = sheep_slot_of(sheep);
}
