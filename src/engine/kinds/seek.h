/* Seek as one of the engine's games. */
#ifndef ENGINE_KINDS_SEEK_H
#define ENGINE_KINDS_SEEK_H

#include "engine/kinds/kind.h"

/* Deals the board that was waiting for its first turn. On failure it goes on waiting. */
bool seek_deal_from(struct setup *setup, int first);

/* The tile from which the board is meant to be cleared, or NO_TILE. */
int seek_opening_tile(const struct setup *setup);

/* The figures of a game that has ended. */
struct seek_statistics {
    int least_clicks;       /* the 3BV */
    int solved_clicks;      /* of those: all, if it was won */
    double clicks_a_second; /* solved 3BV a second, or 0 if no time passed */
    int efficiency;         /* solved 3BV a click, wasted or not, in percent */
};

struct seek_statistics seek_statistics(const struct game *game);

#endif
