#include "engine/seek/solving/deduction.h"

#include <stdlib.h>

/* Directions count in reading order, so the opposite of direction d is 7 - d. */
enum {
    DIRECTIONS = 8,
    EVERY_WAY = 0xff,
    NORTH = 0x07,
    SOUTH = 0xe0,
    WEST = 0x29,
    EAST = 0x94,
};

static int size_of_set(unsigned set)
{
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return sizes[set & 15] + sizes[set >> 4];
}

/* A stack has a spare entry, as wake() writes one before it knows whether to keep it. */
static struct seek_stack new_stack(struct seek_grid grid)
{
    return (struct seek_stack){.tiles = allocate((size_t)seek_tile_count(grid) + 1, sizeof(int))};
}

static void push(struct seek_stack *stack, int tile)
{
    stack->tiles[stack->count++] = tile;
}

static int pop(struct seek_stack *stack)
{
    return stack->tiles[--stack->count];
}

struct seek_deduction seek_deduction_blank(struct seek_grid grid)
{
    const int row = grid.width;
    static const struct seek_sums no_sums;
    struct seek_deduction deduction = {
        .grid = grid,
        .sums = &no_sums,
        .clues = allocate((size_t)seek_tile_count(grid), sizeof(struct seek_clue)),
        .offsets = {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1},
        .to_try = new_stack(grid),
        .to_pair = new_stack(grid),
        .safe = new_stack(grid),
    };
    seek_forget_all(&deduction);
    return deduction;
}

struct seek_deduction seek_deduction_of(const struct seek_sight *sight)
{
    struct seek_deduction deduction = seek_deduction_blank(sight->grid);
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++) {
        if (sight->numbers[tile] != SEEK_UNSEEN)
            seek_set_fact(&deduction, tile, FACT_SAFE);
        if (sight->numbers[tile] >= 0)
            seek_add_number(&deduction, tile, sight->numbers[tile]);
    }
    deduction.safe.count = 0;
    deduction.sums = &sight->sums;
    return deduction;
}

void seek_deduction_free(struct seek_deduction *deduction)
{
    free(deduction->clues);
    free(deduction->to_try.tiles);
    free(deduction->to_pair.tiles);
    free(deduction->safe.tiles);
}

void seek_forget_all(struct seek_deduction *deduction)
{
    const struct seek_grid grid = deduction->grid;
    struct seek_clue *clue = deduction->clues;
    for (int y = 0; y < grid.height; y++) {
        const int off_rows = (y == 0 ? NORTH : 0) | (y == grid.height - 1 ? SOUTH : 0);
        for (int x = 0; x < grid.width; x++) {
            const int off_columns = (x == 0 ? WEST : 0) | (x == grid.width - 1 ? EAST : 0);
            const uint8_t around = (uint8_t)(EVERY_WAY & ~(off_rows | off_columns));
            *clue++ = (struct seek_clue){.around = around, .unknown = around};
        }
    }
    deduction->to_try.count = deduction->to_pair.count = deduction->safe.count = 0;
}

/*
 * wake() has no branch, since dealing spends most of its time here and `asleep` is unpredictable.
 */
static void wake(struct seek_stack *to_try, struct seek_clue *clue, int tile)
{
    to_try->tiles[to_try->count] = tile;
    to_try->count += clue->asleep;
    clue->asleep = false;
}

void seek_set_fact(struct seek_deduction *deduction, int tile, enum seek_fact fact)
{
    struct seek_clue *clues = deduction->clues;
    if (clues[tile].fact != FACT_UNKNOWN)
        return;
    clues[tile].fact = (uint8_t)fact;
    if (fact == FACT_SAFE)
        push(&deduction->safe, tile);

    const unsigned around = clues[tile].around;
    struct seek_stack to_try = deduction->to_try;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (around >> direction & 1) {
            const int neighbour = tile + deduction->offsets[direction];
            struct seek_clue *clue = &clues[neighbour];
            clue->unknown ^= (uint8_t)(1 << (DIRECTIONS - 1 - direction));
            clue->lacks = (int8_t)(clue->lacks - (fact == FACT_OPERATOR));
            wake(&to_try, clue, neighbour);
        }
    }
    deduction->to_try = to_try;
}

void seek_add_number(struct seek_deduction *deduction, int tile, int number)
{
    struct seek_clue *clue = &deduction->clues[tile];
    clue->asleep |= clue->fact != FACT_NUMBER;
    clue->fact = FACT_NUMBER;
    clue->lacks = (int8_t)(clue->lacks + number);
    wake(&deduction->to_try, clue, tile);
}

static void list_set(const struct seek_deduction *deduction, int tile, unsigned set,
                     struct seek_neighbours *list)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        list->tiles[count] = tile + deduction->offsets[direction];
        count += (int)(set >> direction & 1);
    }
    list->count = count;
}

struct seek_neighbours seek_unknown_around(const struct seek_deduction *deduction, int tile)
{
    struct seek_neighbours unknown;
    list_set(deduction, tile, deduction->clues[tile].unknown, &unknown);
    return unknown;
}

