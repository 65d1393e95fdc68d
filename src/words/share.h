/* A finished game as a few lines to send to a friend, translated. They spoil nothing. */
#ifndef WORDS_SHARE_H
#define WORDS_SHARE_H

#include "engine/buffer.h"
#include "engine/game.h"
#include "text/text.h"

enum { SHARE_MOST_LINES = 5 };

/* The deal, the result, how far it got, and a command to play the same. It may point into the game.
 */
struct share {
    struct phrase lines[SHARE_MOST_LINES];
    int count;
    const struct setup *board; /* whose code ends the result, since no seed deals it; or NULL */
};

/* For a game that is won or lost. */
struct share say_share(const struct game *game, bool ascii);

/* Adds the lines, each with its line break. */
void share_write(struct buffer *out, const struct share *share);

#endif
