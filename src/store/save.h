/*
 * One game's file, kept up to date as it is played, and its summary. Beside them lies its bookmark,
 * a .place file with the cursor, the clock and the jottings, which are no moves. Its lock marks the
 * game as in use.
 */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "engine/file/write.h"
#include "store/summary.h"

struct save {
    struct path stem; /* the path without .save, .replay or any other suffix */
    int file;         /* -1 until the game has been written whole, and after a failed write */
    int bookmark_file;
    bool dealt; /* as written: a board that is dealt later must be written anew */
    struct written written;
    struct summary summary; /* its timing is the caller's to keep up */
    bool overtaken;         /* another game has been played since the caller last cleared this */
};

struct bookmark {
    int cursor; /* a tile or a card, or NO_TARGET */
    uint32_t time_ms;
};

/* A stem in `folder` for a new game. `unique` tells it from others of that second. */
struct path save_name(const struct path *folder, enum game_kind kind, uint64_t seconds,
                      uint32_t unique);

/* Takes a save over, to read or write afterwards. False if another copy is playing it. */
bool save_claim(struct save *save, const struct path *stem);

/* Goes on from the end of the claimed file, just read as `game`, unless its last line is torn. */
void save_resume(struct save *save, const struct game *game);

/*
 * Appends what is new, and makes it the game played last. Writes the whole game anew when it must,
 * so a failure can mend later.
 */
bool save_update(struct save *save, const struct game *game);

/* False before the first update, and after one that failed. */
bool save_is_written(const struct save *save);

/* Whether any other game has been played since `overtaken` was last cleared. */
bool save_was_overtaken(const struct save *save);

void save_bookmark(struct save *save, const struct game *game, struct bookmark bookmark);

/* Where the player was, or else the last move. It gives the game its jottings too. */
struct bookmark save_read_bookmark(const struct save *save, struct game *game);

enum save_fate {
    SAVE_KEEP,   /* to be taken up again */
    SAVE_FINISH, /* it becomes a replay */
    SAVE_DISCARD
};

void save_close(struct save *save, enum save_fate fate);

/* These go by the stem, for a game that this process does not have open. */

struct bookmark save_peek_bookmark(const struct path *stem, struct game *game);

/* Writes `text`, a whole game, as the one played last. */
bool save_restore(const struct path *stem, struct span text, struct summary summary,
                  enum save_fate fate);

/* Makes a replay a save again. */
void save_reopen(const struct path *stem);

/* Whoever plays the game, now or later, is to take it as assisted. */
void save_spoil(const struct path *stem);
bool save_is_spoiled(const struct path *stem);

/* Has the game survive a power cut. It may be open. */
void save_sync(const struct path *stem);

/* Reads a file of up to the size that a game may have; standard input if `file` is NULL. */
bool save_read_text(const struct path *file, struct buffer *text, struct fault *fault);

/* A new game, or NULL and a fault, which names no line if the file could not be read at all. */
struct game *save_load(const struct path *file, struct fault *fault);

/* Makes `file` hold a game's text, unless that is too long to be opened again. */
bool save_write_text(const struct path *file, struct span text);

#endif