struct seek_clue_list seek_clues_at(const struct seek_deduction *deduction, int tile)
{
    struct seek_neighbours around;
    struct seek_clue_list list = {0};
    list_set(deduction, tile, deduction->clues[tile].around, &around);
    for (int i = 0; i < around.count; i++)
        if (seek_fact(deduction, around.tiles[i]) == FACT_NUMBER)
            list.clues[list.count++] = around.tiles[i];
    for (int clue = seek_tile_count(deduction->grid); clue < seek_clue_count(deduction); clue++)
        if (seek_clue_counts(deduction->grid, deduction->sums, clue, tile))
            list.clues[list.count++] = clue;
    return list;
}

struct seek_remainder seek_remainder_of(const struct seek_deduction *deduction, int clue)
{
    const struct seek_sum *sum = seek_sum_of(deduction->grid, deduction->sums, clue);
    if (!sum)
        return seek_fact(deduction, clue) == FACT_NUMBER
                   ? (struct seek_remainder){size_of_set(deduction->clues[clue].unknown),
                                             deduction->clues[clue].lacks}
                   : (struct seek_remainder){0, 0};
    struct seek_remainder rest = {0, sum->operators};
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, clue) {
        rest.unknown += seek_fact(deduction, tile) == FACT_UNKNOWN;
        rest.lacks -= seek_fact(deduction, tile) == FACT_OPERATOR;
    }
    return rest;
}

/* Learns `fact` of each of the tile's neighbours in `set`. */
static void settle(struct seek_deduction *deduction, int tile, unsigned set, enum seek_fact fact)
{
    for (; set != 0; set &= set - 1)
        seek_set_fact(deduction, tile + deduction->offsets[lowest_bit(set)], fact);
}

/* Returns the directions from a tile that lead to neighbours of another, `dx` and `dy` away. */
static unsigned towards(int dx, int dy)
{
    static const uint8_t columns[5] = {WEST, EVERY_WAY ^ EAST, EVERY_WAY, EVERY_WAY ^ WEST, EAST};
    static const uint8_t rows[5] = {NORTH, EVERY_WAY ^ SOUTH, EVERY_WAY, EVERY_WAY ^ NORTH, SOUTH};
    return columns[dx + 2] & rows[dy + 2];
}

/*
 * Suppose that one number lacks so much that, even with operators under all its unshared tiles, the
 * shared tiles must hold all that the other number lacks. Then the first number's unshared tiles
 * are operators, and the second's are safe. Any other fact that the two can prove, one of them
 * proves alone.
 */
static void try_pair(struct seek_deduction *deduction, int tile, int dx, int dy)
{
    const int other = tile + dy * deduction->grid.width + dx;
    const struct seek_clue *a = &deduction->clues[tile];
    const struct seek_clue *b = &deduction->clues[other];
    if (!seek_is_unfinished(b) || (a->unknown & towards(dx, dy)) == 0)
        return;

    const unsigned own = a->unknown & ~towards(dx, dy);
    const unsigned others = b->unknown & ~towards(-dx, -dy);
    const bool is_first = a->lacks - b->lacks == size_of_set(own);
    if (is_first || b->lacks - a->lacks == size_of_set(others)) {
        settle(deduction, tile, own, is_first ? FACT_OPERATOR : FACT_SAFE);
        settle(deduction, other, others, is_first ? FACT_SAFE : FACT_OPERATOR);
    }
}

/* A number can share tiles with any other in the 5x5 square around it. */
static void try_in_pairs(struct seek_deduction *deduction, int tile)
{
    const struct seek_grid grid = deduction->grid;
    const struct seek_clue *clue = &deduction->clues[tile];
    const int x = tile % grid.width;
    const int y = tile / grid.width;
    deduction->clues[tile].queued = false;
    for (int dy = larger(-2, -y); dy <= smaller(2, grid.height - 1 - y) && clue->unknown; dy++)
        for (int dx = larger(-2, -x); dx <= smaller(2, grid.width - 1 - x); dx++)
            try_pair(deduction, tile, dx, dy);
}

static void try_alone(struct seek_deduction *deduction, int tile)
{
    struct seek_clue *clue = &deduction->clues[tile];
    if (clue->lacks == 0 || clue->lacks == size_of_set(clue->unknown)) {
        settle(deduction, tile, clue->unknown, clue->lacks == 0 ? FACT_SAFE : FACT_OPERATOR);
        return;
    }
    clue->asleep = true;
    if (!clue->queued)
        push(&deduction->to_pair, tile);
    clue->queued = true;
}

int seek_next_safe(struct seek_deduction *deduction)
{
    while (deduction->safe.count == 0) {
        if (deduction->to_try.count > 0)
            try_alone(deduction, pop(&deduction->to_try));
        else if (deduction->to_pair.count > 0 && !deduction->no_pairs)
            try_in_pairs(deduction, pop(&deduction->to_pair));
        else
            return NO_TILE;
    }
    return pop(&deduction->safe);
}

void seek_deduce_all(struct seek_deduction *deduction)
{
    while (seek_next_safe(deduction) != NO_TILE)
        continue;
}
