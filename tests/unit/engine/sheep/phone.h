/*
 * Piles of the phone game's size: 264 cards of 15 kinds, shuffled at random over 24 layers on a
 * lattice of 2 units, 13 by 17 points, with two blind stacks of 11. Not all can be won.
 */
#ifndef TESTS_UNIT_ENGINE_SHEEP_PHONE_H
#define TESTS_UNIT_ENGINE_SHEEP_PHONE_H

#include "unit/engine/sheep/play.h"

enum {
    PHONE_CARDS = 264,
    PHONE_LAYERS = 24,
    PHONE_COLUMNS = 13,
    PHONE_ROWS = 15, /* above the blind stacks */
    PHONE_BLIND = 11,
};

/* A run of layers, kept `margin` points in from the edge. The tighter, the fewer cards are free. */
struct phone_storey {
    int layers, cards, margin;
};

struct phone_shape {
    const char *name;
    struct phone_storey lower, upper;
};

static const struct phone_shape phone_shapes[] = {
    {"loose", {12, 122, 0}, {12, 120, 0}}, {"tight", {12, 122, 2}, {12, 120, 2}},
    {"spire", {6, 170, 0}, {18, 72, 5}},   {"mesa", {4, 102, 0}, {20, 140, 4}},
    {"funnel", {16, 96, 4}, {8, 146, 0}},  {"stalk", {18, 72, 5}, {6, 170, 0}},
    {"pillar", {20, 140, 4}, {4, 102, 0}},
};

/* Adds about `count` cards, mirrored left to right, on every second point of the lattice. */
static inline void add_phone_layer(struct sheep_pile *pile, int count, int margin, int layer,
                                   struct random *random)
{
    struct sheep_card points[PHONE_COLUMNS * PHONE_ROWS];
    int point_count = 0;
    for (int column = margin + layer % 2; column <= PHONE_COLUMNS / 2; column += 2)
        for (int row = margin + layer % 2; row < PHONE_ROWS - margin; row += 2)
            points[point_count++] =
                (struct sheep_card){(uint8_t)(2 * column), (uint8_t)(2 * row), 0};
    random_shuffle(random, points, point_count, sizeof *points);
    const int goal = pile->count + count;
    for (int i = 0; i < point_count && pile->count < goal; i++) {
        const int mirrored = 2 * (PHONE_COLUMNS - 1) - points[i].x;
        add_card(pile, points[i].x, points[i].y, 0);
        if (mirrored != points[i].x && pile->count < PHONE_CARDS)
            add_card(pile, mirrored, points[i].y, 0);
    }
}

/* Builds up until the pile has `goal` cards. */
static inline void add_phone_storey(struct sheep_pile *pile, struct phone_storey storey, int goal,
                                    struct random *random)
{
    for (int layer = 0; pile->count < goal; layer++) {
        const int to_come = larger(storey.layers - layer, 1);
        const int share = (goal - pile->count + to_come - 1) / to_come;
        add_phone_layer(pile, share, storey.margin, layer, random);
    }
}

static inline struct sheep_pile phone_pile(const struct phone_shape *shape, uint64_t seed)
{
    struct random random = random_from(seed);
    struct sheep_pile pile = {0};
    for (int x = 0; x < PHONE_BLIND; x++) {
        add_card(&pile, x, 2 * (PHONE_ROWS + 1), 0);
        add_card(&pile, 2 * (PHONE_COLUMNS - 1) - x, 2 * (PHONE_ROWS + 1), 0);
    }
    add_phone_storey(&pile, shape->lower, pile.count + shape->lower.cards, &random);
    add_phone_storey(&pile, shape->upper, PHONE_CARDS, &random);
    mix_faces(&pile, 15, &random);
    return pile;
}

#endif
