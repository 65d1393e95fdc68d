/*
 * These are the rules of Sheep. A free card is taken from the pile into the slot, where three of a
 * kind clear as a triple. Each prop works once a game. Setting aside and reviving move cards from
 * the slot to the shelf, from which they can be taken again.
 */
#ifndef ENGINE_SHEEP_RULES_RULES_H
#define ENGINE_SHEEP_RULES_RULES_H

#include "engine/outcome.h"
#include "engine/sheep/rules/pile.h"

enum sheep_prop { SHEEP_ASIDE, SHEEP_SHUFFLE, SHEEP_REVIVE, SHEEP_PROP_COUNT };

enum {
    SHEEP_SHELF_PLACES = 3,
    SHEEP_SHELF_DEPTH = 2, /* A place holds one card from setting aside and one from reviving. */
    SHEEP_MAX_STEPS = SHEEP_MAX_CARDS + SHEEP_SHELF_PLACES * SHEEP_SHELF_DEPTH + SHEEP_PROP_COUNT,
};

/* The hand holds the cards in the slot and on the shelf, and records which props are used. */
struct sheep_hand {
    int16_t slot[SHEEP_SLOT_SIZE];
    int16_t shelf[SHEEP_SHELF_PLACES][SHEEP_SHELF_DEPTH];
    uint8_t slot_count;
    uint8_t shelf_count[SHEEP_SHELF_PLACES];
    bool used[SHEEP_PROP_COUNT];
};

struct sheep_step {
    struct sheep_hand before;
    int16_t lifted; /* This card left the pile. It is NO_CARD if none did. */
};

/*
 * Read the fields freely, but change them only through the functions below. A game can be copied by
 * assignment.
 */
struct sheep {
    struct sheep_pile pile; /* The pile keeps every card, even if taken, with its present face. */
    struct sheep_limits limits;
    bool in_pile[SHEEP_MAX_CARDS];
    /* Each card has this many cards of the pile lying on it. */
    int16_t covered_by[SHEEP_MAX_CARDS];
    int pile_count;
    struct sheep_hand hand;
    enum state state;
    uint8_t dealt_kinds[SHEEP_MAX_CARDS];
    int step_count;
    struct sheep_step steps[SHEEP_MAX_STEPS];
};

void sheep_init(struct sheep *sheep, const struct sheep_pile *pile);

/* Applies the limits. Call it before any move. */
void sheep_limit(struct sheep *sheep, const struct sheep_limits *limits);

static inline int sheep_places(const struct sheep *sheep)
{
    return SHEEP_SLOT_SIZE - sheep->limits.closed_places;
}

enum sheep_region { IN_PILE, ON_SHELF, IN_SLOT, GONE };

struct sheep_spot {
    uint8_t region; /* The region is an enum sheep_region. */
    uint8_t index;  /* The index is a place on the shelf or in the slot. */
};

struct sheep_spot sheep_spot_of(const struct sheep *sheep, int card);

/* Returns how many more triples must go before the card wakes. */
int sheep_sleep_left(const struct sheep *sheep, int card);

/* A card is free if it is uncovered and awake in the pile, or on top of a place on the shelf. */
bool sheep_is_free(const struct sheep *sheep, int card);

/* A face shows if its card is in the pile with its middle unit bare, or is free on the shelf. */
bool sheep_face_shows(const struct sheep *sheep, int card);

/* Counts the cards in the pile and on the shelf. */
int sheep_cards_left(const struct sheep *sheep);

/* Counts the cards that have gone in triples. */
int sheep_cards_cleared(const struct sheep *sheep);

enum refusal sheep_take(struct sheep *sheep, int card);

/* Returns ACCEPTED if the prop could be used now, or else the reason why not. */
enum refusal sheep_check_prop(const struct sheep *sheep, enum sheep_prop prop);
enum refusal sheep_set_aside(struct sheep *sheep);
enum refusal sheep_revive(struct sheep *sheep);

/* `kinds` has an entry for each card dealt, and may only reorder the faces in the pile. */
enum refusal sheep_shuffle(struct sheep *sheep, const uint8_t *kinds);

/* Takes back the last accepted move, which must exist. */
void sheep_undo(struct sheep *sheep);

#endif
