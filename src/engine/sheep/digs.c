#include "engine/sheep/digs.h"

/*
 * The cards that the slot has room to dig out, from the top down. There are seldom many, so they
 * are numbered afresh and a set of them is one word.
 */
struct reach {
    const struct sheep_puzzle *puzzle;
    const struct sheep_position *position;
    int room;
    int count;
    int16_t cards[WORD_BITS];
    uint64_t needs[WORD_BITS]; /* each card, and all that must go before it */
    uint64_t of_kind[SHEEP_UNSEEN + 1];
    uint64_t covered;
    struct cardset members;
    uint8_t numbers[SHEEP_MAX_CARDS]; /* of the members */
};

/* Gathers what must go before `card`. False if any of that is out of reach. */
static bool gather_needs(const struct reach *reach, int card, uint64_t *needs)
{
    const struct sheep_links *above = &reach->puzzle->above[card];
    for (int i = 0; i < above->count; i++) {
        const int upper = above->cards[i];
        if (cardset_has(&reach->members, upper))
            *needs |= reach->needs[reach->numbers[upper]];
        else if (cardset_has(&reach->position->left, upper))
            return false;
    }
    return true;
}

static void find_reach(struct reach *reach, struct sheep_digs *digs)
{
    struct cardset pending = reach->position->free;
    FOR_EACH_CARD(card, &pending)
    {
        digs->steps++;
        uint64_t needs = 0;
        if (!gather_needs(reach, card, &needs))
            continue;
        const int kind = reach->puzzle->kinds[card];
        const int spare = reach->room - count_bits(needs) - 1;
        const int matches = sheep_tally_of(reach->position->slot.tally, kind) +
                            count_bits(needs & reach->of_kind[kind]);
        if (spare < 0 || (spare == 0 && matches != SHEEP_TRIPLE - 1))
            continue;
        if (reach->count == WORD_BITS) {
            digs->complete = false;
            return;
        }
        const int number = reach->count++;
        const uint64_t bit = (uint64_t)1 << number;
        reach->cards[number] = (int16_t)card;
        reach->needs[number] = needs | bit;
        reach->of_kind[kind] |= bit;
        reach->covered |= needs != 0 ? bit : 0;
        reach->numbers[card] = (uint8_t)number;
        cardset_add(&reach->members, card);

        /* A card that completes a triple ends a dig, so nothing under it is wanted yet. */
        const struct sheep_links *below = &reach->puzzle->below[card];
        for (int i = 0; matches < SHEEP_TRIPLE - 1 && i < below->count; i++)
            cardset_add(&pending, below->cards[i]);
    }
}

/* Lists the dig unless it would complete more than the one triple. */
static void add_dig(const struct reach *reach, int kind, uint64_t taken, struct sheep_digs *digs)
{
    struct sheep_dig *dig = &digs->choices[digs->count].dig;
    struct sheep_slot slot = reach->position->slot;
    for (dig->length = 0; taken != 0; taken &= taken - 1) {
        const int16_t card = reach->cards[lowest_bit(taken)];
        dig->cards[dig->length++] = card;
        slot.tally += sheep_tally_one(reach->puzzle->kinds[card]);
    }
    slot.tally -= SHEEP_TRIPLE * sheep_tally_one(kind);
    slot.count += dig->length - SHEEP_TRIPLE;
    if (sheep_tally_of(slot.tally, kind) == 0 && sheep_tally_kinds(slot.tally, SHEEP_TRIPLE) == 0)
        digs->choices[digs->count++].slot = slot;
}

/* Tries each choice of as many cards of the kind as its triple lacks. */
static void dig_for_kind(const struct reach *reach, int kind, struct sheep_digs *digs)
{
    const int lacking = SHEEP_TRIPLE - sheep_tally_of(reach->position->slot.tally, kind);
    uint64_t untried[SHEEP_TRIPLE] = {reach->of_kind[kind]};
    uint64_t taken[SHEEP_TRIPLE] = {0};
    if (lacking > reach->room || count_bits(untried[0]) < lacking)
        return;
    for (int chosen = 0; chosen >= 0 && digs->count < SHEEP_MAX_DIGS;) {
        if (untried[chosen] == 0) {
            chosen--;
            continue;
        }
        digs->steps++;
        const uint64_t with_next = taken[chosen] | reach->needs[lowest_bit(untried[chosen])];
        untried[chosen] &= untried[chosen] - 1;
        const int still_lacking = lacking - chosen - 1;
        if (count_bits(with_next) + still_lacking > reach->room)
            continue;
        if (still_lacking == 0) {
            add_dig(reach, kind, with_next, digs);
        } else {
            chosen++;
            untried[chosen] = untried[chosen - 1];
            taken[chosen] = with_next;
        }
    }
}

/* Then there is nothing to gain by waiting: no card of the kind can be of use later. */
static bool all_lie_free(const struct reach *reach, int kind)
{
    FOR_EACH_CARD(card, &reach->position->left)
    {
        const int face = reach->puzzle->kinds[card];
        if ((face == kind || face == SHEEP_UNSEEN) && !cardset_has(&reach->position->free, card))
            return false;
    }
    return true;
}

void sheep_find_digs(const struct sheep_puzzle *puzzle, const struct sheep_position *position,
                     struct sheep_digs *digs)
{
    struct reach reach = {
        .puzzle = puzzle, .position = position, .room = SHEEP_SLOT_SIZE - position->slot.count};
    digs->count = 0;
    digs->complete = true;
    digs->steps = 0;
    find_reach(&reach, digs);
    for (int kind = 0; kind < SHEEP_KINDS; kind++) {
        const int first = digs->count;
        dig_for_kind(&reach, kind, digs);
        if (digs->count > first && (reach.of_kind[kind] & reach.covered) == 0 &&
            all_lie_free(&reach, kind)) {
            digs->choices[0] = digs->choices[first];
            digs->count = 1;
            digs->complete = true;
            return;
        }
    }
    if (digs->count == SHEEP_MAX_DIGS)
        digs->complete = false;
}
