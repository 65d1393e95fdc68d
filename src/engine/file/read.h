/* The reader turns the text of a game file into a game. */
#ifndef ENGINE_FILE_READ_H
#define ENGINE_FILE_READ_H

#include "engine/game.h"

/*
 * Returns a new game with all its moves made, which the caller frees, or returns NULL and fills in
 * `fault`. If the last line of a save was only partly written, that line is dropped.
 */
struct game *read_game(struct span text, struct fault *fault);

/* Makes the moves in lines that were appended to a save, and stops at the first bad line. */
void read_more_moves(struct game *game, struct span text);

/* Reads only as far as the end of the board, so `text` may be cut anywhere after that. */
bool read_deal(struct span text, struct deal *deal);

/* Returns the version of the file's format, or 0 if the text is not a game file. */
uint64_t read_version(struct span text);

/* Returns the tile or card that `word` names in this game, or NO_TARGET. */
int read_target(const struct game *game, struct span word);

#endif
