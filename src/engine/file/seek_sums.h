/*
 * This module reads and writes the sums of a Seek board, which are its `count` and `patch` lines. A
 * sum tells how many operators hide in a row, a column or a patch.
 */
#ifndef ENGINE_FILE_SEEK_SUMS_H
#define ENGINE_FILE_SEEK_SUMS_H

#include "engine/buffer.h"
#include "engine/file/clauses.h"
#include "engine/file/coder.h"
#include "engine/seek/rules/board.h"

/* The board's rows must have been read already, since the sums are worked out from them. */
bool seek_read_sums(const struct clauses *clauses, struct seek_board *board);
void seek_write_sums(struct buffer *out, const struct seek_board *board);

void seek_code_sums(struct coder *coder, struct seek_board *board);

#endif
