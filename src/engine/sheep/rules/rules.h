/* A game of Sheep in play: taking cards, the props, and taking moves back. */
#ifndef ENGINE_SHEEP_RULES_RULES_H
#define ENGINE_SHEEP_RULES_RULES_H

#include "engine/outcome.h"
#include "engine/sheep/rules/pile.h"

enum sheep_prop { SHEEP_ASIDE, SHEEP_SHUFFLE, SHEEP_REVIVE, SHEEP_PROP_COUNT };

enum {
    SHEEP_SHELF_PLACES = 3,
    SHEEP_SHELF_DEPTH = 2, /* one card from setting aside, one from reviving */
    SHEEP_MAX_STEPS = SHEEP_MAX_CARDS + SHEEP_SHELF_PLACES * SHEEP_SHELF_DEPTH + SHEEP_PROP_COUNT,
};

/* Everything that lies off the pile. */
struct sheep_hand {
    int16_t slot[SHEEP_SLOT_SIZE];
    int16_t shelf[SHEEP_SHELF_PLACES][SHEEP_SHELF_DEPTH];
    uint8_t slot_count;
    uint8_t shelf_count[SHEEP_SHELF_PLACES];
    bool used[SHEEP_PROP_COUNT];
};

struct sheep_step {
    struct sheep_hand before;
    int16_t lifted; /* the card that left the pile, or NO_CARD */
};

/* Read the fields freely; change them only through the functions below. It copies by assignment. */
struct sheep {
    struct sheep_pile pile; /* every card, gone or not, with the face that it has now */
    struct sheep_limits limits;
    bool in_pile[SHEEP_MAX_CARDS];
    int16_t covered_by[SHEEP_MAX_CARDS]; /* how many cards of the pile lie on each */
    int pile_count;
    struct sheep_hand hand;
    enum state state;
    uint8_t dealt_kinds[SHEEP_MAX_CARDS];
    int step_count;
    struct sheep_step steps[SHEEP_MAX_STEPS];
};

void sheep_init(struct sheep *sheep, const struct sheep_pile *pile);

/* Before any move. */
void sheep_limit(struct sheep *sheep, const struct sheep_limits *limits);

static inline int sheep_places(const struct sheep *sheep)
{
    return SHEEP_SLOT_SIZE - sheep->limits.closed_places;
}

enum sheep_region { IN_PILE, ON_SHELF, IN_SLOT, GONE };

struct sheep_spot {
    uint8_t region; /* an enum sheep_region */
    uint8_t index;  /* on the shelf or in the slot */
};

struct sheep_spot sheep_spot_of(const struct sheep *sheep, int card);

/* How many more triples must go before the card wakes. */
int sheep_sleep_left(const struct sheep *sheep, int card);

/* Uncovered and awake in the pile, or on top of a place on the shelf. */
bool sheep_is_free(const struct sheep *sheep, int card);

/* In the pile with no card on its middle unit, or free on the shelf. */
bool sheep_face_shows(const struct sheep *sheep, int card);

/* In the pile and on the shelf. */
int sheep_cards_left(const struct sheep *sheep);

/* Gone in triples. */
int sheep_cards_cleared(const struct sheep *sheep);

enum refusal sheep_take(struct sheep *sheep, int card);

/* Whether the prop could be used now. */
enum refusal sheep_check_prop(const struct sheep *sheep, enum sheep_prop prop);
enum refusal sheep_set_aside(struct sheep *sheep);
enum refusal sheep_revive(struct sheep *sheep);

/* `kinds` has an entry for each card dealt, and may only reorder the faces in the pile. */
enum refusal sheep_shuffle(struct sheep *sheep, const uint8_t *kinds);

/* Takes back the last accepted move, which must exist. */
void sheep_undo(struct sheep *sheep);

#endif
