#include "engine/seek/dealing/plots.h"

#include <stdlib.h>
#include <string.h>

#include "engine/random.h"
#include "engine/seek/dealing/hideout.h"
#include "engine/seek/dealing/site.h"

enum { ACROSS = 5, DOWN = 3 };

_Static_assert((int)SITE_MOST_WIDTH < PLOT_WIDTH && (int)SITE_MOST_HEIGHT < PLOT_HEIGHT,
               "every hideout leaves room for its paths");

/* A stored field has no grades of its own, so this plan must stay while such fields are in play. */
static const enum grade plan[DOWN][ACROSS] = {
    {GRADE_EASY, GRADE_EASY, GRADE_MEDIUM, GRADE_MEDIUM, GRADE_EASY},
    {GRADE_MEDIUM, GRADE_HARD, GRADE_FIENDISH, GRADE_HARD, GRADE_MEDIUM},
    {GRADE_EASY, GRADE_MEDIUM, GRADE_MEDIUM, GRADE_EASY, GRADE_EASY},
};

static const struct seek_grid field_grid = {ACROSS * PLOT_WIDTH, DOWN *PLOT_HEIGHT};

struct seek_grid seek_plots(struct seek_grid board)
{
    return (struct seek_grid){(board.width + PLOT_WIDTH - 1) / PLOT_WIDTH,
                              (board.height + PLOT_HEIGHT - 1) / PLOT_HEIGHT};
}

int seek_plot_of(struct seek_grid board, int tile)
{
    return tile / board.width / PLOT_HEIGHT * seek_plots(board).width +
           tile % board.width / PLOT_WIDTH;
}

struct seek_part seek_plot_part(struct seek_grid board, int plot)
{
    const int x = plot % seek_plots(board).width * PLOT_WIDTH;
    const int y = plot / seek_plots(board).width * PLOT_HEIGHT;
    return (struct seek_part){x, y, smaller(PLOT_WIDTH, board.width - x),
                              smaller(PLOT_HEIGHT, board.height - y)};
}

enum grade seek_plot_grade(struct seek_grid board, int plot)
{
    const bool is_field = board.width == field_grid.width && board.height == field_grid.height;
    return is_field ? plan[plot / ACROSS][plot % ACROSS] : NO_GRADE;
}

/* Copies the hideout to the middle of its plot. Returns its start as a tile of the field. */
static int plant(const struct seek_board *hideout, int start, int plot, struct seek_board *board)
{
    const struct seek_grid grid = hideout->grid;
    const struct seek_part part = seek_plot_part(field_grid, plot);
    const int corner = (part.y + (SITE_MOST_HEIGHT - grid.height) / 2) * field_grid.width + part.x +
                       (SITE_MOST_WIDTH - grid.width) / 2;
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        const int place = corner + tile / grid.width * field_grid.width + tile % grid.width;
        board->hides[place] = hideout->hides[tile];
        board->traits[place] = hideout->traits[tile];
    }
    return corner + start / grid.width * field_grid.width + start % grid.width;
}

int seek_deal_field(uint64_t seed, struct seek_board *board)
{
    struct seek_board *hideout = allocate(1, sizeof *hideout);
    memset(board, 0, sizeof *board);
    board->grid = field_grid;
    memset(board->traits, TILE_GAP, (size_t)seek_tile_count(field_grid));

    int first_start = NO_TILE;
    for (int plot = 0; plot < ACROSS * DOWN; plot++) {
        /* A row or column count would take in other plots, so a plot has no counts. */
        const struct recipe recipe = {seek_plot_grade(field_grid, plot), true,
                                      IDEA_SHY | IDEA_GAPS};
        const int start =
            plant(hideout, seek_deal_hideout(recipe, random_mix(seed + (uint64_t)plot), hideout),
                  plot, board);
        if (plot == 0)
            first_start = start;
        else
            board->traits[start] |= TILE_START;
    }
    free(hideout);
    return first_start;
}
