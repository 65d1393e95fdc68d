/* One game's file, kept up to date as it is played, with its label. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "engine/file/write.h"
#include "store/label.h"

/* Begin with save_at(). */
struct save {
    struct path stem; /* the path without .save, .replay or any other suffix */
    int file;         /* -1 until the game has been written whole, and after a failed write */
    int lock;         /* -1 unless it is claimed */
    bool dealt;       /* as written: a board that is dealt later must be written anew */
    struct written written;
    struct summary summary;   /* its order and timing are the caller's to keep up */
    struct bookmark bookmark; /* as is this */
};

/* A stem in `folder` for a new game. `unique` tells it from others of that second. */
struct path save_name(const char *folder, enum game_kind kind, uint64_t seconds, uint32_t unique);

/* A number, never negative, that tells a game's name from the others in its folder. */
int save_digest(const char *name);

struct save save_at(const char *stem);

/* Marks the game as in use, unless another window has. A process can hold one claim at a time. */
bool save_claim(struct save *save);

/* Goes on from the end of the file, just read as `game`, unless its last line is torn. */
void save_resume(struct save *save, const struct game *game);

/* Appends what is new. Writes the whole game anew when it must, so a failure can mend later. */
bool save_update(struct save *save, const struct game *game);

/* False before the first update, and after one that failed. */
bool save_is_written(const struct save *save);

enum save_fate {
    SAVE_KEEP,   /* to be taken up again */
    SAVE_FINISH, /* it becomes a replay */
    SAVE_DISCARD
};

void save_close(struct save *save, enum save_fate fate);

/* Makes a replay a save again. Returns whether there is one. */
bool save_reopen(const char *stem);

/* Has the game survive a power cut. It may be open. */
void save_sync(const char *stem);

/*
 * Reads a file of up to the size that a game may have; standard input if `file` is NULL. A code in
 * place of the file's name is its own text.
 */
bool save_read_text(const char *file, struct buffer *text, struct fault *fault);

/* A new game from a code, or from the text of any version's file. Else NULL and a fault. */
struct game *save_parse(struct span text, struct fault *fault);

/* A new game, or NULL and a fault, which names no line if the file could not be read at all. */
struct game *save_load(const char *file, struct fault *fault);

/* Reads no further than the board. False if that is missing or damaged. */
bool save_read_deal(const char *file, struct deal *deal);
bool save_is_for_later_version(const char *file);
/* Makes `file` hold a game's text, unless that is too long to be opened again. */
bool save_write_text(const char *file, struct span text);

#endif
