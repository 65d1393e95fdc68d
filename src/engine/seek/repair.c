/*
 * A step holds when the unknown tiles on one side of it are all operators and those on the other
 * are all safe, and it leaves all of these known. So moving an operator between two tiles that are
 * still unknown spoils no step already taken, and a stuck trial can be nudged along without
 * starting again. Only when nudges fail is a proved operator moved, at the price of a new trial.
 */
#include "engine/seek/repair.h"

#include "engine/seek/trial.h"

#include <stdlib.h>

enum {
    PATIENCE = 24,       /* nudges in a row that may turn nothing before a proved operator moves */
    NEARBY_BREACHES = 8, /* at one tile, of which the last brings an operator from afar */
    MAX_RESTARTS = 4000, /* a long thin board needs the most, as its operators move tile by tile */
};

struct note {
    int place; /* in the outward order */
    int breaches;
};

struct repair {
    struct seek_board *board;
    struct random *random;
    struct seek_trial trial;
    int *outward;       /* all tiles, nearest to the first one first */
    struct note *notes; /* for each tile */
    int cleared;        /* no safe tile before this place in `outward` is unknown */
};

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int *tiles_outward(struct seek_grid grid, int centre)
{
    const int count = seek_tile_count(grid);
    int *tiles = allocate((size_t)count, sizeof *tiles);
    for (int tile = 0; tile < count; tile++)
        tiles[tile] = seek_distance_squared(grid, centre, tile) * count + tile;
    qsort(tiles, (size_t)count, sizeof *tiles, compare_ints);
    for (int i = 0; i < count; i++)
        tiles[i] %= count;
    return tiles;
}

static bool is_unknown(const struct repair *repair, int tile, bool hides)
{
    return seek_fact(&repair->trial.deduction, tile) == FACT_UNKNOWN &&
           repair->board->hides[tile] == hides;
}

/* Working outward leaves nothing behind, and keeps unknown tiles in hand until the end. */
static int nearest_unproved(struct repair *repair)
{
    while (!is_unknown(repair, repair->outward[repair->cleared], false))
        repair->cleared++;
    return repair->outward[repair->cleared];
}

/* An unknown tile, not yet passed, that does or does not hide an operator. Or NO_TILE. */
static int any_unknown(struct repair *repair, bool hides)
{
    const int *ahead = repair->outward + repair->cleared;
    const int count = seek_tile_count(repair->board->grid) - repair->cleared;
    const int start = random_below(repair->random, count);
    for (int i = 0; i < count; i++)
        if (is_unknown(repair, ahead[(start + i) % count], hides))
            return ahead[(start + i) % count];
    return NO_TILE;
}

static int any_of(struct repair *repair, const struct seek_neighbours *tiles)
{
    return tiles->count > 0 ? tiles->tiles[random_below(repair->random, tiles->count)] : NO_TILE;
}

static void flip(struct repair *repair, int tile)
{
    const int change = repair->board->hides[tile] ? -1 : 1;
    const struct seek_neighbours numbers = seek_numbers_around(&repair->trial.deduction, tile);
    repair->board->hides[tile] = change > 0;
    for (int i = 0; i < numbers.count; i++)
        seek_add_number(&repair->trial.deduction, numbers.tiles[i], change);
}

/* Changes a tile that a number next to `stuck` is unsure of. False if no number touches it. */
static bool nudge(struct repair *repair, int stuck)
{
    const struct seek_neighbours numbers = seek_numbers_around(&repair->trial.deduction, stuck);
    if (numbers.count == 0)
        return false;
    const struct seek_neighbours unsure =
        seek_unknown_around(&repair->trial.deduction, any_of(repair, &numbers));
    const int tile = any_of(repair, &unsure);
    const int opposite = any_unknown(repair, !repair->board->hides[tile]);
    if (opposite != NO_TILE) {
        flip(repair, tile);
        flip(repair, opposite);
        repair->cleared = smaller(repair->cleared, repair->notes[tile].place);
    }
    return true;
}

/* An operator next to `stuck` and nearer to the first tile, or NO_TILE. */
static int any_in_the_way(struct repair *repair, int stuck)
{
    const struct seek_neighbours around = seek_neighbours(repair->board->grid, stuck);
    struct seek_neighbours wall = {0};
    for (int i = 0; i < around.count; i++)
        if (repair->board->hides[around.tiles[i]] &&
            repair->notes[around.tiles[i]].place < repair->notes[stuck].place)
            wall.tiles[wall.count++] = around.tiles[i];
    return any_of(repair, &wall);
}

/* The same, but anywhere on the board. */
static int any_further_in(struct repair *repair, int stuck)
{
    int chosen = NO_TILE;
    int seen = 0;
    for (int place = 0; place < repair->notes[stuck].place; place++)
        if (repair->board->hides[repair->outward[place]] &&
            random_below(repair->random, ++seen) == 0)
            chosen = repair->outward[place];
    return chosen;
}

/*
 * Moves an operator onto `stuck`, and starts the trial again. It moves outward, because a board
 * one tile wide is fair only with all its operators at the ends. One from close by spoils least,
 * but a corner may be beyond mending with the operators that it has.
 */
static void breach(struct repair *repair, int stuck)
{
    int moved = any_in_the_way(repair, stuck);
    if (++repair->notes[stuck].breaches % NEARBY_BREACHES == 0)
        moved = any_further_in(repair, stuck);
    if (moved != NO_TILE) {
        repair->board->hides[moved] = false;
        repair->board->hides[stuck] = true;
    }
    seek_trial_restart(&repair->trial);
    repair->cleared = 0;
}

/* Returns the safe tile that it could not reach, or NO_TILE once the board is cleared. */
static int nudge_along(struct repair *repair)
{
    int fruitless = 0;
    int safe_left = repair->trial.safe_left;
    while (!seek_trial_run(&repair->trial)) {
        fruitless = repair->trial.safe_left == safe_left ? fruitless + 1 : 0;
        safe_left = repair->trial.safe_left;
        const int stuck = nearest_unproved(repair);
        if (fruitless == PATIENCE || !nudge(repair, stuck))
            return stuck;
    }
    return NO_TILE;
}

bool seek_repair(struct seek_board *board, int first, struct random *random)
{
    struct repair repair = {.board = board,
                            .random = random,
                            .trial = seek_trial_of(board, first),
                            .outward = tiles_outward(board->grid, first)};
    const int tiles = seek_tile_count(board->grid);
    repair.notes = allocate((size_t)tiles, sizeof *repair.notes);
    for (int place = 0; place < tiles; place++)
        repair.notes[repair.outward[place]].place = place;

    seek_trial_restart(&repair.trial);
    int stuck = nudge_along(&repair);
    for (int restarts = 0; stuck != NO_TILE && restarts < MAX_RESTARTS; restarts++) {
        breach(&repair, stuck);
        stuck = nudge_along(&repair);
    }
    seek_trial_free(&repair.trial);
    free(repair.notes);
    free(repair.outward);
    return stuck == NO_TILE;
}
