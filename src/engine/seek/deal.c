#include "engine/seek/deal.h"

#include "engine/random.h"
#include "engine/seek/repair.h"
#include "engine/seek/trial.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Expert from a corner, the hardest preset, is fair far too often ever to use these up. */
    PRESET_DRAWS = 100000,
    /* Any other board is repaired once its draws have covered this many tiles. */
    CUSTOM_DRAWN_TILES = 50000,
    /* A repair can go round in circles, and a fresh board is the way out. */
    REPAIRS = 4,
};

const struct seek_preset seek_presets[SEEK_PRESET_COUNT] = {
    {"secret", {10, 10}, {12, 18}},
    {"beginner", {9, 9}, {10, 10}},
    {"intermediate", {16, 16}, {40, 40}},
    {"expert", {30, 16}, {99, 99}},
};

int seek_find_preset(const struct seek_options *options)
{
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_preset *preset = &seek_presets[i];
        if (preset->grid.width == options->grid.width &&
            preset->grid.height == options->grid.height &&
            preset->operators.least == options->operators.least &&
            preset->operators.most == options->operators.most)
            return i;
    }
    return NO_PRESET;
}

/* Numbers to draw from without putting them back. */
struct urn {
    int *items;
    int count;
};

/* The draw after `drawn` others. These gather at the front, so starting again from 0 refills it. */
static int draw(struct urn *urn, int drawn, struct random *random)
{
    const int chosen = drawn + random_below(random, urn->count - drawn);
    const int item = urn->items[chosen];
    urn->items[chosen] = urn->items[drawn];
    urn->items[drawn] = item;
    return item;
}

static struct urn urn_of(int least, int most)
{
    struct urn urn = {.count = larger(most - least + 1, 0)};
    urn.items = allocate((size_t)urn.count, sizeof *urn.items);
    for (int i = 0; i < urn.count; i++)
        urn.items[i] = least + i;
    return urn;
}

/* Every tile that can hide an operator while `blank` is a blank. */
static struct urn tiles_clear_of(struct seek_grid grid, int blank)
{
    struct urn urn = urn_of(0, seek_tile_count(grid) - 1);
    const struct seek_neighbours around = seek_neighbours(grid, blank);
    urn.items[blank] = NO_TILE;
    for (int i = 0; i < around.count; i++)
        urn.items[around.tiles[i]] = NO_TILE;
    urn.count = 0;
    for (int tile = 0; tile < seek_tile_count(grid); tile++)
        if (urn.items[tile] != NO_TILE)
            urn.items[urn.count++] = tile;
    return urn;
}

static void scatter(struct seek_board *board, struct urn *places, int operators,
                    struct random *random)
{
    memset(board->hides, 0, (size_t)seek_tile_count(board->grid) * sizeof *board->hides);
    for (int i = 0; i < operators; i++)
        board->hides[draw(places, i, random)] = true;
}

static void deal_classic(struct seek_range range, struct random *random, struct seek_board *board)
{
    struct urn places = urn_of(0, seek_tile_count(board->grid) - 1);
    const int operators = range.least + random_below(random, range.most - range.least + 1);
    scatter(board, &places, operators, random);
    free(places.items);
}

/* The count is drawn once, not for each board, or the sparser boards would come up more often. */
static bool deal_fair(const struct seek_options *options, int first, struct random *random,
                      struct seek_board *board)
{
    const int draws = seek_find_preset(options) != NO_PRESET
                          ? PRESET_DRAWS
                          : CUSTOM_DRAWN_TILES / seek_tile_count(options->grid);
    struct urn places = tiles_clear_of(options->grid, first);
    struct urn counts =
        urn_of(options->operators.least, smaller(options->operators.most, places.count));
    struct seek_trial trial = seek_trial_of(board, first);
    bool fair = false;
    for (int tried = 0; tried < counts.count && !fair; tried++) {
        const int operators = draw(&counts, tried, random);
        for (int i = 0; i < draws && !fair; i++) {
            scatter(board, &places, operators, random);
            seek_trial_restart(&trial);
            fair = seek_trial_run(&trial);
        }
        for (int i = 0; i < REPAIRS && !fair; i++) {
            scatter(board, &places, operators, random);
            fair = seek_repair(board, first, random);
        }
    }
    seek_trial_free(&trial);
    free(counts.items);
    free(places.items);
    return fair;
}

enum seek_dealing seek_deal(const struct seek_options *options, uint64_t seed, int first,
                            struct seek_board *board)
{
    const int tiles = seek_tile_count(options->grid);
    struct random random = random_from(seed);
    *board = (struct seek_board){.grid = options->grid};
    if (options->operators.most >= tiles)
        return SEEK_NO_ROOM;
    if (options->classic) {
        deal_classic(options->operators, &random, board);
        return SEEK_DEALT;
    }
    if (options->operators.most > tiles / 3)
        return SEEK_TOO_DENSE;
    return deal_fair(options, first, &random, board) ? SEEK_DEALT : SEEK_NO_FAIR_BOARD;
}
