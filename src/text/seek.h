/* What is said of a game of Seek, translated. */
#ifndef TEXT_SEEK_H
#define TEXT_SEEK_H

#include "text/game_words.h"

extern const struct game_words seek_words;

/* What the player is told of the count: "10", or "a secret, 12-18". */
struct phrase say_operators(struct seek_range told);

const char *say_logic(enum seek_logic logic);

/* The figures that a loss has besides those of its ending: how far it got, and how fast. */
struct ending say_seek_progress(const struct game *game);

#endif
