#include "engine/sheep/search.h"

#include "engine/basics.h"
#include "engine/sheep/heuristic.h"

/* What is left of a game, as a puzzle whose cards are numbered afresh. */
struct remainder {
    struct sheep_pile pile;
    int16_t numbers[SHEEP_MAX_CARDS]; /* that the cards have in the game */
    struct sheep_puzzle puzzle;
    struct sheep_position start;
    struct sheep_line reference;
    struct sheep_heuristic heuristic;
};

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

static void add_card(struct remainder *rest, int number, struct sheep_card card)
{
    rest->numbers[rest->pile.count] = (int16_t)number;
    rest->pile.cards[rest->pile.count++] = card;
}

static struct remainder *new_remainder(const struct sheep *sheep)
{
    struct remainder *rest = allocate(1, sizeof *rest);
    const struct sheep_card *cards = sheep->pile.cards;
    const struct sheep_hand *hand = &sheep->hand;
    for (int card = 0; card < sheep->pile.count; card++)
        if (sheep->in_pile[card])
            add_card(rest, card, cards[card]);
    /* A place on the shelf is just a stack that stands well clear of the pile. */
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = 0; depth < hand->shelf_count[place]; depth++) {
            const int card = hand->shelf[place][depth];
            const uint8_t x = (uint8_t)(place * SHEEP_CARD_SIDE);
            add_card(rest, card, (struct sheep_card){x, UINT8_MAX, cards[card].kind});
        }
    sheep_puzzle_init(&rest->puzzle, &rest->pile);
    rest->start = sheep_puzzle_start(&rest->puzzle);
    rest->start.slot = sheep_slot_of(sheep);
    return rest;
}

static void renumber_reference(struct remainder *rest, const struct sheep_line *reference)
{
    for (int i = 0; i < reference->length; i++)
        for (int card = 0; card < rest->pile.count; card++)
            if (rest->numbers[card] == reference->cards[i])
                rest->reference.cards[rest->reference.length++] = (int16_t)card;
}

/* A narrow beam wins most piles. One wide enough to drop no position proves a loss. */
static enum sheep_beam_end widen(struct remainder *rest, struct sheep_budget *budget,
                                 struct sheep_line *line)
{
    struct sheep_beam beam = {
        .puzzle = &rest->puzzle,
        .heuristic = &rest->heuristic,
        .width = 1,
        .triples = (rest->pile.count + rest->start.slot.count) / SHEEP_TRIPLE,
        .steps = budget->steps,
    };
    const int widest = sheep_beam_widest(beam.triples, budget->bytes);
    enum sheep_beam_end end = SHEEP_BEAM_GAVE_UP;
    for (int attempt = 0; end == SHEEP_BEAM_GAVE_UP && beam.steps > 0; attempt++) {
        sheep_choose_heuristic(&rest->puzzle, &rest->reference, attempt, &rest->heuristic);
        end = sheep_beam_search(&beam, &rest->start, line);
        beam.width = smaller(beam.width + beam.width / 2 + 1, widest);
    }
    budget->steps = beam.steps;
    return end;
}

enum sheep_verdict sheep_search(const struct sheep *sheep, const struct sheep_line *reference,
                                struct sheep_budget *budget, struct sheep_line *line)
{
    line->length = 0;
    if (sheep->state == STATE_LOST || !sheep_comes_in_triples(sheep))
        return SHEEP_UNWINNABLE;
    struct remainder *rest = new_remainder(sheep);
    renumber_reference(rest, reference);
    const enum sheep_beam_end end = widen(rest, budget, line);
    if (end != SHEEP_BEAM_ARRIVED)
        line->length = 0;
    for (int i = 0; i < line->length; i++)
        line->cards[i] = rest->numbers[line->cards[i]];
    free(rest);
    if (end == SHEEP_BEAM_GAVE_UP)
        return SHEEP_UNKNOWN;
    return end == SHEEP_BEAM_ARRIVED ? SHEEP_WINNABLE : SHEEP_UNWINNABLE;
}
