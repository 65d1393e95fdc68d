/* Dense boards with every line counted, like published puzzles, for tests and benchmarks. */
#ifndef TESTS_UNIT_ENGINE_SEEK_DENSE_H
#define TESTS_UNIT_ENGINE_SEEK_DENSE_H

#include "engine/random.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/verdict.h"

#include <string.h>

enum dense_style {
    DENSE_ONE_START, /* some tiles are shy, and one is turned */
    DENSE_NO_START,  /* the same with none turned, so that the counts must open it */
    DENSE_PAPER,     /* a few numbers are given, and every other safe tile is shy */
    DENSE_STYLE_COUNT,
};

static inline void count_every_line(struct seek_board *board)
{
    const int side = board->grid.width;
    board->sums.count = 2 * side;
    for (int line = 0; line < side; line++) {
        board->sums.all[line] = (struct seek_sum){SUM_ROW, line, 0};
        board->sums.all[side + line] = (struct seek_sum){SUM_COLUMN, line, 0};
    }
    for (int tile = 0; tile < side * side; tile++) {
        board->sums.all[tile / side].operators += board->hides[tile];
        board->sums.all[side + tile % side].operators += board->hides[tile];
    }
}

static inline void scatter_dense(struct random *random, enum dense_style style,
                                 struct seek_board *board)
{
    const int tiles = seek_tile_count(board->grid);
    const int percent = 30 + random_below(random, 12);
    const int first = random_below(random, tiles);
    /* Counts alone can open a board only if some line is nearly full or nearly empty. */
    const int thin_row = style == DENSE_NO_START ? first / board->grid.width : -1;
    for (int tile = 0; tile < tiles; tile++) {
        board->hides[tile] = tile != first && tile / board->grid.width != thin_row &&
                             random_below(random, 100) < percent;
        const bool is_start =
            style == DENSE_PAPER ? !board->hides[tile] : style == DENSE_ONE_START && tile == first;
        board->traits[tile] = is_start ? TILE_START : 0;
    }
    count_every_line(board);
}

/* Takes numbers away for as long as `solve` finds no guess, which makes it as hard as can be. */
static inline void make_dense(int side, enum dense_style style, uint64_t seed,
                              struct seek_board *board)
{
    struct random random = random_from(seed);
    memset(board, 0, sizeof *board);
    board->grid = (struct seek_grid){side, side};
    do
        scatter_dense(&random, style, board);
    while (seek_verdict(board, NO_TILE) != SEEK_NO_GUESS);
    const int first = random_below(&random, side * side);
    for (int i = 0; i < side * side; i++) {
        /* Steps of a prime length come to each tile once. */
        const int tile = (first + 37 * i) % (side * side);
        const uint8_t traits = board->traits[tile];
        if (board->hides[tile])
            continue;
        board->traits[tile] = TILE_SHY;
        if (seek_verdict(board, NO_TILE) != SEEK_NO_GUESS)
            board->traits[tile] = traits;
    }
}

/* Release the game with seek_free(). */
static inline void begin_dense(struct seek *game, const struct seek_board *board)
{
    const int operators = seek_operator_count(board);
    seek_init(game, board->grid, (struct seek_range){operators, operators});
    seek_place(game, board);
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (board->traits[tile] & TILE_START && game->marks[tile] == SEEK_HIDDEN)
            seek_turn(game, tile);
}

#endif
