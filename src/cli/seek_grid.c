#include "cli/seek_grid.h"

#include "engine/seek/solving/odds.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static char symbol_of(const struct game *game, int tile)
{
    const struct seek *seek = &game->seek;
    static const char symbols[] = {
        [SIDE_HIDDEN] = '#', [SIDE_FLAG] = 'F',     [SIDE_WRONG_FLAG] = 'X', [SIDE_SHY] = '~',
        [SIDE_GAP] = ' ',    [SIDE_OPERATOR] = '*', [SIDE_FOUND] = '*',      [SIDE_FATAL] = '!'};
    const enum seek_side side = seek_side_of(seek, tile);
    if (side == SIDE_NUMBER)
        return ".12345678"[seek->numbers[tile]];
    if (side == SIDE_HIDDEN && game->annotations.pencilled[tile])
        return '?';
    return symbols[side];
}

/* Rows are built in a buffer, since a printf() for each tile would take most of a move's time. */
static void print_part(const struct game *game, const double *chances, int corner,
                       struct seek_grid part)
{
    enum { ODDS_COLUMNS = 5 };
    const struct seek *seek = &game->seek;
    const struct seek_grid grid = seek->board.grid;
    const int columns = chances ? ODDS_COLUMNS : grid.width > 26 ? 3 : 2;
    printf("   ");
    for (int x = 0; x < part.width; x++)
        printf("%*s", columns, seek_column_name(corner % grid.width + x).text);
    putchar('\n');
    for (int first = corner; first < corner + part.height * grid.width; first += grid.width) {
        char row[SEEK_MAX_SIDE * ODDS_COLUMNS];
        memset(row, ' ', sizeof row);
        char *cell = row;
        for (int tile = first; tile < first + part.width; tile++, cell += columns) {
            if (chances && seek->marks[tile] != SEEK_TURNED)
                memcpy(cell, phrase("%4d%%", seek_percent(chances[tile])).text, ODDS_COLUMNS);
            else
                cell[columns - 1] = symbol_of(game, tile);
        }
        printf("%3d%.*s\n", first / grid.width + 1, (int)(cell - row), row);
    }
}

void seek_print_grid(const struct game *game, const double *chances)
{
    print_part(game, chances, 0, game->seek.board.grid);
}

void seek_print_around(const struct game *game, int tile)
{
    const struct seek_grid grid = game->seek.board.grid;
    const int plot = seek_plot_of(grid, tile);
    if (seek_plot_grade(grid, plot) != NO_GRADE) {
        const struct seek_part own = seek_plot_part(grid, plot);
        print_part(game, NULL, own.y * grid.width + own.x,
                   (struct seek_grid){own.width - 1, own.height - 1});
        return;
    }
    const struct seek_grid part = {smaller(grid.width, 21), smaller(grid.height, 15)};
    const int left = clamp(tile % grid.width - part.width / 2, 0, grid.width - part.width);
    const int top = clamp(tile / grid.width - part.height / 2, 0, grid.height - part.height);
    print_part(game, NULL, top * grid.width + left, part);
}
