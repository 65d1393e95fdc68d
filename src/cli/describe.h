/* A game as lines of text on standard output: what the screen would show, and no more. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "engine/game.h"
#include "play/player.h"

void describe_game(const struct game *game, const struct player *player);
void describe_move(const struct game *game, struct move move);
void describe_state(const struct game *game);

#endif
