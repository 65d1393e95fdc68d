/* Turns the text of a game file into a game. */
#ifndef ENGINE_FILE_READ_H
#define ENGINE_FILE_READ_H

#include "engine/game.h"

/* A new game with all its moves made, or NULL and a fault. A save's torn last line is dropped. */
struct game *read_game(struct span text, struct fault *fault);

/* Makes the moves in lines that have been added to a save, as far as they make sense. */
void read_more_moves(struct game *game, struct span text);

/* Reads no further than the board, so `text` may be cut anywhere after that. */
bool read_deal(struct span text, struct deal *deal);

/* Of the format, or 0 if the text is no game file. */
uint64_t read_version(struct span text);

/* The tile or card that `word` names in this game, or NO_TARGET. */
int read_target(const struct game *game, struct span word);

#endif
