#include "engine/sheep/solving/problem.h"

#include "engine/basics.h"

void sheep_slot_add(struct sheep_slot *slot, int kind)
{
    slot->counts += sheep_count_one(kind);
    slot->count++;
    if (sheep_count_of(slot->counts, kind) == SHEEP_TRIPLE) {
        slot->counts -= SHEEP_TRIPLE * sheep_count_one(kind);
        slot->count -= SHEEP_TRIPLE;
    }
}

static void add_link(struct sheep_links *links, int card)
{
    links->cards[links->count++] = (int16_t)card;
}

void sheep_problem_init(struct sheep_problem *problem, const struct sheep_pile *pile)
{
    struct cardset *buried = allocate((size_t)pile->count, sizeof *buried);
    problem->count = pile->count;
    problem->places = SHEEP_SLOT_SIZE;
    problem->last_waking = 0;
    for (int card = 0; card < pile->count; card++) {
        problem->kinds[card] = pile->cards[card].kind;
        problem->above[card].count = problem->below[card].count = 0;
        /* The nearest cards come first, so that a card buried through another gets no link. */
        for (int lower = card - 1; lower >= 0; lower--) {
            if (!sheep_overlap(pile->cards[card], pile->cards[lower]) ||
                cardset_has(&buried[card], lower))
                continue;
            add_link(&problem->below[card], lower);
            add_link(&problem->above[lower], card);
            cardset_add(&buried[card], lower);
            for (int word = 0; word <= lower / WORD_BITS; word++)
                buried[card].words[word] |= buried[lower].words[word];
        }
        int buries = 0;
        for (int word = 0; word <= card / WORD_BITS; word++)
            buries += count_bits(buried[card].words[word]);
        problem->buries[card] = (int16_t)buries;
    }
    free(buried);
}

struct sheep_position sheep_problem_start(const struct sheep_problem *problem)
{
    struct sheep_position start = {0};
    for (int card = 0; card < problem->count; card++) {
        cardset_add(&start.left, card);
        if (problem->above[card].count == 0)
            cardset_add(&start.free, card);
    }
    return start;
}

static bool any_left(const struct sheep_position *position, const struct sheep_links *links)
{
    for (int i = 0; i < links->count; i++)
        if (cardset_has(&position->left, links->cards[i]))
            return true;
    return false;
}

void sheep_problem_lift(const struct sheep_problem *problem, struct sheep_position *position,
                        int card)
{
    cardset_remove(&position->left, card);
    cardset_remove(&position->free, card);
    const struct sheep_links *below = &problem->below[card];
    for (int i = 0; i < below->count; i++)
        if (!any_left(position, &problem->above[below->cards[i]]))
            cardset_add(&position->free, below->cards[i]);
}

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
    sheep_problem_init(&rest->problem, &pile);
    rest->start = sheep_problem_start(&rest->problem);
    rest->start.slot = sheep_slot_of(sheep);
    rest->problem.places = sheep_places(sheep);
    rest->problem.uncleared = pile.count + hand->slot_count;
    for (int card = 0; card < pile.count; card++) {
        rest->problem.sleeps[card] = (int16_t)sheep_sleep_left(sheep, rest->numbers[card]);
        rest->problem.last_waking = larger(rest->problem.last_waking, rest->problem.sleeps[card]);
    }
}
