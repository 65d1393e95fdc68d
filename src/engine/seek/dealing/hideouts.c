#include "engine/seek/dealing/hideouts.h"

static const char *const hideouts[] = {
#include "hideouts.inc"
    ""};

int seek_board_of_rows(struct sheet_block block, struct seek_board *board)
{
    int start = NO_TILE;
    *board = (struct seek_board){.grid = {block.width, block.height}};
    for (int tile = 0; block.width > 0 && tile < seek_tile_count(board->grid); tile++) {
        if (seek_set_tile(board, tile, block.rows[tile / block.width][tile % block.width]))
            continue;
        if (start == NO_TILE)
            start = tile;
        else
            board->traits[tile] = TILE_START;
    }
    return start;
}

int seek_hideout(int number, struct seek_board *board)
{
    return seek_board_of_rows(sheet_block_at(hideouts, number - 1), board);
}
