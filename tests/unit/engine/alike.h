/* Whether two games are the same, field by field and so without trusting the game file. */
#ifndef TESTS_UNIT_ENGINE_ALIKE_H
#define TESTS_UNIT_ENGINE_ALIKE_H

#include "engine/game.h"

#include <string.h>

static inline bool same_bytes(const void *a, const void *b, int count, size_t size)
{
    return memcmp(a, b, (size_t)count * size) == 0;
}

static inline bool same_board(const struct setup *a, const struct setup *b)
{
    if (a->deal.kind != b->deal.kind || a->dealt != b->dealt)
        return false;
    if (a->deal.kind == GAME_SHEEP)
        return a->sheep.pile.count == b->sheep.pile.count &&
               same_bytes(a->sheep.pile.cards, b->sheep.pile.cards, a->sheep.pile.count,
                          sizeof *a->sheep.pile.cards);
    const struct seek_grid grid = a->deal.seek.grid;
    return grid.width == b->deal.seek.grid.width && grid.height == b->deal.seek.grid.height &&
           (!a->dealt ||
            same_bytes(a->seek.board.hides, b->seek.board.hides, seek_tile_count(grid), 1));
}

static inline bool same_setup(const struct setup *a, const struct setup *b)
{
    if (!same_board(a, b) || a->deal.seeded != b->deal.seeded || a->deal.seed != b->deal.seed ||
        a->deal.mode != b->deal.mode)
        return false;
    if (a->deal.kind == GAME_SHEEP)
        return a->deal.sheep.level == b->deal.sheep.level &&
               a->sheep.solution.length == b->sheep.solution.length &&
               same_bytes(a->sheep.solution.cards, b->sheep.solution.cards,
                          a->sheep.solution.length, sizeof *a->sheep.solution.cards);
    return a->deal.seek.start == b->deal.seek.start && a->seek.first == b->seek.first &&
           a->deal.seek.operators.least == b->deal.seek.operators.least &&
           a->deal.seek.operators.most == b->deal.seek.operators.most;
}

static inline bool same_hand(const struct sheep_hand *a, const struct sheep_hand *b)
{
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        if (a->shelf_count[place] != b->shelf_count[place] ||
            !same_bytes(a->shelf[place], b->shelf[place], a->shelf_count[place], sizeof(int16_t)))
            return false;
    return a->slot_count == b->slot_count &&
           same_bytes(a->slot, b->slot, a->slot_count, sizeof *a->slot) &&
           same_bytes(a->used, b->used, SHEEP_PROP_COUNT, sizeof *a->used);
}

/* What undo restores. */
static inline bool same_position(const struct game *a, const struct game *b)
{
    if (game_state(a) != game_state(b))
        return false;
    if (a->setup.deal.kind == GAME_SEEK)
        return same_bytes(a->seek.marks, b->seek.marks, seek_tile_count(a->setup.deal.seek.grid),
                          1);
    const struct sheep *x = &a->sheep;
    const struct sheep *y = &b->sheep;
    const int cards = x->pile.count;
    return same_bytes(x->pile.cards, y->pile.cards, cards, sizeof *x->pile.cards) &&
           same_bytes(x->in_pile, y->in_pile, cards, sizeof *x->in_pile) &&
           same_bytes(x->covered_by, y->covered_by, cards, sizeof *x->covered_by) &&
           same_hand(&x->hand, &y->hand);
}

/* Whether `whole` made all the moves of `part` first, and at the same times. */
static inline bool begins_with(const struct game *whole, const struct game *part)
{
    for (int i = 0; i < part->move_count && i < whole->move_count; i++)
        if (whole->log[i].kind != part->log[i].kind ||
            whole->log[i].time_ms != part->log[i].time_ms)
            return false;
    return part->move_count <= whole->move_count;
}

static inline bool same_game(const struct game *a, const struct game *b)
{
    return same_setup(&a->setup, &b->setup) && same_position(a, b) && begins_with(a, b) &&
           a->move_count == b->move_count && a->applied == b->applied &&
           a->redoable == b->redoable && a->id == b->id && a->assisted == b->assisted &&
           a->came_ended == b->came_ended && a->first_end == b->first_end &&
           (a->id == 0 || a->setup.deal.origin == b->setup.deal.origin);
}

#endif
