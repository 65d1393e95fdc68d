/* What a friend has sent to be played: a command that deals a board, or a board's own code. */
#ifndef PLAY_SENT_H
#define PLAY_SENT_H

#include "play/player.h"

struct sent {
    struct deal deal;
    struct game *board; /* from a code, for the caller to free or to start; else NULL */
};

/* `text` may be any bytes. On failure the fault's cause is translated, and safe to show. */
bool sent_find(const struct player *player, struct span text, struct sent *sent,
               struct fault *fault);

#endif
