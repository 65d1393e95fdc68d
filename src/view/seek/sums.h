/*
 * A sum, which players know as a count, tells how many operators a row, a column or a patch hides.
 * This module draws the counts around the board and handles commands on them.
 */
#ifndef VIEW_SEEK_SUMS_H
#define VIEW_SEEK_SUMS_H

#include "view/game_view.h"
#include "view/seek/state.h"

void seek_draw_sums(const struct seek_drawing *drawing);

/*
 * Lights the tiles of the count that was clicked. From the keyboard, each press lights the next
 * count that includes the tile at the cursor.
 */
void seek_point_at_sum(struct game_view *view, struct command command);

/* Returns whether the tile belongs to the count that is being pointed at. */
bool seek_is_in_lit_sum(const struct seek_drawing *drawing, int tile);

/*
 * Turns the remaining tiles of a count that has all its flags, on a click on the count or on Space
 * while it is lit. Returns false if `command` does no such thing.
 */
bool seek_turn_sum(struct game_view *view, struct command command);

#endif
