/*
 * One game's file, kept up to date as it is played. Beside it lies its bookmark, a .place file with
 * the cursor and the clock, which change too often to log. Its lock marks the game as in use.
 */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "engine/file/write.h"
#include "store/disk.h"

struct save {
    struct path stem; /* the path without .save, .replay or .place */
    int file;         /* -1 until the game has been written whole, and after a failed write */
    int bookmark_file;
    bool dealt; /* as written: a board that is dealt later must be written anew */
    struct written written;
    size_t size;
};

struct bookmark {
    int cursor; /* a tile or a card, or NO_TARGET */
    uint32_t time_ms;
};

/* Chooses a name in `folder`. Nothing is written until save_update(). */
void save_begin(struct save *save, const struct path *folder, const struct game *game);

/* Takes over an existing save, to read afterwards. False if another copy is playing it. */
bool save_claim(struct save *save, const struct path *stem);

/* Appends what is new. Writes the whole game anew when it must, so a failure can mend later. */
bool save_update(struct save *save, const struct game *game);

void save_bookmark(struct save *save, const struct game *game, struct bookmark bookmark);

/* Where the player was. Falls back on the last move if the .place file is gone or behind. */
struct bookmark save_read_bookmark(const struct save *save, const struct game *game);

enum save_fate {
    SAVE_KEEP,   /* to be taken up again */
    SAVE_FINISH, /* it becomes a replay */
    SAVE_DISCARD
};

void save_close(struct save *save, enum save_fate fate);

/* Reads a file of up to the size that a game may have; standard input if `file` is NULL. */
bool save_read_text(const struct path *file, struct buffer *text, struct fault *fault);

/* A new game, or NULL and a fault, which names no line if the file could not be read at all. */
struct game *save_load(const struct path *file, struct fault *fault);

/* Writes the whole game to `file`, as a replay. */
bool save_copy(const struct path *file, const struct game *game);

#endif
