/* The operators' hideouts: a fixed puzzle for each, which needs no guess and not the total. */
#ifndef ENGINE_SEEK_DEALING_HIDEOUTS_H
#define ENGINE_SEEK_DEALING_HIDEOUTS_H

#include "engine/seek/rules/cast.h"
#include "engine/sheet.h"

enum { SEEK_HIDEOUTS = SEEK_CAST_SIZE };

/* `number` counts from 1. Returns the first tile to be turned. */
int seek_hideout(int number, struct seek_board *board);

/* The same from any rows in the form of hideouts.txt. */
int seek_board_of_rows(struct sheet_block block, struct seek_board *board);

#endif
