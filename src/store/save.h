/*
 * One game's file, kept up to date as it is played. Beside it lies a small .place file with the
 * cursor and the clock, which change too often to log. Its lock marks the game as in use.
 */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "engine/file/write.h"
#include "store/disk.h"

struct save {
    struct path stem; /* the path without .save, .replay or .place */
    int file;         /* -1 until the game has been written whole, and after a failed write */
    int place_file;
    int first; /* the dealing turn, as written */
    struct written written;
    size_t size;
};

struct place {
    int cursor; /* a tile or a card, or -1 */
    uint32_t time_ms;
};

/* Chooses a name in `folder`. Nothing is written until save_update(). */
void save_begin(struct save *save, const struct path *folder, const struct game *game);

/* Takes over an existing save, to read afterwards. False if another copy is playing it. */
bool save_claim(struct save *save, const struct path *stem);

/* Appends what is new. Writes the whole game anew when it must, so a failure can mend later. */
bool save_update(struct save *save, const struct game *game);

void save_place(struct save *save, const struct game *game, struct place place);

/* Where the player was. Falls back on the last move if the .place file is gone or behind. */
struct place save_read_place(const struct save *save, const struct game *game);

enum parting {
    PARTING_KEEP,   /* to be taken up again */
    PARTING_FINISH, /* it becomes a replay */
    PARTING_DISCARD
};

void save_close(struct save *save, enum parting parting);

/* Reads a file of up to the size that a game may have; standard input if `file` is NULL. */
bool save_read_text(const struct path *file, struct buffer *text, struct fault *fault);

/* A new game, or NULL and a fault, which names no line if the file could not be read at all. */
struct game *save_load(const struct path *file, struct fault *fault);

/* Writes the whole game to `file`, as a replay. */
bool save_copy(const struct path *file, const struct game *game);

#endif
