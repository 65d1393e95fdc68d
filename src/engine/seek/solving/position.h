/* Reads a position, which is a board as the player sees it, from JSMinesweeper's .mine format. */
#ifndef ENGINE_SEEK_SOLVING_POSITION_H
#define ENGINE_SEEK_SOLVING_POSITION_H

#include "engine/seek/rules/sight.h"

/*
 * Takes the number of operators from the text's heading. On failure, returns false and sets
 * `fault`, and `sight` holds nothing of use.
 */
bool seek_read_position(struct span text, struct seek_sight *sight, struct fault *fault);

#endif
