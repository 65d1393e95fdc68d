/*
 * Every format that the program has is read through this module, as lines of words. It accepts a
 * BOM, any line ending, any letter case, tabs, blank lines and # comments.
 */
#ifndef ENGINE_LINES_H
#define ENGINE_LINES_H

#include "engine/basics.h"

#include <stdbool.h>
#include <stdint.h>

/* A span points into text that it does not own. It need not end in a NUL. */
struct span {
    const char *start;
    size_t length;
};

/* A fault says why a text was refused. `line` counts from 1, and is 0 if no line is to blame. */
struct fault {
    int line;
    char cause[200];
};

struct lines {
    struct span unread;
    struct span rest; /* `rest` holds the current line, without its comment or outer blanks. */
    int number;
    bool terminated; /* The current line has its line ending. */
};

/* A quote is a short piece of input that has been made safe to print. */
struct quote {
    char text[32];
};

/*
 * Fills in `fault` and returns false, so that a reader can fail in one statement. A caller that has
 * no use for the cause may pass a NULL fault, here and to any reader.
 */
bool fault_at(struct fault *fault, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/*
 * Both functions start reading `text`, which must outlive the lines. lines_open() also refuses
 * UTF-16 and UTF-32, with a translatable cause.
 */
struct lines lines_of(struct span text);
bool lines_open(struct lines *lines, struct span text, struct fault *fault);

/* Moves to the next line that has a word. Returns false at the end of the text. */
bool lines_next(struct lines *lines);

struct span span_of(const char *text);
struct span span_trim(struct span span);
struct span span_unquoted(struct span span);

/* Takes the first word off `rest`. The word is empty if there is none. */
struct span span_word(struct span *rest);

/*
 * Moves the text that precedes `separator` from `rest` to `before`, and drops the separator.
 * Returns false if `rest` has no separator.
 */
bool span_split(struct span *rest, const char *separator, struct span *before);

static inline bool span_holds(struct span text, const char *part)
{
    struct span before;
    return span_split(&text, part, &before);
}

/* Splits as span_split() does, at a multiplication sign, which may be x, X or U+00D7. */
bool span_split_times(struct span *rest, struct span *before);

/* Compares without regard to ASCII case. */
bool span_is(struct span span, const char *word);

/* Returns the index of `span` among `words`, or -1. */
int span_find(struct span span, const char *const words[], int count);

/*
 * Both functions read decimal digits only. They return false, and leave `value` alone, for any
 * other text or for a number that is out of range.
 */
bool span_u64(struct span span, uint64_t *value);
bool span_int(struct span span, int least, int most, int *value);

/* Cuts `span` short and turns all but printable ASCII into question marks. */
struct quote span_quote(struct span span);

/* Converts a letter to lower case. Unlike tolower(), it does not depend on the locale. */
static inline int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

#endif
