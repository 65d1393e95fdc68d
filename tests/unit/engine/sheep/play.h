/* Piles and players for the tests and benchmarks of Sheep, which lean on nothing but the rules. */
#ifndef TESTS_UNIT_ENGINE_SHEEP_PLAY_H
#define TESTS_UNIT_ENGINE_SHEEP_PLAY_H

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/rules/rules.h"

static inline void add_card(struct sheep_pile *pile, int x, int y, int kind)
{
    pile->cards[pile->count++] = (struct sheep_card){(uint8_t)x, (uint8_t)y, (uint8_t)kind};
}

/* Gives the cards whole triples of each kind in turn, and mixes them through the pile. */
static inline void mix_faces(struct sheep_pile *pile, int kinds, struct random *random)
{
    uint8_t faces[SHEEP_MAX_CARDS];
    for (int card = 0; card < pile->count; card++)
        faces[card] = (uint8_t)(card / SHEEP_TRIPLE % kinds);
    random_shuffle(random, faces, pile->count, sizeof *faces);
    for (int card = 0; card < pile->count; card++)
        pile->cards[card].kind = faces[card];
}

/* The smaller the side of the square, the deeper the pile. Cards may coincide. */
static inline struct sheep_pile random_pile(int count, int kinds, int side, struct random *random)
{
    struct sheep_pile pile = {0};
    while (pile.count < count) {
        const int x = random_below(random, side);
        add_card(&pile, x, random_below(random, side), 0);
    }
    mix_faces(&pile, kinds, random);
    return pile;
}

/* NO_CARD if none is free. */
static inline int random_free_card(const struct sheep *sheep, struct random *random)
{
    int chosen = NO_CARD;
    for (int card = 0, seen = 0; card < sheep->pile.count; card++)
        if (sheep_is_free(sheep, card) && random_below(random, ++seen) == 0)
            chosen = card;
    return chosen;
}

static inline bool line_wins(const struct sheep *start, const struct sheep_line *line)
{
    struct sheep sheep = *start;
    for (int i = 0; i < line->length; i++)
        if (sheep_take(&sheep, line->cards[i]) != ACCEPTED)
            return false;
    return sheep.state == STATE_WON;
}

/* A second opinion on the engine's careless player. Its ties are drawn among kinds first. */
static inline int careless_card(const struct sheep *sheep, struct random *random)
{
    int held[SHEEP_KINDS] = {0};
    int free_count[SHEEP_KINDS] = {0};
    int free_card[SHEEP_KINDS] = {0};
    for (int i = 0; i < sheep->hand.slot_count; i++)
        held[sheep->pile.cards[sheep->hand.slot[i]].kind]++;
    for (int card = 0; card < sheep->pile.count; card++) {
        const int kind = sheep->pile.cards[card].kind;
        if (sheep_is_free(sheep, card) && random_below(random, ++free_count[kind]) == 0)
            free_card[kind] = card;
    }
    int chosen = NO_CARD;
    for (int kind = 0, best = 0; kind < SHEEP_KINDS; kind++) {
        const int rank = 10 * smaller(held[kind] + free_count[kind], SHEEP_TRIPLE) + held[kind];
        const int score = 1000 * rank + random_below(random, 1000);
        if (free_count[kind] > 0 && score > best) {
            best = score;
            chosen = free_card[kind];
        }
    }
    return chosen;
}

static inline int careless_wins(const struct sheep *start, int games, struct random *random)
{
    int wins = 0;
    for (int game = 0; game < games; game++) {
        struct sheep sheep = *start;
        while (sheep.state == STATE_PLAYING)
            sheep_take(&sheep, careless_card(&sheep, random));
        wins += sheep.state == STATE_WON;
    }
    return wins;
}

#endif
