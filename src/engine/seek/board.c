#include "engine/seek/board.h"

#include <stdlib.h>

int seek_operator_count(const struct seek_board *board)
{
    int count = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        count += board->hides[tile];
    return count;
}

int seek_number(const struct seek_board *board, int tile)
{
    const struct seek_neighbours around = seek_neighbours(board->grid, tile);
    int number = 0;
    for (int i = 0; i < around.count; i++)
        number += board->hides[around.tiles[i]];
    return number;
}

static void reach_opening(const struct seek_board *board, int blank, bool *reached, int *stack)
{
    int depth = 0;
    reached[blank] = true;
    stack[depth++] = blank;
    while (depth > 0) {
        const struct seek_neighbours around = seek_neighbours(board->grid, stack[--depth]);
        for (int i = 0; i < around.count; i++) {
            const int tile = around.tiles[i];
            if (!reached[tile] && seek_number(board, tile) == 0)
                stack[depth++] = tile;
            reached[tile] = true;
        }
    }
}

int seek_least_clicks(const struct seek_board *board)
{
    const int tiles = seek_tile_count(board->grid);
    bool *reached = allocate((size_t)tiles, sizeof *reached);
    int *stack = allocate((size_t)tiles, sizeof *stack);
    int clicks = 0;
    for (int tile = 0; tile < tiles; tile++) {
        if (!reached[tile] && !board->hides[tile] && seek_number(board, tile) == 0) {
            reach_opening(board, tile, reached, stack);
            clicks++;
        }
    }
    for (int tile = 0; tile < tiles; tile++)
        clicks += !reached[tile] && !board->hides[tile];
    free(stack);
    free(reached);
    return clicks;
}
