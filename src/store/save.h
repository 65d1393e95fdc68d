/*
 * A save is one game's file, kept up to date with its label as the game is played. A stem is the
 * file's path without .save, .replay or any other suffix.
 */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "engine/file/write.h"
#include "store/label.h"

/* A save begins with save_at() and ends with save_close(). */
struct save {
    struct path stem;
    int file;   /* `file` is -1 until the game is written whole, and after a failed write. */
    int lock;   /* `lock` is -1 unless the save is claimed. */
    bool dealt; /* The written board was dealt. A board dealt later must be written anew. */
    struct written written;
    struct summary summary;   /* The caller keeps the order and the timing up to date. */
    struct bookmark bookmark; /* The caller keeps the bookmark up to date. */
};

/* Returns a stem in `folder` for a new game. `unique` tells it from others of the same second. */
struct path save_name(const char *folder, enum game_kind kind, uint64_t seconds, uint32_t unique);

/* Returns a hash of a game's name, never negative, to tell it from the others in its folder. */
int save_digest(const char *name);

struct save save_at(const char *stem);

/* Marks the game as in use, or fails if another process has. A process can hold only one claim. */
bool save_claim(struct save *save);

/*
 * Prepares to append to the file that was just read as `game`. If the file's last line is torn, the
 * next update writes the game anew.
 */
void save_resume(struct save *save, const struct game *game);

/* Appends what is new, or writes the whole game anew if it must, as after a failed update. */
bool save_update(struct save *save, const struct game *game);

/* Returns false before the first update, and after an update that failed. */
bool save_is_written(const struct save *save);

enum save_fate {
    SAVE_KEEP,   /* The game stays, to be taken up again. */
    SAVE_FINISH, /* The game becomes a replay. */
    SAVE_DISCARD
};

void save_close(struct save *save, enum save_fate fate);

/* Turns a replay back into a save. Returns whether there is now a save at `stem`. */
bool save_reopen(const char *stem);

/* Waits until the game and its label would survive a power cut. The save may be open. */
void save_sync(const char *stem);

/*
 * Appends a game's file to `text`, or standard input if `file` is NULL. Fails past
 * GAME_FILE_MAX_BYTES. If `file` is a game's code rather than a name, appends the code itself.
 */
bool save_read_text(const char *file, struct buffer *text, struct fault *fault);

/*
 * Parses a code, or any version's file. Returns a game for the caller to free, or NULL and a fault.
 */
struct game *save_parse(struct span text, struct fault *fault);

/*
 * Returns a game for the caller to free, or NULL and a fault. The fault names no line if the file
 * could not be read at all.
 */
struct game *save_load(const char *file, struct fault *fault);

/* Reads no further than the board. Returns false if the board is missing or damaged. */
bool save_read_deal(const char *file, struct deal *deal);
bool save_is_for_later_version(const char *file);
/* Makes `file` hold a game's text, unless that is too long to be opened again. */
bool save_write_text(const char *file, struct span text);

#endif
