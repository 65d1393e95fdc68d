/* Boards and sights for tests, drawn as rows with a space between them, or made at random. */
#ifndef TESTS_UNIT_ENGINE_SEEK_SKETCH_H
#define TESTS_UNIT_ENGINE_SEEK_SKETCH_H

#include "engine/random.h"
#include "engine/seek/rules/board.h"
#include "engine/seek/rules/sight.h"

#include <string.h>

static inline struct seek_grid grid_of(const char *rows)
{
    const int width = (int)strcspn(rows, " ");
    return (struct seek_grid){width, ((int)strlen(rows) + 1) / (width + 1)};
}

static inline char mark_at(const char *rows, struct seek_grid grid, int tile)
{
    return rows[tile + tile / grid.width];
}

static inline int tile_at(struct seek_grid grid, const char *name)
{
    return seek_parse_tile(grid, span_of(name));
}

/* `*` is an operator. */
static inline struct seek_board board_of(const char *rows)
{
    struct seek_board board = {.grid = grid_of(rows)};
    for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
        board.hides[tile] = mark_at(rows, board.grid, tile) == '*';
    return board;
}

static inline struct seek_sight unseen(struct seek_grid grid, int least, int most)
{
    struct seek_sight sight = {.grid = grid, .operators = {least, most}};
    memset(sight.numbers, SEEK_UNSEEN, sizeof sight.numbers);
    return sight;
}

/* Digits are turned tiles. */
static inline struct seek_sight sight_of(const char *rows, int least, int most)
{
    struct seek_sight sight = unseen(grid_of(rows), least, most);
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++) {
        const char mark = mark_at(rows, sight.grid, tile);
        if (mark >= '0' && mark <= '8')
            sight.numbers[tile] = (int8_t)(mark - '0');
    }
    return sight;
}

/* One front as wide as the board, with no simple step anywhere: too much for any budget. */
static inline struct seek_sight lattice(void)
{
    struct seek_sight sight = unseen((struct seek_grid){61, 61}, 0, SEEK_MAX_TILES);
    for (int y = 1; y < sight.grid.height; y += 2)
        for (int x = 1; x < sight.grid.width; x += 2)
            sight.numbers[y * sight.grid.width + x] = 3;
    return sight;
}

static inline struct seek_board random_board(struct random *random, struct seek_grid grid,
                                             int percent)
{
    struct seek_board board = {.grid = grid};
    for (int tile = 0; tile < seek_tile_count(grid); tile++)
        board.hides[tile] = random_below(random, 100) < percent;
    return board;
}

static inline void show(struct seek_sight *sight, const struct seek_board *board, int tile)
{
    sight->numbers[tile] = (int8_t)seek_number(board, tile);
}

/* Shows about `percent` of the safe tiles, and tells the true total. */
static inline struct seek_sight glimpse(struct random *random, const struct seek_board *board,
                                        int percent)
{
    const int total = seek_operator_count(board);
    struct seek_sight sight = unseen(board->grid, total, total);
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (!board->hides[tile] && random_below(random, 100) < percent)
            show(&sight, board, tile);
    return sight;
}

/* A glimpse of a board of any shape up to 5x4. */
static inline struct seek_sight small_sight(struct random *random)
{
    const int width = 1 + random_below(random, 5);
    const int height = 1 + random_below(random, 4);
    const struct seek_board board = random_board(random, (struct seek_grid){width, height}, 25);
    return glimpse(random, &board, 50);
}

#endif
