#include "engine/seek/rules/flood.h"

#include "engine/basics.h"

static inline struct seek_row either(struct seek_row a, struct seek_row b)
{
    return (struct seek_row){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}

static inline struct seek_row both(struct seek_row a, struct seek_row b)
{
    return (struct seek_row){{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
}

static inline bool contains(struct seek_row whole, struct seek_row part)
{
    return ((part.words[0] & ~whole.words[0]) | (part.words[1] & ~whole.words[1])) == 0;
}

/*
 * moved_right() and moved_left() move tiles by 1 to 64 columns. They shift in two parts, because a
 * single shift by 64 is undefined.
 */
static inline struct seek_row moved_right(struct seek_row row, int by)
{
    return (struct seek_row){
        {row.words[0] << 1 << (by - 1), row.words[1] << 1 << (by - 1) | row.words[0] >> (64 - by)}};
}

static inline struct seek_row moved_left(struct seek_row row, int by)
{
    return (struct seek_row){
        {row.words[0] >> 1 >> (by - 1) | row.words[1] << (64 - by), row.words[1] >> 1 >> (by - 1)}};
}

static inline struct seek_row widened(struct seek_row row)
{
    return either(row, either(moved_left(row, 1), moved_right(row, 1)));
}

int seek_row_count(struct seek_row row)
{
    return count_bits(row.words[0]) + count_bits(row.words[1]);
}

/* Extends `tiles` both ways through `open`, twice as far at each pass (a Kogge-Stone fill). */
static struct seek_row fill_row(struct seek_row tiles, struct seek_row open)
{
    struct seek_row from_left = open;
    struct seek_row from_right = open;
    for (int by = 1; by <= 64; by *= 2) {
        const struct seek_row reached = either(both(moved_right(tiles, by), from_left),
                                               both(moved_left(tiles, by), from_right));
        if (contains(tiles, reached))
            break;
        tiles = either(tiles, reached);
        from_left = both(from_left, moved_right(from_left, by));
        from_right = both(from_right, moved_left(from_right, by));
    }
    return tiles;
}

struct flood {
    const struct seek_row *hidden, *blanks;
    struct seek_tile_set region; /* The region holds the blanks reached so far. */
    bool pending[SEEK_MAX_SIDE]; /* A pending row has grown, but not yet spread up and down. */
};

static void add_to_row(struct flood *flood, int y, struct seek_row tiles)
{
    struct seek_tile_set *region = &flood->region;
    region->rows[y] =
        either(region->rows[y], fill_row(tiles, both(flood->hidden[y], flood->blanks[y])));
    region->top = smaller(region->top, y);
    region->bottom = larger(region->bottom, y);
    flood->pending[y] = true;
}

static inline void spread_to_row(struct flood *flood, int y, struct seek_row touched)
{
    const struct seek_row reached = both(touched, both(flood->hidden[y], flood->blanks[y]));
    if (!contains(flood->region.rows[y], reached))
        add_to_row(flood, y, reached);
}

/* Goes down the rows if `direction` is 1, and up if -1. Returns false if no row was pending. */
static bool sweep(struct flood *flood, int height, int direction)
{
    const struct seek_tile_set *region = &flood->region;
    bool any = false;
    for (int y = direction > 0 ? region->top : region->bottom;
         y >= region->top && y <= region->bottom; y += direction) {
        if (!flood->pending[y])
            continue;
        flood->pending[y] = false;
        any = true;
        const struct seek_row touched = widened(region->rows[y]);
        if (y > 0)
            spread_to_row(flood, y - 1, touched);
        if (y < height - 1)
            spread_to_row(flood, y + 1, touched);
    }
    return any;
}

void seek_flood(struct seek_grid grid, const struct seek_row *hidden, const struct seek_row *blanks,
                struct seek_tile_list starts, struct seek_tile_set *turned)
{
    struct flood flood = {hidden, blanks, .region = {.top = grid.height, .bottom = -1}};
    for (int i = 0; i < starts.count; i++) {
        struct seek_row start = {0};
        seek_row_toggle(&start, starts.tiles[i] % grid.width);
        add_to_row(&flood, starts.tiles[i] / grid.width, start);
    }
    for (int direction = 1; sweep(&flood, grid.height, direction);)
        direction = -direction;

    const struct seek_row *rows = flood.region.rows;
    turned->top = larger(flood.region.top - 1, 0);
    turned->bottom = smaller(flood.region.bottom + 1, grid.height - 1);
    for (int y = turned->top; y <= turned->bottom; y++) {
        const struct seek_row beside =
            either(rows[larger(y - 1, 0)], rows[smaller(y + 1, grid.height - 1)]);
        turned->rows[y] = both(widened(either(rows[y], beside)), hidden[y]);
    }
}
