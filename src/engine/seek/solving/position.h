/* Positions in JSMinesweeper's .mine text. */
#ifndef ENGINE_SEEK_SOLVING_POSITION_H
#define ENGINE_SEEK_SOLVING_POSITION_H

#include "engine/seek/rules/sight.h"

/* The heading's total becomes the told count. On failure `sight` holds nothing of use. */
bool seek_read_position(struct span text, struct seek_sight *sight, struct fault *fault);

#endif
