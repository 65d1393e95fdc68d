#include "engine/sheep/rules/rules.h"

#include "engine/basics.h"

#include <string.h>

static void set_in_pile(struct sheep *sheep, int card, bool present)
{
    const int change = present ? 1 : -1;
    sheep->in_pile[card] = present;
    sheep->pile_count += change;
    for (int below = 0; below < card; below++)
        if (sheep_overlap(sheep->pile.cards[card], sheep->pile.cards[below]))
            sheep->covered_by[below] = (int16_t)(sheep->covered_by[below] + change);
}

void sheep_init(struct sheep *sheep, const struct sheep_pile *pile)
{
    /* The steps are not zeroed: they are most of the size, and are written before being read. */
    memset(sheep, 0, offsetof(struct sheep, steps));
    sheep->pile = *pile;
    for (int card = 0; card < pile->count; card++) {
        sheep->dealt_kinds[card] = pile->cards[card].kind;
        set_in_pile(sheep, card, true);
    }
}

struct sheep_spot sheep_spot_of(const struct sheep *sheep, int card)
{
    const struct sheep_hand *hand = &sheep->hand;
    if (sheep->in_pile[card])
        return (struct sheep_spot){IN_PILE, 0};
    for (int index = 0; index < hand->slot_count; index++)
        if (hand->slot[index] == card)
            return (struct sheep_spot){IN_SLOT, (uint8_t)index};
    for (int index = 0; index < SHEEP_SHELF_PLACES; index++)
        for (int depth = 0; depth < hand->shelf_count[index]; depth++)
            if (hand->shelf[index][depth] == card)
                return (struct sheep_spot){ON_SHELF, (uint8_t)index};
    return (struct sheep_spot){GONE, 0};
}

int sheep_sleep_left(const struct sheep *sheep, int card)
{
    const int sleeps = sheep->limits.sleeps[card];
    return sleeps == 0 ? 0 : larger(sleeps - sheep_cards_cleared(sheep) / SHEEP_TRIPLE, 0);
}

bool sheep_is_free(const struct sheep *sheep, int card)
{
    if (sheep->in_pile[card])
        return sheep->covered_by[card] == 0 && sheep_sleep_left(sheep, card) == 0;
    const struct sheep_hand *hand = &sheep->hand;
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    return spot.region == ON_SHELF &&
           hand->shelf[spot.index][hand->shelf_count[spot.index] - 1] == card;
}

bool sheep_face_shows(const struct sheep *sheep, int card)
{
    if (!sheep->in_pile[card])
        return sheep_is_free(sheep, card);
    for (int above = card + 1; above < sheep->pile.count; above++)
        if (sheep->in_pile[above] &&
            sheep_hides_face(sheep->pile.cards[above], sheep->pile.cards[card]))
            return false;
    return true;
}

int sheep_cards_left(const struct sheep *sheep)
{
    int left = sheep->pile_count;
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        left += sheep->hand.shelf_count[place];
    return left;
}

int sheep_cards_cleared(const struct sheep *sheep)
{
    return sheep->pile.count - sheep_cards_left(sheep) - sheep->hand.slot_count;
}

/* Returns where a card enters the slot: after the last card of its kind, or else at the end. */
static int slot_index(const struct sheep *sheep, int kind)
{
    const struct sheep_hand *hand = &sheep->hand;
    for (int index = hand->slot_count; index > 0; index--)
        if (sheep->pile.cards[hand->slot[index - 1]].kind == kind)
            return index;
    return hand->slot_count;
}

static void remove_from_slot(struct sheep_hand *hand, int first, int count)
{
    hand->slot_count = (uint8_t)(hand->slot_count - count);
    for (int index = first; index < hand->slot_count; index++)
        hand->slot[index] = hand->slot[index + count];
}

static void enter_slot(struct sheep *sheep, int card)
{
    struct sheep_hand *hand = &sheep->hand;
    const int kind = sheep->pile.cards[card].kind;
    const int index = slot_index(sheep, kind);
    for (int later = hand->slot_count++; later > index; later--)
        hand->slot[later] = hand->slot[later - 1];
    hand->slot[index] = (int16_t)card;

    /* Cards of a kind always stand together. */
    const int first = index - (SHEEP_TRIPLE - 1);
    if (first >= 0 && sheep->pile.cards[hand->slot[first]].kind == kind)
        remove_from_slot(hand, first, SHEEP_TRIPLE);
}

static void begin_step(struct sheep *sheep, int lifted)
{
    sheep->steps[sheep->step_count++] = (struct sheep_step){sheep->hand, (int16_t)lifted};
}

static bool has_free_card(const struct sheep *sheep)
{
    for (int card = sheep->pile.count - 1; card >= 0; card--)
        if (sheep->in_pile[card] && sheep_is_free(sheep, card))
            return true;
    return sheep_cards_left(sheep) > sheep->pile_count;
}

