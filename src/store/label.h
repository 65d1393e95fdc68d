/* The one file beside a game: its summary, then where the player was and what they had jotted. */
#ifndef STORE_LABEL_H
#define STORE_LABEL_H

#include "store/disk.h"
#include "store/summary.h"

struct bookmark {
    int cursor; /* a tile or a card, or NO_TARGET */
    uint32_t time_ms;
};

/* `stem` is the game's path without its suffix. */
bool label_write(const char *stem, const struct summary *summary, const struct game *game,
                 struct bookmark bookmark);
bool label_read_summary(const char *stem, struct summary *summary);

/* Where the player was, or else the last move. It gives the game its annotations too. */
struct bookmark label_read_bookmark(const char *stem, struct game *game);

#endif
