/*
 * A label is the small file beside a saved game. It holds the game's summary, a bookmark of where
 * the player was, and the player's annotations.
 */
#ifndef STORE_LABEL_H
#define STORE_LABEL_H

#include "store/disk.h"
#include "store/summary.h"

struct bookmark {
    int cursor; /* The cursor is on a tile or a card, or is NO_TARGET. */
    uint32_t time_ms;
};

/* `stem` is the game's path without its suffix. */
bool label_write(const char *stem, const struct summary *summary, const struct game *game,
                 struct bookmark bookmark);
bool label_read_summary(const char *stem, struct summary *summary);

/*
 * Returns the stored bookmark, or one at the last move if none fits the game. It also restores the
 * annotations of `game`.
 */
struct bookmark label_read_bookmark(const char *stem, struct game *game);

#endif
