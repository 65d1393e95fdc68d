/*
 * A careful player for measuring deals, which takes no part in choosing them and shares only the
 * rules with the engine. Before every move it searches a beam of single cards, breaking ties at
 * random. It knows a card once a unit of it shows, and a face once the middle unit does.
 */
#ifndef TESTS_BENCH_SHEEP_PLAYER_H
#define TESTS_BENCH_SHEEP_PLAYER_H

#include "unit/engine/sheep/play.h"

#include <string.h>

/* The size of its beam, and what it gains for a pair and for each card that a move lies on. */
struct player_style {
    int width, depth, per_pair, per_card_under;
};

enum { PLAYER_WIDEST = 64, PLAYER_MOST_SEEN = 128, PLAYER_NO_FACE = SHEEP_KINDS };

struct seen_set {
    uint64_t low, high;
};

/* The cards in sight, from the top down. */
struct player_view {
    int count;
    int numbers[PLAYER_MOST_SEEN];
    int kinds[PLAYER_MOST_SEEN];
    int lies_on[PLAYER_MOST_SEEN]; /* how many cards in sight */
    struct seen_set above[PLAYER_MOST_SEEN];
};

struct player_node {
    struct seen_set taken;
    uint8_t held[PLAYER_NO_FACE + 1];
    int slot_count;
    int gain;  /* from the moves so far */
    int score; /* the gain, less a charge for the slot, with luck */
    int first; /* move */
};

/* The best first. */
struct player_beam {
    const struct player_style *style;
    int count;
    struct player_node nodes[PLAYER_WIDEST];
};

static inline struct seen_set seen_with(struct seen_set set, int card)
{
    *(card < 64 ? &set.low : &set.high) |= (uint64_t)1 << card % 64;
    return set;
}

static inline bool seen_within(struct seen_set part, struct seen_set whole)
{
    return ((part.low & ~whole.low) | (part.high & ~whole.high)) == 0;
}

static inline void player_look(const struct sheep *sheep, struct player_view *view)
{
    uint64_t drawn[SHEEP_TABLE_HEIGHT] = {0};
    memset(view, 0, sizeof *view);
    for (int number = sheep->pile.count - 1; number >= 0; number--) {
        const struct sheep_card card = sheep->pile.cards[number];
        const uint64_t columns = (uint64_t)7 << card.x;
        uint64_t *rows = &drawn[card.y];
        if (!sheep->in_pile[number] || (rows[0] & rows[1] & rows[2] & columns) == columns)
            continue;
        if (view->count == PLAYER_MOST_SEEN)
            return;
        const int seen = view->count++;
        view->numbers[seen] = number;
        view->kinds[seen] = rows[1] >> (card.x + 1) & 1 ? PLAYER_NO_FACE : card.kind;
        for (int upper = 0; upper < seen; upper++)
            if (sheep_overlap(sheep->pile.cards[view->numbers[upper]], card)) {
                view->above[seen] = seen_with(view->above[seen], upper);
                view->lies_on[upper]++;
            }
        for (int row = 0; row < SHEEP_CARD_SIDE; row++)
            rows[row] |= columns;
    }
}

static inline void player_keep(struct player_beam *beam, const struct player_node *node)
{
    if (beam->count == beam->style->width &&
        node->score <= beam->nodes[beam->style->width - 1].score)
        return;
    for (int i = 0; i < beam->count; i++)
        if (memcmp(&beam->nodes[i].taken, &node->taken, sizeof node->taken) == 0)
            return;
    beam->count = smaller(beam->count + 1, beam->style->width);
    int index = beam->count - 1;
    for (; index > 0 && beam->nodes[index - 1].score < node->score; index--)
        beam->nodes[index] = beam->nodes[index - 1];
    beam->nodes[index] = *node;
}

static inline void player_try(const struct player_view *view, struct player_node node, int card,
                              struct player_beam *beam, struct random *random)
{
    enum { PER_TRIPLE = 100, PER_CARD_HELD = 20, LUCK = 8 };
    const int kind = view->kinds[card];
    node.taken = seen_with(node.taken, card);
    node.first = node.first == NO_CARD ? view->numbers[card] : node.first;
    node.gain += beam->style->per_card_under * view->lies_on[card];
    node.slot_count++;
    if (kind != PLAYER_NO_FACE && ++node.held[kind] == 2)
        node.gain += beam->style->per_pair;
    if (node.held[kind] == SHEEP_TRIPLE) {
        node.held[kind] = 0;
        node.slot_count -= SHEEP_TRIPLE;
        node.gain += PER_TRIPLE - beam->style->per_pair;
    }
    node.score = node.gain - PER_CARD_HELD * node.slot_count + random_below(random, LUCK);
    if (node.slot_count < SHEEP_SLOT_SIZE)
        player_keep(beam, &node);
}

/* NO_CARD if every move loses at once. */
static inline int player_choose(const struct player_style *style, const struct sheep *sheep,
                                struct random *random)
{
    struct player_view view;
    player_look(sheep, &view);
    struct player_beam beam = {
        style, 1, {{.slot_count = sheep->hand.slot_count, .first = NO_CARD}}};
    for (int i = 0; i < sheep->hand.slot_count; i++)
        beam.nodes[0].held[sheep->pile.cards[sheep->hand.slot[i]].kind]++;
    for (int depth = 0; depth < style->depth; depth++) {
        struct player_beam next = {.style = style};
        for (const struct player_node *node = beam.nodes; node < beam.nodes + beam.count; node++)
            for (int card = 0; card < view.count; card++)
                if (seen_within(view.above[card], node->taken) &&
                    !seen_within(seen_with((struct seen_set){0}, card), node->taken))
                    player_try(&view, *node, card, &next, random);
        if (next.count == 0)
            break;
        beam = next;
    }
    return beam.nodes[0].first;
}

/* The pile must lie within the table. */
static inline int player_wins(const struct player_style *style, const struct sheep *start,
                              int games, struct random *random)
{
    int wins = 0;
    for (int game = 0; game < games; game++) {
        struct sheep sheep = *start;
        while (sheep_take(&sheep, player_choose(style, &sheep, random)) == ACCEPTED)
            continue;
        wins += sheep.state == STATE_WON;
    }
    return wins;
}

#endif
