/* The words of the game file that reading and writing must agree on. See peekabaa(5). */
#ifndef ENGINE_FILE_FORMAT_H
#define ENGINE_FILE_FORMAT_H

#include "engine/buffer.h"
#include "engine/file/clauses.h"
#include "engine/file/coder.h"
#include "engine/game.h"
#include "engine/setup.h"

enum { GAME_FILE_VERSION = 3, SAVE_VERSION = 2 /* at least */, GAME_FILE_MAX_BYTES = 8 << 20 };

static const char *const origin_names[] = {
    [ORIGIN_FRESH] = "fresh",
    [ORIGIN_SEED] = "seed",
    [ORIGIN_FILE] = "file",
    [ORIGIN_RETRY] = "retry",
};

#define NOTE_ASSISTED "assisted"
#define NOTE_HINTED "hinted"
#define NOTE_COUNTED "counted"

#define NOTE_WASTED "wasted" /* with the count so far */

#define TITLE_EXPECTED "text of up to 40 columns"

/* A shuffle writes each card's kind as one of these. */
#define KIND_DIGITS "0123456789abcdef"

/* What each game adds: the keywords of its board, and the names of its targets. */
struct board_format {
    const char *const *keywords;
    int keyword_count;
    const char *puzzle;   /* the keyword that marks a puzzle, and gives its number or grade */
    const char *repeated; /* the keyword whose lines `holds` counts */
    const char *unit;     /* and what it calls them */

    /* How many of the repeated lines write() gives. */
    int (*line_count)(const struct setup *setup);

    int (*first_version)(const struct setup *setup); /* that can hold it */
    /* The shared part of the setup has been read already, and is written by the caller. */
    bool (*read)(const struct clauses *clauses, struct setup *setup);
    void (*write)(struct buffer *out, const struct setup *setup, int version);

    /* Passes the board's part of a code through the coder, which writes it or reads it. */
    void (*code)(struct coder *coder, struct setup *setup);

    /* NO_TARGET unless `word` names one. */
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
