/* The judge of a lesson in Sheep. */
#ifndef PLAY_SHEEP_LESSON_H
#define PLAY_SHEEP_LESSON_H

#include "engine/game.h"
#include "text/text.h"

/*
 * Before a move is made. False, with a short explanation, if the pile could not be won after it
 * without a prop. A move that the rules will refuse passes.
 */
bool sheep_move_can_win(const struct game *game, struct move move, struct phrase *explanation);

#endif
