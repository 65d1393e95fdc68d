/* A friend can send a game as a command that deals it, or as the code of its board. */
#ifndef PLAY_SENT_H
#define PLAY_SENT_H

#include "play/player.h"

struct sent {
    struct deal deal;
    struct game *board; /* `board` is NULL unless a code was sent. The caller owns it. */
};

/*
 * Finds a command or a code in `text`, which may hold any bytes. On failure the fault's cause is
 * safe to show, and is for the caller to translate.
 */
bool sent_find(const struct player *player, struct span text, struct sent *sent,
               struct fault *fault);

#endif
