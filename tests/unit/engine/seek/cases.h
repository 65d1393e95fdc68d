/* What some numbers prove together, found by trying every way to fill the tiles around them. */
#ifndef TESTS_UNIT_ENGINE_SEEK_CASES_H
#define TESTS_UNIT_ENGINE_SEEK_CASES_H

#include "unit/engine/seek/oracle.h"

enum { CASES_MAX_TILES = 64 };

/* Bit i of a set stands for tiles[i]. */
struct cases {
    int tiles[CASES_MAX_TILES], count;
    uint64_t can_hide, can_be_safe;
};

static inline uint64_t cases_add_tiles(struct cases *cases, const struct pencil *pencil, int number)
{
    const struct seek_neighbours unknown = region(pencil, number, number, true);
    uint64_t set = 0;
    for (int i = 0; i < unknown.count; i++) {
        int at = 0;
        while (at < cases->count && cases->tiles[at] != unknown.tiles[i])
            at++;
        if (at == CASES_MAX_TILES)
            abort();
        cases->count = larger(cases->count, at + 1);
        cases->tiles[at] = unknown.tiles[i];
        set |= (uint64_t)1 << at;
    }
    return set;
}

static inline struct cases try_every_case(const struct pencil *pencil, const int *numbers,
                                          int count)
{
    struct cases cases = {0};
    uint64_t around[CASES_MAX_TILES];
    int needs[CASES_MAX_TILES];
    for (int i = 0; i < count; i++) {
        around[i] = cases_add_tiles(&cases, pencil, numbers[i]);
        needs[i] = still_needs(pencil, numbers[i]);
    }
    /* Depth first. Each entry has decided the tiles before `depth`. */
    struct partial {
        uint64_t operators;
        int depth;
    } stack[CASES_MAX_TILES + 1] = {{0}};
    for (int size = 1; size > 0;) {
        const struct partial top = stack[--size];
        bool possible = true;
        for (int i = 0; i < count; i++) {
            const int lacks = needs[i] - __builtin_popcountll(around[i] & top.operators);
            possible &= lacks >= 0 && lacks <= __builtin_popcountll(around[i] >> top.depth);
        }
        if (possible && top.depth == cases.count) {
            cases.can_hide |= top.operators;
            cases.can_be_safe |= ~top.operators;
        } else if (possible) {
            stack[size++] = (struct partial){top.operators, top.depth + 1};
            stack[size++] =
                (struct partial){top.operators | (uint64_t)1 << top.depth, top.depth + 1};
        }
    }
    return cases;
}

/* Marks in `to` what the numbers prove from the marks in `from`. False if that is nothing. */
static inline bool mark_cases(const struct pencil *from, const int *numbers, int count,
                              struct pencil *to)
{
    const struct cases cases = try_every_case(from, numbers, count);
    bool marked = false;
    for (int i = 0; i < cases.count; i++) {
        if ((cases.can_hide ^ cases.can_be_safe) >> i & 1) {
            to->known[cases.tiles[i]] = marked = true;
            to->hides[cases.tiles[i]] = cases.can_hide >> i & 1;
        }
    }
    return marked;
}

/* Turns all that one number at a time can prove safe, and returns how many safe tiles are left. */
static inline int play_single_numbers(struct pencil *pencil, const struct seek_board *board)
{
    int left = 0;
    for (bool progress = true; progress;) {
        progress = false;
        left = 0;
        for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
            left += !pencil->known[tile] && !board->hides[tile];
            if (pencil->known[tile] && !pencil->hides[tile]) {
                show(&pencil->sight, board, tile);
                progress |= compare_numbers(pencil, tile, tile);
            }
        }
    }
    return left;
}

#endif
