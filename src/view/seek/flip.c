#include "view/seek/flip.h"

#include <stdlib.h>

enum { FLIP_MS = 260, RING_MS = 35, LONGEST_RIPPLE_MS = 500 };

void seek_flip_remember(struct seek_flip *flip, const struct seek *seek)
{
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        flip->before[tile] = (uint8_t)seek_side_of(seek, tile);
}

/* Planting or removing a flag does not flip the tile. */
static bool flips(const struct seek_flip *flip, const struct seek *seek, int tile)
{
    return (flip->before[tile] >= SIDE_NUMBER) != (seek_side_of(seek, tile) >= SIDE_NUMBER);
}

/* Returns a tile's distance from the origin, roughly, so as to need no square root. */
static int ring_of(const struct seek_flip *flip, struct seek_grid grid, int tile)
{
    const int across = abs(tile % grid.width - flip->origin % grid.width);
    const int down = abs(tile / grid.width - flip->origin / grid.width);
    return larger(across, down) + smaller(across, down) / 2;
}

static int delay_of(const struct seek_flip *flip, int ring)
{
    return flip->reach * RING_MS <= LONGEST_RIPPLE_MS ? ring * RING_MS
                                                      : ring * LONGEST_RIPPLE_MS / flip->reach;
}

int seek_flip_plan(struct seek_flip *flip, const struct seek *seek, int origin)
{
    flip->origin = larger(origin, 0);
    flip->reach = -1;
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        if (flips(flip, seek, tile))
            flip->reach = larger(flip->reach, ring_of(flip, seek->board.grid, tile));
    return flip->reach < 0 ? 0 : delay_of(flip, flip->reach) + FLIP_MS;
}

struct seek_pose seek_flip_pose(const struct seek_flip *flip, const struct seek *seek, int tile,
                                int elapsed_ms)
{
    const enum seek_side now = seek_side_of(seek, tile);
    if (!flips(flip, seek, tile))
        return (struct seek_pose){now, now, 100};
    /* The animation runs a frame ahead, so that its first frame already answers the click. */
    const int turning_ms =
        elapsed_ms + RING_MS - delay_of(flip, ring_of(flip, seek->board.grid, tile));
    return (struct seek_pose){(enum seek_side)flip->before[tile], now,
                              clamp(turning_ms, 0, FLIP_MS) * 100 / FLIP_MS};
}
