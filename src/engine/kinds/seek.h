/* This module makes Seek one of the engine's games, and answers what only Seek is asked. */
#ifndef ENGINE_KINDS_SEEK_H
#define ENGINE_KINDS_SEEK_H

#include "engine/kinds/kind.h"

/* Deals a board that was waiting for its first turn. On failure, the setup is unchanged. */
bool seek_deal_from(struct setup *setup, int first);

/* Returns the tile from which the board is meant to be cleared, or NO_TILE. */
int seek_opening_tile(const struct setup *setup);

/* The statistics describe a game that has ended. */
struct seek_statistics {
    int least_clicks;       /* The board needs this many clicks, which is known as its 3BV. */
    int solved_clicks;      /* The player solved this much of the 3BV. A win solves it all. */
    double clicks_a_second; /* The speed is solved 3BV per second, or 0 if no time passed. */
    int efficiency;         /* Efficiency is solved 3BV per click, wasted or not, in percent. */
};

struct seek_statistics seek_statistics(const struct game *game);

#endif
