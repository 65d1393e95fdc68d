/*
 * The reader and the writer of game files share these definitions. peekabaa(5) describes the
 * format. A note is a line among the moves that records something other than a move.
 */
#ifndef ENGINE_FILE_FORMAT_H
#define ENGINE_FILE_FORMAT_H

#include "engine/buffer.h"
#include "engine/file/clauses.h"
#include "engine/file/coder.h"
#include "engine/game.h"
#include "engine/setup.h"

/* A save is written in SAVE_VERSION, or in a later version if its board needs one. */
enum { GAME_FILE_VERSION = 3, SAVE_VERSION = 2, GAME_FILE_MAX_BYTES = 8 << 20 };

static const char *const origin_names[] = {
    [ORIGIN_FRESH] = "fresh",
    [ORIGIN_SEED] = "seed",
    [ORIGIN_FILE] = "file",
    [ORIGIN_RETRY] = "retry",
};

#define NOTE_ASSISTED "assisted"
#define NOTE_HINTED "hinted"
#define NOTE_COUNTED "counted"

#define NOTE_WASTED "wasted" /* The count of wasted clicks so far follows this note. */

#define TITLE_EXPECTED "text of up to 40 columns"

/* A shuffle writes each card's kind as one of these digits. */
#define KIND_DIGITS "0123456789abcdef"

/* Each game supplies a format, which reads and writes its board and the names of its targets. */
struct board_format {
    const char *const *keywords;
    int keyword_count;
    const char *puzzle;   /* This keyword marks a puzzle, and gives its number or grade. */
    const char *repeated; /* A file's `holds` line counts the lines that have this keyword. */
    const char *unit;     /* The `holds` line counts in this unit, such as "rows". */

    /* Returns how many lines write() will write with the `repeated` keyword. */
    int (*line_count)(const struct setup *setup);

    /* Returns the earliest version of the format that can hold the setup. */
    int (*first_version)(const struct setup *setup);
    /* read() and write() leave the lines that both games share to their callers. */
    bool (*read)(const struct clauses *clauses, struct setup *setup);
    void (*write)(struct buffer *out, const struct setup *setup, int version);

    /* Passes the board's part of a code through the coder, which writes it or reads it. */
    void (*code)(struct coder *coder, struct setup *setup);

    /* Returns the target that `word` names, or NO_TARGET. */
    int (*read_target)(const struct setup *setup, struct span word);
    void (*write_target)(struct buffer *out, const struct setup *setup, int target);
};

extern const struct board_format seek_format, sheep_format;

static inline const struct board_format *board_format_of(enum game_kind kind)
{
    static const struct board_format *const formats[] = {&seek_format, &sheep_format};
    _Static_assert(COUNT_OF(formats) == GAME_KINDS, "every game needs a file format");
    return formats[kind];
}

#endif
