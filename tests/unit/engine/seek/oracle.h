/* Slow and obvious answers, which share no reasoning with the engine. */
#ifndef TESTS_UNIT_ENGINE_SEEK_ORACLE_H
#define TESTS_UNIT_ENGINE_SEEK_ORACLE_H

#include "unit/engine/seek/sketch.h"

#include <stdlib.h>

enum { BRUTE_MAX_TILES = 24 };

static inline bool touch(struct seek_grid grid, int a, int b)
{
    return a != b && abs(a % grid.width - b % grid.width) <= 1 &&
           abs(a / grid.width - b / grid.width) <= 1;
}

static inline double choose(int n, int k)
{
    double ways = 1;
    for (int i = 1; i <= k; i++)
        ways = ways * (n - k + i) / i;
    return ways;
}

static inline bool fits(const struct seek_sight *sight, const unsigned *around, unsigned operators)
{
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (sight->numbers[tile] >= 0 &&
            sight->numbers[tile] != __builtin_popcount(operators & around[tile]))
            return false;
    const int total = __builtin_popcount(operators);
    return total >= sight->operators.least && total <= sight->operators.most;
}

/* Tries every board. False if none fits. */
static inline bool brute_odds(const struct seek_sight *sight, double chances[BRUTE_MAX_TILES])
{
    const int tiles = seek_tile_count(sight->grid);
    unsigned around[BRUTE_MAX_TILES] = {0};
    unsigned hidden = 0;
    for (int tile = 0; tile < tiles; tile++) {
        hidden |= (unsigned)(sight->numbers[tile] == SEEK_UNSEEN) << tile;
        for (int other = 0; other < tiles; other++)
            around[tile] |= (unsigned)touch(sight->grid, tile, other) << other;
    }
    double sums[BRUTE_MAX_TILES] = {0};
    double whole = 0;
    unsigned operators = 0;
    do {
        if (fits(sight, around, operators)) {
            const double weight = 1 / choose(tiles - sight->gaps, __builtin_popcount(operators));
            whole += weight;
            for (int tile = 0; tile < tiles; tile++)
                sums[tile] += operators >> tile & 1 ? weight : 0;
        }
        operators = (operators - hidden) & hidden;
    } while (operators != 0);
    for (int tile = 0; tile < BRUTE_MAX_TILES; tile++)
        chances[tile] = whole > 0 ? sums[tile] / whole : 0;
    return whole > 0;
}

/* A person's pencil marks on a sight. */
struct pencil {
    struct seek_sight sight;
    bool known[SEEK_MAX_TILES];
    bool hides[SEEK_MAX_TILES];
};

static inline struct pencil pencil_of(const struct seek_sight *sight)
{
    struct pencil pencil = {.sight = *sight};
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        pencil.known[tile] = sight->numbers[tile] != SEEK_UNSEEN;
    return pencil;
}

static inline int still_needs(const struct pencil *pencil, int number)
{
    const struct seek_neighbours around = seek_neighbours(pencil->sight.grid, number);
    int needs = (int)pencil->sight.numbers[number];
    for (int i = 0; i < around.count; i++)
        needs -= pencil->hides[around.tiles[i]];
    return needs;
}

/* The unknown tiles next to `a` that are, or are not, next to `b`. */
static inline struct seek_neighbours region(const struct pencil *pencil, int a, int b, bool shared)
{
    const struct seek_neighbours around = seek_neighbours(pencil->sight.grid, a);
    struct seek_neighbours found = {0};
    for (int i = 0; i < around.count; i++) {
        const int tile = around.tiles[i];
        if (!pencil->known[tile] && touch(pencil->sight.grid, tile, b) == shared)
            found.tiles[found.count++] = tile;
    }
    return found;
}

/* Marks a region that holds from `least` to `most` operators, if that leaves no doubt. */
static inline bool mark_region(struct pencil *pencil, const struct seek_neighbours *tiles,
                               int least, int most)
{
    if (tiles->count == 0 || (most > 0 && least < tiles->count))
        return false;
    for (int i = 0; i < tiles->count; i++) {
        pencil->known[tiles->tiles[i]] = true;
        pencil->hides[tiles->tiles[i]] = most > 0;
    }
    return true;
}

/* Bounds the operators that two numbers share, and so those that `a` has to itself. */
static inline bool compare_numbers(struct pencil *pencil, int a, int b)
{
    const struct seek_neighbours own = region(pencil, a, b, false);
    const struct seek_neighbours shared = region(pencil, a, b, true);
    const int needs_a = still_needs(pencil, a);
    const int needs_b = still_needs(pencil, b);
    const int least =
        larger(0, larger(needs_a - own.count, needs_b - region(pencil, b, a, false).count));
    const int most = smaller(shared.count, smaller(needs_a, needs_b));
    return mark_region(pencil, &shared, least, most) ||
           mark_region(pencil, &own, needs_a - most, needs_a - least);
}

/* Compares every number with itself and with each one close by. False if nothing came of it. */
static inline bool pencil_pass(struct pencil *pencil)
{
    const struct seek_grid grid = pencil->sight.grid;
    const int8_t *numbers = pencil->sight.numbers;
    bool marked = false;
    for (int a = 0; a < seek_tile_count(grid); a++) {
        if (numbers[a] == SEEK_UNSEEN || region(pencil, a, a, true).count == 0)
            continue;
        const int x = a % grid.width;
        const int y = a / grid.width;
        for (int row = larger(y - 2, 0); row <= smaller(y + 2, grid.height - 1); row++)
            for (int column = larger(x - 2, 0); column <= smaller(x + 2, grid.width - 1); column++)
                if (numbers[row * grid.width + column] != SEEK_UNSEEN)
                    marked |= compare_numbers(pencil, a, row * grid.width + column);
    }
    return marked;
}

/* Whether `first` is a blank from which one or two numbers at a time clear the board. */
static inline bool is_fair(const struct seek_board *board, int first)
{
    if (board->hides[first] || seek_number(board, first) != 0)
        return false;
    struct pencil pencil = {.sight = unseen(board->grid, 0, 0)};
    pencil.known[first] = true;
    int left;
    do {
        left = 0;
        for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
            left += !pencil.known[tile] && !board->hides[tile];
            if (pencil.known[tile] && pencil.hides[tile] != board->hides[tile])
                return false;
            if (pencil.known[tile] && !pencil.hides[tile] &&
                pencil.sight.numbers[tile] == SEEK_UNSEEN)
                show(&pencil.sight, board, tile);
        }
    } while (left > 0 && pencil_pass(&pencil));
    return left == 0;
}

#endif