static void update_state(struct sheep *sheep)
{
    if (sheep_cards_cleared(sheep) == sheep->pile.count)
        sheep->state = STATE_WON;
    else
        sheep->state = sheep->hand.slot_count < sheep_places(sheep) && has_free_card(sheep)
                           ? STATE_PLAYING
                           : STATE_LOST;
}

void sheep_limit(struct sheep *sheep, const struct sheep_limits *limits)
{
    sheep->limits = *limits;
    update_state(sheep);
}

enum refusal sheep_take(struct sheep *sheep, int card)
{
    if (sheep->state != STATE_PLAYING)
        return REFUSED_OVER;
    if (card < 0 || card >= sheep->pile.count)
        return REFUSED_NO_CARD;
    const struct sheep_spot spot = sheep_spot_of(sheep, card);
    if (sheep_sleep_left(sheep, card) > 0)
        return REFUSED_ASLEEP;
    if (!sheep_is_free(sheep, card))
        return spot.region <= ON_SHELF ? REFUSED_COVERED : REFUSED_TAKEN;

    begin_step(sheep, spot.region == IN_PILE ? card : NO_CARD);
    if (spot.region == IN_PILE)
        set_in_pile(sheep, card, false);
    else
        sheep->hand.shelf_count[spot.index]--;
    enter_slot(sheep, card);
    update_state(sheep);
    return ACCEPTED;
}

enum refusal sheep_check_prop(const struct sheep *sheep, enum sheep_prop prop)
{
    if (sheep->limits.no_props)
        return REFUSED_NO_PROPS;
    if (sheep->hand.used[prop])
        return REFUSED_PROP_USED;
    if (prop == SHEEP_REVIVE)
        return sheep->hand.slot_count == sheep_places(sheep) ? ACCEPTED : REFUSED_SLOT_NOT_FULL;
    if (sheep->state != STATE_PLAYING)
        return REFUSED_OVER;
    if (prop == SHEEP_ASIDE)
        return sheep->hand.slot_count > 0 ? ACCEPTED : REFUSED_SLOT_EMPTY;
    return sheep->pile_count > 0 ? ACCEPTED : REFUSED_PILE_EMPTY;
}

static enum refusal shelve(struct sheep *sheep, enum sheep_prop prop)
{
    const enum refusal refusal = sheep_check_prop(sheep, prop);
    if (refusal != ACCEPTED)
        return refusal;
    begin_step(sheep, NO_CARD);
    struct sheep_hand *hand = &sheep->hand;
    hand->used[prop] = true;
    const int count = smaller(hand->slot_count, SHEEP_SHELF_PLACES);
    for (int place = 0; place < count; place++)
        hand->shelf[place][hand->shelf_count[place]++] = hand->slot[place];
    remove_from_slot(hand, 0, count);
    update_state(sheep);
    return ACCEPTED;
}

enum refusal sheep_set_aside(struct sheep *sheep)
{
    return shelve(sheep, SHEEP_ASIDE);
}

enum refusal sheep_revive(struct sheep *sheep)
{
    return shelve(sheep, SHEEP_REVIVE);
}

static bool only_reorders_pile(const struct sheep *sheep, const uint8_t *kinds)
{
    int surplus[SHEEP_KINDS] = {0};
    for (int card = 0; card < sheep->pile.count; card++) {
        const int kind = sheep->pile.cards[card].kind;
        if (kinds[card] >= SHEEP_KINDS || (!sheep->in_pile[card] && kinds[card] != kind))
            return false;
        surplus[kinds[card]]++;
        surplus[kind]--;
    }
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        if (surplus[kind] != 0)
            return false;
    return true;
}

static void set_kinds(struct sheep *sheep, const uint8_t *kinds)
{
    for (int card = 0; card < sheep->pile.count; card++)
        sheep->pile.cards[card].kind = kinds[card];
}

enum refusal sheep_shuffle(struct sheep *sheep, const uint8_t *kinds)
{
    const enum refusal refusal = sheep_check_prop(sheep, SHEEP_SHUFFLE);
    if (refusal != ACCEPTED)
        return refusal;
    if (!only_reorders_pile(sheep, kinds))
        return REFUSED_OTHER_FACES;
    begin_step(sheep, NO_CARD);
    sheep->hand.used[SHEEP_SHUFFLE] = true;
    set_kinds(sheep, kinds);
    return ACCEPTED;
}

void sheep_undo(struct sheep *sheep)
{
    const struct sheep_step *step = &sheep->steps[--sheep->step_count];
    if (step->lifted != NO_CARD)
        set_in_pile(sheep, step->lifted, true);
    if (step->before.used[SHEEP_SHUFFLE] != sheep->hand.used[SHEEP_SHUFFLE])
        set_kinds(sheep, sheep->dealt_kinds);
    sheep->hand = step->before;
    update_state(sheep);
}
