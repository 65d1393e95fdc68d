/* Whether a board can be cleared without a guess. */
#ifndef ENGINE_SEEK_SOLVING_VERDICT_H
#define ENGINE_SEEK_SOLVING_VERDICT_H

#include "engine/seek/rules/board.h"

enum seek_verdict { SEEK_NO_GUESS, SEEK_NEEDS_A_GUESS, SEEK_UNDECIDED };

/* Can every safe tile be proved from `start` by any reasoning on the clues, without the total? */
enum seek_verdict seek_verdict(const struct seek_board *board, int start);

#endif
