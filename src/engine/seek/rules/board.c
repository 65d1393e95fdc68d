#include "engine/seek/rules/board.h"

#include "engine/recipe.h"

#include <stdlib.h>

bool seek_set_tile(struct seek_board *board, int tile, char character)
{
    board->hides[tile] = character == '*';
    board->traits[tile] = character == '?' ? TILE_SHY : character == '-' ? TILE_GAP : 0;
    return seek_tile_character(board, tile) == character;
}

char seek_tile_character(const struct seek_board *board, int tile)
{
    if (board->hides[tile])
        return '*';
    return ".?-"[board->traits[tile] & (TILE_SHY | TILE_GAP)];
}

unsigned seek_ideas_in(const struct seek_board *board)
{
    unsigned ideas = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        ideas |= (board->traits[tile] & TILE_GAP ? IDEA_GAPS : 0) |
                 (board->traits[tile] & TILE_SHY ? IDEA_SHY : 0);
    for (int i = 0; i < board->sums.count; i++)
        ideas |= board->sums.all[i].kind == SUM_PATCH ? IDEA_PATCHES : IDEA_LINES;
    return ideas;
}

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

static bool is_blank(const struct seek_board *board, int tile)
{
    return seek_has_number(board, tile) && seek_number(board, tile) == 0;
}

/* Marks an opening and its border as reached. Returns true if all of its blanks are turned. */
static bool reach_opening(const struct seek_board *board, int blank, const bool *turned,
                          bool *reached, int *stack)
{
    bool open = true;
    int depth = 0;
    reached[blank] = true;
    stack[depth++] = blank;
    while (depth > 0) {
        const int next = stack[--depth];
        const struct seek_neighbours around = seek_neighbours(board->grid, next);
        open &= !turned || turned[next];
        for (int i = 0; i < around.count; i++) {
            const int tile = around.tiles[i];
            if (!reached[tile] && is_blank(board, tile))
                stack[depth++] = tile;
            reached[tile] = true;
        }
    }
    return open;
}

int seek_clicks_among(const struct seek_board *board, const bool *turned)
{
    const int tiles = seek_tile_count(board->grid);
    bool *reached = allocate((size_t)tiles, sizeof *reached);
    int *stack = allocate((size_t)tiles, sizeof *stack);
    int clicks = 0;
    for (int tile = 0; tile < tiles; tile++)
        if (!reached[tile] && is_blank(board, tile))
            clicks += reach_opening(board, tile, turned, reached, stack);
    for (int tile = 0; tile < tiles; tile++)
        clicks += !reached[tile] && !board->hides[tile] && !(board->traits[tile] & TILE_GAP) &&
                  (!turned || turned[tile]);
    free(stack);
    free(reached);
    return clicks;
}

int seek_least_clicks(const struct seek_board *board)
{
    return seek_clicks_among(board, NULL);
}
