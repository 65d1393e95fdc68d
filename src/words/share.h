/* A share is a few translated lines to send to a friend after a game. It spoils nothing. */
#ifndef WORDS_SHARE_H
#define WORDS_SHARE_H

#include "engine/buffer.h"
#include "engine/game.h"
#include "text/text.h"

enum { SHARE_MOST_LINES = 5 };

/* The lines give the deal, the result, the progress, and a command to play the same deal. */
struct share {
    struct phrase lines[SHARE_MOST_LINES];
    int count;
    /*
     * If no seed deals the board, `board` points into the game, and its code follows the lines.
     * Otherwise it is NULL.
     */
    const struct setup *board;
};

/* `game` must be won or lost, and must outlive the share. */
struct share say_share(const struct game *game, bool ascii);

/* Adds the share to `out`, with a line break after each line. */
void share_write(struct buffer *out, const struct share *share);

#endif
