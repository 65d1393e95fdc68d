#include "engine/seek/dealing/deal.h"

#include "engine/random.h"
#include "engine/seek/dealing/playout.h"
#include "engine/seek/dealing/repair.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* This limit is far more than the hardest preset needs, which is expert from a corner. */
    PRESET_DRAWS = 100000,
    /* A custom board is repaired once its draws have covered this many tiles. */
    CUSTOM_DRAWN_TILES = 50000,
    /* A repair may fail to converge, so it is tried on several boards. */
    REPAIRS = 4,
    /* A logic level is given up after this many climbs, each of which makes one board harder. */
    PRESET_CLIMBS = 10000,
    CUSTOM_CLIMBS = 6,
    /* A climb ends once its playouts have covered this many tiles, or after this many moves. */
    PRESET_CLIMB_TILES = 50000,
    CUSTOM_CLIMB_TILES = 3000000,
    MAX_CLIMB_MOVES = 5000,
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

/* A pool holds numbers to draw without putting them back. */
struct pool {
    int *items;
    int count;
};

/* Takes one step of a Fisher-Yates shuffle, picking among the items from index `drawn` on. */
static int draw(struct pool *pool, int drawn, struct random *random)
{
    const int chosen = drawn + random_below(random, pool->count - drawn);
    const int item = pool->items[chosen];
    pool->items[chosen] = pool->items[drawn];
    pool->items[drawn] = item;
    return item;
}

static struct pool pool_of(int least, int most)
{
    struct pool pool = {.count = larger(most - least + 1, 0)};
    pool.items = allocate((size_t)pool.count, sizeof *pool.items);
    for (int i = 0; i < pool.count; i++)
        pool.items[i] = least + i;
    return pool;
}

/* Returns every tile that can hide an operator while `blank` is a blank. The caller frees them. */
static struct pool tiles_clear_of(struct seek_grid grid, int blank)
{
    struct pool pool = pool_of(0, seek_tile_count(grid) - 1);
    const struct seek_neighbours around = seek_neighbours(grid, blank);
    pool.items[blank] = NO_TILE;
    for (int i = 0; i < around.count; i++)
        pool.items[around.tiles[i]] = NO_TILE;
    pool.count = 0;
    for (int tile = 0; tile < seek_tile_count(grid); tile++)
        if (pool.items[tile] != NO_TILE)
            pool.items[pool.count++] = tile;
    return pool;
}

static void scatter(struct seek_board *board, struct pool *tiles, int operators,
                    struct random *random)
{
    memset(board->hides, 0, (size_t)seek_tile_count(board->grid) * sizeof *board->hides);
    for (int i = 0; i < operators; i++)
        board->hides[draw(tiles, i, random)] = true;
}

static void deal_classic(struct seek_range range, struct random *random, struct seek_board *board)
{
    struct pool tiles = pool_of(0, seek_tile_count(board->grid) - 1);
    const int operators = range.least + random_below(random, range.most - range.least + 1);
    scatter(board, &tiles, operators, random);
    free(tiles.items);
}

/* The number of operators is not drawn anew for each board, or sparse boards would be favoured. */
static bool deal_fair(const struct seek_options *options, int first, struct random *random,
                      struct seek_board *board)
{
    const int draws = seek_find_preset(options) != NO_PRESET
                          ? PRESET_DRAWS
                          : CUSTOM_DRAWN_TILES / seek_tile_count(options->grid);
    struct pool tiles = tiles_clear_of(options->grid, first);
    struct pool counts =
        pool_of(options->operators.least, smaller(options->operators.most, tiles.count));
    struct seek_playout playout = seek_playout_of(board, first);
    bool fair = false;
    for (int tried = 0; tried < counts.count && !fair; tried++) {
        const int operators = draw(&counts, tried, random);
        for (int i = 0; i < draws && !fair; i++) {
            scatter(board, &tiles, operators, random);
            seek_playout_restart(&playout);
            fair = seek_playout_run(&playout);
        }
        for (int i = 0; i < REPAIRS && !fair; i++) {
            scatter(board, &tiles, operators, random);
            fair = seek_repair(board, first, 2, random);
        }
    }
    seek_playout_free(&playout);
    free(counts.items);
    free(tiles.items);
    return fair;
}

struct level_search {
    const struct seek_options *options;
    int first;
    struct random *random;
    struct seek_board *board;
    struct pool tiles;
    bool preset;
};

static int shortfall(const struct level_search *search)
{
    return seek_logic_shortfall(search->board, search->first, search->options->logic);
}

/* Looks for a board that the level's steps clear, though it may be too easy. */
static bool find_clearable(struct level_search *search, int operators)
{
    const int draws = CUSTOM_DRAWN_TILES / seek_tile_count(search->board->grid);
    for (int i = 0; i < draws; i++) {
        scatter(search->board, &search->tiles, operators, search->random);
        if (shortfall(search) != SEEK_UNCLEARED)
            return true;
    }
    return seek_repair(search->board, search->first,
                       seek_logic_most_numbers(search->options->logic), search->random);
}

/* Picks a tile that hides an operator or not, as `hides` says. The pool must have such a tile. */
static int any_tile(const struct level_search *search, bool hides)
{
    for (;;) {
        const int tile = search->tiles.items[random_below(search->random, search->tiles.count)];
        if (search->board->hides[tile] == hides)
            return tile;
    }
}

/* Moves operators at random, and keeps each move that leaves the board no worse (hill climbing). */
static bool climb(struct level_search *search, int operators)
{
    bool *hides = search->board->hides;
    const int tiles = search->preset ? PRESET_CLIMB_TILES : CUSTOM_CLIMB_TILES;
    const int moves = smaller(tiles / seek_tile_count(search->board->grid), MAX_CLIMB_MOVES);
    const bool can_move = operators > 0 && operators < search->tiles.count;
    int best = shortfall(search);
    for (int i = 0; i < moves && best > 0 && can_move; i++) {
        const int from = any_tile(search, true);
        const int to = any_tile(search, false);
        hides[from] = false;
        hides[to] = true;
        const int now = shortfall(search);
        if (now != SEEK_UNCLEARED && now <= best) {
            best = now;
        } else {
            hides[from] = true;
            hides[to] = false;
        }
    }
    return best == 0;
}

/* A preset keeps the number of operators that it draws first, so that each is equally likely. */
static bool deal_level(const struct seek_options *options, int first, struct random *random,
                       struct seek_board *board)
{
    struct level_search search = {.options = options,
                                  .first = first,
                                  .random = random,
                                  .board = board,
                                  .tiles = tiles_clear_of(options->grid, first),
                                  .preset = seek_find_preset(options) != NO_PRESET};
    const int least = options->operators.least;
    const int counts = smaller(options->operators.most, search.tiles.count) - least + 1;
    const int climbs = search.preset ? PRESET_CLIMBS : CUSTOM_CLIMBS;
    int operators = least;
    bool dealt = false;
    for (int i = 0; i < climbs && counts > 0 && !dealt; i++) {
        if (i == 0 || !search.preset)
            operators = least + random_below(random, counts);
        dealt = find_clearable(&search, operators) && climb(&search, operators);
    }
    free(search.tiles.items);
    return dealt;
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
    if (options->logic != SEEK_LOGIC_ANY)
        return deal_level(options, first, &random, board) ? SEEK_DEALT : SEEK_NO_SUCH_LOGIC;
    return deal_fair(options, first, &random, board) ? SEEK_DEALT : SEEK_NO_FAIR_BOARD;
}
