#include "engine/sheep/solving/matches.h"

/*
 * The reach lists the cards that the slot has room to take, from the top down. There are seldom
 * many, so they are renumbered and a set of them fits in one word.
 */
struct reach {
    const struct sheep_problem *problem;
    const struct sheep_position *position;
    int room;
    int triples; /* This many triples have gone since the problem's start. */
    int count;
    int16_t cards[WORD_BITS];
    uint64_t needs[WORD_BITS]; /* Each set holds a card and all that must be taken before it. */
    uint64_t of_kind[SHEEP_UNSEEN + 1];
    uint64_t covered;
    struct cardset members;
    uint8_t numbers[SHEEP_MAX_CARDS]; /* Each member has this index in `cards`. */
};

static int triples_gone(const struct sheep_problem *problem, const struct sheep_position *position)
{
    int cleared = problem->uncleared - position->slot.count;
    for (int word = 0; word < COUNT_OF(position->left.words); word++)
        cleared -= count_bits(position->left.words[word]);
    return cleared / SHEEP_TRIPLE;
}

static bool is_asleep(const struct reach *reach, int card)
{
    return reach->triples < reach->problem->last_waking &&
           reach->triples < reach->problem->sleeps[card];
}

/* Gathers the cards that must go before `card`. Returns false if any of them is out of reach. */
static bool gather_needs(const struct reach *reach, int card, uint64_t *needs)
{
    const struct sheep_links *above = &reach->problem->above[card];
    for (int i = 0; i < above->count; i++) {
        const int upper = above->cards[i];
        if (cardset_has(&reach->members, upper))
            *needs |= reach->needs[reach->numbers[upper]];
        else if (cardset_has(&reach->position->left, upper))
            return false;
    }
    return true;
}

static void find_reach(struct reach *reach, struct sheep_matches *matches)
{
    struct cardset pending = reach->position->free;
    FOR_EACH_CARD (card, &pending) {
        matches->steps++;
        uint64_t needs = 0;
        if (is_asleep(reach, card) || !gather_needs(reach, card, &needs))
            continue;
        const int kind = reach->problem->kinds[card];
        const int spare = reach->room - count_bits(needs) - 1;
        const int alike = sheep_count_of(reach->position->slot.counts, kind) +
                          count_bits(needs & reach->of_kind[kind]);
        if (spare < 0 || (spare == 0 && alike != SHEEP_TRIPLE - 1))
            continue;
        if (reach->count == WORD_BITS) {
            matches->complete = false;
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

        /* A card that completes a triple ends a match, so nothing under it is wanted yet. */
        const struct sheep_links *below = &reach->problem->below[card];
        for (int i = 0; alike < SHEEP_TRIPLE - 1 && i < below->count; i++)
            cardset_add(&pending, below->cards[i]);
    }
}

/* Lists the match unless it would complete more than the one triple. */
static void add_match(const struct reach *reach, int kind, uint64_t taken,
                      struct sheep_matches *matches)
{
    struct sheep_match *match = &matches->choices[matches->count].match;
    struct sheep_slot slot = reach->position->slot;
    for (match->length = 0; taken != 0; taken &= taken - 1) {
        const int16_t card = reach->cards[lowest_bit(taken)];
        match->cards[match->length++] = card;
        slot.counts += sheep_count_one(reach->problem->kinds[card]);
    }
    slot.counts -= SHEEP_TRIPLE * sheep_count_one(kind);
    slot.count += match->length - SHEEP_TRIPLE;
    if (sheep_count_of(slot.counts, kind) == 0 && sheep_kinds_with(slot.counts, SHEEP_TRIPLE) == 0)
        matches->choices[matches->count++].slot = slot;
}

/* Tries each choice of as many cards of the kind as its triple lacks. */
static void match_kind(const struct reach *reach, int kind, struct sheep_matches *matches)
{
    const int lacking = SHEEP_TRIPLE - sheep_count_of(reach->position->slot.counts, kind);
    uint64_t untried[SHEEP_TRIPLE] = {reach->of_kind[kind]};
    uint64_t taken[SHEEP_TRIPLE] = {0};
    if (lacking > reach->room || count_bits(untried[0]) < lacking)
        return;
    for (int chosen = 0; chosen >= 0 && matches->count < SHEEP_MAX_MATCHES;) {
        if (untried[chosen] == 0) {
            chosen--;
            continue;
        }
        matches->steps++;
        const uint64_t with_next = taken[chosen] | reach->needs[lowest_bit(untried[chosen])];
        untried[chosen] &= untried[chosen] - 1;
        const int still_lacking = lacking - chosen - 1;
        if (count_bits(with_next) + still_lacking > reach->room)
            continue;
        if (still_lacking == 0) {
            add_match(reach, kind, with_next, matches);
        } else {
            chosen++;
            untried[chosen] = untried[chosen - 1];
            taken[chosen] = with_next;
        }
    }
}

/*
 * Returns whether every card that may be of this kind is free. If they all are, a triple of the
 * kind can be taken at once without losing any win.
 */
static bool all_lie_free(const struct reach *reach, int kind)
{
    FOR_EACH_CARD (card, &reach->position->left) {
        const int face = reach->problem->kinds[card];
        if ((face == kind || face == SHEEP_UNSEEN) &&
            (!cardset_has(&reach->position->free, card) || is_asleep(reach, card)))
            return false;
    }
    return true;
}

void sheep_find_matches(const struct sheep_problem *problem, const struct sheep_position *position,
                        struct sheep_matches *matches)
{
    struct reach reach = {.problem = problem,
                          .position = position,
                          .room = problem->places - position->slot.count,
                          .triples =
                              problem->last_waking > 0 ? triples_gone(problem, position) : 0};
    matches->count = 0;
    matches->complete = true;
    matches->steps = 0;
    find_reach(&reach, matches);
    for (int kind = 0; kind < SHEEP_KINDS; kind++) {
        const int first = matches->count;
        match_kind(&reach, kind, matches);
        if (matches->count > first && (reach.of_kind[kind] & reach.covered) == 0 &&
            all_lie_free(&reach, kind)) {
            matches->choices[0] = matches->choices[first];
            matches->count = 1;
            matches->complete = true;
            return;
        }
    }
    if (matches->count == SHEEP_MAX_MATCHES)
        matches->complete = false;
}
