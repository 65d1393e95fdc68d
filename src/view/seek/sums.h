/* The counts of rows and columns in the margin, and of patches beside the board. */
#ifndef VIEW_SEEK_SUMS_H
#define VIEW_SEEK_SUMS_H

#include "view/game_view.h"
#include "view/seek/state.h"

void seek_draw_sums(const struct seek_drawing *drawing);

/* A click lights that count's tiles, and the key those of each count of the cursor's in turn. */
void seek_point_at_sum(struct game_view *view, struct command command);

/* Whether the tile is among those of a count that is pointed at, or that a hint is about. */
bool seek_is_in_lit_sum(const struct seek_drawing *drawing, int tile);

/*
 * Turns a count whose flags meet it, for a click on it or for Space while it is lit. False if the
 * command does no such thing.
 */
bool seek_turn_sum(struct game_view *view, struct command command);

#endif
