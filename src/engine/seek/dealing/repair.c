/*
 * Swapping the contents of two tiles that are still unknown keeps every step taken so far valid,
 * so a stuck playout can go on after such a swap. Only when swaps fail is a proved operator moved,
 * and then the playout must start again.
 */
#include "engine/seek/dealing/repair.h"

#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/prover.h"

#include <stdlib.h>

enum {
    /* A proved operator is moved after this many swaps in a row have turned nothing. */
    MAX_IDLE_SWAPS = 24,
    /* One in this many relocations to the same tile takes a distant operator. */
    FAR_MOVE_PERIOD = 8,
    /* A long thin board needs the most restarts, as its operators move tile by tile. */
    MAX_RESTARTS = 4000,
    /* A playout has few rounds of three numbers, since each round looks at the whole board. */
    TRIO_ROUNDS = 40,
};

struct tile_info {
    int rank; /* The tile has this index in `outward`. */
    int relocations;
};

struct repair {
    struct seek_board *board;
    struct random *random;
    bool with_trios;
    struct seek_playout playout;
    int *outward;           /* All tiles are listed, nearest to the first tile first. */
    struct tile_info *info; /* Each tile has an entry. */
    int cleared;            /* No safe tile before this rank in `outward` is unknown. */
};

static bool is_unknown(const struct repair *repair, int tile, bool hides)
{
    return seek_fact(&repair->playout.deduction, tile) == FACT_UNKNOWN &&
           repair->board->hides[tile] == hides;
}

/* Working outward keeps distant tiles unknown, and so available for swaps, until the end. */
static int nearest_unproved(struct repair *repair)
{
    while (!is_unknown(repair, repair->outward[repair->cleared], false))
        repair->cleared++;
    return repair->outward[repair->cleared];
}

/* Picks an unknown tile from rank `cleared` on whose content matches `hides`, or NO_TILE. */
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

static int any_of(struct repair *repair, const int *tiles, int count)
{
    return count > 0 ? tiles[random_below(repair->random, count)] : NO_TILE;
}

static void flip(struct repair *repair, int tile)
{
    const int change = repair->board->hides[tile] ? -1 : 1;
    const struct seek_clue_list numbers = seek_clues_at(&repair->playout.deduction, tile);
    repair->board->hides[tile] = change > 0;
    for (int i = 0; i < numbers.count; i++)
        seek_add_number(&repair->playout.deduction, numbers.clues[i], change);
}

/*
 * Swaps an unknown tile of a number next to `stuck` with an unknown tile of the opposite content,
 * if there is one. Returns false if no number touches `stuck`.
 */
static bool swap_near(struct repair *repair, int stuck)
{
    const struct seek_clue_list numbers = seek_clues_at(&repair->playout.deduction, stuck);
    if (numbers.count == 0)
        return false;
    const struct seek_neighbours unsure = seek_unknown_around(
        &repair->playout.deduction, any_of(repair, numbers.clues, numbers.count));
    const int tile = any_of(repair, unsure.tiles, unsure.count);
    const int opposite = any_unknown(repair, !repair->board->hides[tile]);
    if (opposite != NO_TILE) {
        flip(repair, tile);
        flip(repair, opposite);
        repair->cleared = smaller(repair->cleared, repair->info[tile].rank);
    }
    return true;
}

/* Picks an operator that is next to `stuck` and nearer to the first tile, or NO_TILE. */
static int any_in_the_way(struct repair *repair, int stuck)
{
    const struct seek_neighbours around = seek_neighbours(repair->board->grid, stuck);
    struct seek_neighbours wall = {0};
    for (int i = 0; i < around.count; i++)
        if (repair->board->hides[around.tiles[i]] &&
            repair->info[around.tiles[i]].rank < repair->info[stuck].rank)
            wall.tiles[wall.count++] = around.tiles[i];
    return any_of(repair, wall.tiles, wall.count);
}

/* Picks any operator that is nearer to the first tile than `stuck` is, or NO_TILE. */
static int any_further_in(struct repair *repair, int stuck)
{
    int chosen = NO_TILE;
    int seen = 0;
    for (int rank = 0; rank < repair->info[stuck].rank; rank++)
        if (repair->board->hides[repair->outward[rank]] &&
            random_below(repair->random, ++seen) == 0)
            chosen = repair->outward[rank];
    return chosen;
}

/*
 * Moves an operator onto `stuck`, and starts the playout again. Operators move outward, because a
 * board one tile wide is fair only with all its operators at the ends. A nearby operator changes
 * the fewest numbers, but some corners can only be made fair with one from elsewhere.
 */
static void relocate(struct repair *repair, int stuck)
{
    int moved = any_in_the_way(repair, stuck);
    if (++repair->info[stuck].relocations % FAR_MOVE_PERIOD == 0)
        moved = any_further_in(repair, stuck);
    if (moved != NO_TILE) {
        repair->board->hides[moved] = false;
        repair->board->hides[stuck] = true;
    }
    seek_playout_restart(&repair->playout);
    repair->cleared = 0;
}

static bool take_trios(struct repair *repair)
{
    struct seek_prover prover = seek_prover_of(&repair->playout.deduction);
    const bool found = seek_play_round(&prover, (struct seek_round){3, true, true});
    seek_prover_free(&prover);
    return found;
}

/* Returns a safe tile that play could not reach, or NO_TILE once the board is cleared. */
static int play_with_swaps(struct repair *repair)
{
    int idle_swaps = 0;
    int trio_rounds = repair->with_trios ? TRIO_ROUNDS : 0;
    int safe_left = repair->playout.safe_left;
    while (!seek_playout_run(&repair->playout)) {
        if (trio_rounds > 0 && take_trios(repair)) {
            trio_rounds--;
            continue;
        }
        idle_swaps = repair->playout.safe_left == safe_left ? idle_swaps + 1 : 0;
        safe_left = repair->playout.safe_left;
        const int stuck = nearest_unproved(repair);
        if (idle_swaps == MAX_IDLE_SWAPS || !swap_near(repair, stuck))
            return stuck;
    }
    return NO_TILE;
}

bool seek_repair(struct seek_board *board, int first, int most_numbers, struct random *random)
{
    struct repair repair = {.board = board,
                            .random = random,
                            .with_trios = most_numbers == 3,
                            .playout = seek_playout_of(board, first),
                            .outward = seek_tiles_outward(board->grid, first)};
    const int tiles = seek_tile_count(board->grid);
    repair.info = allocate((size_t)tiles, sizeof *repair.info);
    for (int rank = 0; rank < tiles; rank++)
        repair.info[repair.outward[rank]].rank = rank;

    repair.playout.deduction.no_pairs = most_numbers == 1;
    seek_playout_restart(&repair.playout);
    int stuck = play_with_swaps(&repair);
    for (int restarts = 0; stuck != NO_TILE && restarts < MAX_RESTARTS; restarts++) {
        relocate(&repair, stuck);
        stuck = play_with_swaps(&repair);
    }
    seek_playout_free(&repair.playout);
    free(repair.info);
    free(repair.outward);
    return stuck == NO_TILE;
}
