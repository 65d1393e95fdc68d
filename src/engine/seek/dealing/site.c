#include "engine/seek/dealing/site.h"

#include "engine/recipe.h"
#include "engine/sheet.h"

#include <stdlib.h>
#include <string.h>

static const char *const outline_lines[] = {
#include "outlines.inc"
};

enum { OUTLINES = COUNT_OF(outline_lines) / (SITE_MOST_HEIGHT + 1) };

int set_pick(struct small_set set, struct random *random)
{
    for (int passed = random_below(random, set_size(set)); passed > 0; passed--)
        set_take(&set);
    return set_take(&set);
}

/* Splits `drawn` rows or columns into `count` parts, and returns the middle of part `index`. */
static int scaled(int index, int count, int drawn)
{
    return (2 * index + 1) * drawn / (2 * count);
}

/* Returns the tiles inside `outline`, scaled to the grid, or all the tiles if it is NULL. */
static struct small_set tiles_within(struct seek_grid grid, const struct sheet_block *outline)
{
    struct small_set tiles = {0};
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        const int x = smaller(tile % grid.width, grid.width - 1 - tile % grid.width);
        const int y = tile / grid.width;
        if (!outline || outline->rows[scaled(y, grid.height, outline->height)]
                                     [scaled(x, grid.width, outline->width)] == '#')
            tiles = set_union(tiles, set_of(tile));
    }
    return tiles;
}

/* Draws sizes until one has about `tiles` tiles. The tolerance grows, so the loop always ends. */
static void choose_outline(struct seek_site *site, int tiles, bool has_gaps, struct random *random)
{
    enum { LEAST_HEIGHT = 6, MOST_OBLONG = 3, DRAWS_PER_TILE = 8 };
    const struct sheet_block outline =
        sheet_block_at(outline_lines, random_below(random, OUTLINES));
    for (int draws = 0;; draws++) {
        const int height = LEAST_HEIGHT + random_below(random, SITE_MOST_HEIGHT - LEAST_HEIGHT + 1);
        site->grid = (struct seek_grid){height + random_below(random, MOST_OBLONG + 1), height};
        site->tiles = tiles_within(site->grid, has_gaps ? &outline : NULL);
        if (abs(set_size(site->tiles) - tiles) <= tiles / 10 + draws / DRAWS_PER_TILE)
            return;
    }
}

/* The start has as many neighbours as any tile, so that it opens enough to think about. */
static void choose_start(struct seek_site *site, struct random *random)
{
    struct small_set best = {0};
    int most = 0;
    for (struct small_set rest = site->tiles; !set_is_empty(rest);) {
        const int tile = set_take(&rest);
        const struct seek_neighbours neighbours = seek_neighbours(site->grid, tile);
        for (int i = 0; i < neighbours.count; i++)
            site->around[tile] = set_union(site->around[tile], set_of(neighbours.tiles[i]));
        site->around[tile] = set_common(site->around[tile], site->tiles);
        const int size = set_size(site->around[tile]);
        if (size >= most)
            best = size > most ? set_of(tile) : set_union(best, set_of(tile));
        most = larger(most, size);
    }
    site->start = set_pick(best, random);
}

static void add_line(struct seek_site *site, enum seek_sum_kind kind, int index)
{
    enum { SHORTEST = 4 };
    struct small_set tiles = {0};
    for (int tile = 0; tile < seek_tile_count(site->grid); tile++)
        if ((kind == SUM_ROW ? tile / site->grid.width : tile % site->grid.width) == index)
            tiles = set_union(tiles, set_of(tile));
    tiles = set_common(tiles, site->tiles);
    if (set_size(tiles) >= SHORTEST)
        site->counts[site->count_total++] = (struct site_count){kind, index, tiles};
}

/* Returns a motif placed at random, together with its mirror image. The two may overlap. */
static struct small_set place_motif(struct seek_grid grid, struct random *random)
{
    /* A slash ends each row. */
    static const char *const motifs[] = {
        "##/##/",       "###/###/",  "##/##/##/", ".#./###/.#./", "###/#.#/###/",
        "##/#./#./",    "#./#./##/", "###/.#./",  ".#./###/",     "#../##./###/",
        "###/##./#../", "#./##/.#/", "#/#/#/#/"};
    const char *motif = motifs[random_below(random, COUNT_OF(motifs))];
    const int width = (int)strcspn(motif, "/");
    const int height = (int)strlen(motif) / (width + 1);
    const int left = random_below(random, grid.width - width + 1);
    const int top = random_below(random, grid.height - height + 1);
    struct small_set tiles = {0};
    for (int i = 0; motif[i]; i++) {
        const int x = left + i % (width + 1);
        const int row_start = (top + i / (width + 1)) * grid.width;
        if (motif[i] == '#')
            tiles = set_union(
                tiles, set_union(set_of(row_start + x), set_of(row_start + grid.width - 1 - x)));
    }
    return tiles;
}

/* A patch keeps clear of the opening, so that its whole shape is there to be seen. */
static void add_patches(struct seek_site *site, struct random *random)
{
    enum { TRIES = 60, SMALLEST = 5, LARGEST = 12 };
    struct small_set room =
        set_without(site->tiles, set_union(site->around[site->start], set_of(site->start)));
    for (int tries = 0, patches = 0; tries < TRIES && patches < SEEK_MAX_PATCHES; tries++) {
        const struct small_set tiles = place_motif(site->grid, random);
        if (set_is_empty(set_without(tiles, room)) && set_size(tiles) >= SMALLEST &&
            set_size(tiles) <= LARGEST) {
            site->counts[site->count_total++] = (struct site_count){SUM_PATCH, patches++, tiles};
            room = set_without(room, tiles);
        }
    }
}

void seek_lay_out_site(struct seek_site *site, int tiles, unsigned ideas, struct random *random)
{
    *site = (struct seek_site){0};
    choose_outline(site, tiles, ideas & IDEA_GAPS, random);
    choose_start(site, random);
    for (int y = 0; ideas & IDEA_LINES && y < site->grid.height; y++)
        add_line(site, SUM_ROW, y);
    for (int x = 0; ideas & IDEA_LINES && x < site->grid.width; x++)
        add_line(site, SUM_COLUMN, x);
    if (ideas & IDEA_PATCHES)
        add_patches(site, random);
}
