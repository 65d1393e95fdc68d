/*
 * A shuffle needs no search. The game is played out with the faces of the pile in a bag: any free
 * card is lifted, and gets a face from the bag that fits the slot.
 */
#include "engine/sheep/solving/advice.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/solving/problem.h"

enum {
    ATTEMPTS = 300,  /* Only an awkward shelf ever needs a second attempt. */
    SPARE_PLACES = 3 /* These places stay empty in the slot, so the player has room to stray. */
};

struct playout {
    struct sheep sheep;
    struct sheep_slot slot;
    uint8_t bag[SHEEP_MAX_CARDS]; /* The bag holds one face for each card in the pile. */
    struct sheep_line line;
    struct random random;
};

static void fill_bag(struct playout *playout)
{
    const struct sheep *sheep = &playout->sheep;
    int count = 0;
    for (int card = 0; card < sheep->pile.count; card++)
        if (sheep->in_pile[card])
            playout->bag[count++] = sheep->pile.cards[card].kind;
    random_shuffle(&playout->random, playout->bag, count, sizeof *playout->bag);
}

/* Returns whether a card of this kind leaves at most `limit` in the slot, or leads to a triple. */
static bool fits(const struct playout *playout, int kind, int limit)
{
    const struct sheep_slot slot = playout->slot;
    const int held = sheep_count_of(slot.counts, kind);
    if (slot.count < limit || held == SHEEP_TRIPLE - 1)
        return true;
    return held == 1 && slot.count < sheep_places(&playout->sheep) - 1 &&
           sheep_kinds_with(slot.counts, 2) == 0;
}

/* Picks a free card of the pile at random, and gives it a face from the bag that fits the slot. */
static int choose_from_pile(struct playout *playout, int limit)
{
    struct sheep *sheep = &playout->sheep;
    int drawn = sheep->pile_count - 1;
    while (drawn >= 0 && !fits(playout, playout->bag[drawn], limit))
        drawn--;
    if (drawn < 0)
        return NO_CARD;
    int chosen = NO_CARD;
    for (int card = 0, seen = 0; card < sheep->pile.count; card++)
        if (sheep->in_pile[card] && sheep_is_free(sheep, card) &&
            random_below(&playout->random, ++seen) == 0)
            chosen = card;
    if (chosen == NO_CARD)
        return NO_CARD;
    sheep->pile.cards[chosen].kind = playout->bag[drawn];
    playout->bag[drawn] = playout->bag[sheep->pile_count - 1];
    return chosen;
}

static int choose_from_shelf(struct playout *playout, int limit)
{
    const struct sheep_hand *hand = &playout->sheep.hand;
    const int first = random_below(&playout->random, SHEEP_SHELF_PLACES);
    for (int i = 0; i < SHEEP_SHELF_PLACES; i++) {
        const int place = (first + i) % SHEEP_SHELF_PLACES;
        if (hand->shelf_count[place] == 0)
            continue;
        const int card = hand->shelf[place][hand->shelf_count[place] - 1];
        if (fits(playout, playout->sheep.pile.cards[card].kind, limit))
            return card;
    }
    return NO_CARD;
}

static int choose(struct playout *playout)
{
    /* The slot may have to fill further, to get at a card that lies under another on the shelf. */
    int card = NO_CARD;
    const int places = sheep_places(&playout->sheep);
    for (int limit = places - SPARE_PLACES; card == NO_CARD && limit < places; limit++) {
        if (random_below(&playout->random, 2) == 0)
            card = choose_from_shelf(playout, limit);
        if (card == NO_CARD)
            card = choose_from_pile(playout, limit);
        if (card == NO_CARD)
            card = choose_from_shelf(playout, limit);
    }
    return card;
}

static bool play_out(struct playout *playout)
{
    struct sheep *sheep = &playout->sheep;
    fill_bag(playout);
    playout->slot = sheep_slot_of(sheep);
    playout->line.length = 0;
    for (int card = choose(playout); card != NO_CARD; card = choose(playout)) {
        sheep_take(sheep, card);
        sheep_slot_add(&playout->slot, sheep->pile.cards[card].kind);
        playout->line.cards[playout->line.length++] = (int16_t)card;
    }
    return sheep->state == STATE_WON;
}

static bool find_faces(struct playout *playout, const struct sheep *sheep, bool set_aside)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        playout->sheep = *sheep;
        if (set_aside && sheep_set_aside(&playout->sheep) != ACCEPTED)
            return false;
        if (play_out(playout))
            return true;
    }
    return false;
}

static void deal_at_random(struct playout *playout, const struct sheep *sheep)
{
    playout->sheep = *sheep;
    fill_bag(playout);
    for (int card = 0, drawn = 0; card < sheep->pile.count; card++)
        if (sheep->in_pile[card])
            playout->sheep.pile.cards[card].kind = playout->bag[drawn++];
}

bool sheep_plan_shuffle(const struct sheep *sheep, uint64_t seed, struct sheep_guide *guide,
                        uint8_t *kinds)
{
    struct playout *playout = allocate(1, sizeof *playout);
    playout->random = random_from(seed);
    const bool may_win = sheep->state == STATE_PLAYING && sheep_comes_in_triples(sheep);
    const bool winnable = may_win && find_faces(playout, sheep, false);
    if (winnable || (may_win && find_faces(playout, sheep, true)))
        guide->latest = playout->line;
    else
        deal_at_random(playout, sheep);
    for (int card = 0; card < sheep->pile.count; card++)
        kinds[card] = playout->sheep.pile.cards[card].kind;
    free(playout);
    return winnable;
}
