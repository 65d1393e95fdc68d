/*
 * Reads text as lines of words, for every format that the program has. It accepts a BOM, any line
 * ending, any letter case, tabs, blank lines and # comments.
 */
#ifndef ENGINE_LINES_H
#define ENGINE_LINES_H

#include "engine/basics.h"

#include <stdbool.h>
#include <stdint.h>

/* A stretch of someone else's text, not terminated. */
struct span {
    const char *start;
    size_t length;
};

/* Why a text was refused. `line` counts from 1, and is 0 when no line is to blame. */
struct fault {
    int line;
    char cause[200];
};

struct lines {
    struct span unread;
    struct span rest; /* of the current line, without its comment or outer blanks */
    int number;
    bool terminated; /* the current line has its line ending */
};

/* A short piece of input made safe to print. */
struct quote {
    char text[32];
};

/*
 * Fills in `fault` and returns false, so that a reader can fail in one statement. Whoever has no
 * use for the cause passes NULL, here and to any reader.
 */
bool fault_at(struct fault *fault, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* `text` must outlive the lines. The second fails on UTF-16 and UTF-32, with a translatable cause.
 */
struct lines lines_of(struct span text);
bool lines_open(struct lines *lines, struct span text, struct fault *fault);

/* Moves to the next line that has a word. False at the end of the text. */
bool lines_next(struct lines *lines);

struct span span_of(const char *text);
struct span span_trim(struct span span);
struct span span_unquoted(struct span span);

/* Takes the first word off `rest`. The word is empty if there is none. */
struct span span_word(struct span *rest);

/* Takes what precedes `separator` off `rest`, and the separator too. False if it is not there. */
bool span_split(struct span *rest, const char *separator, struct span *before);

static inline bool span_holds(struct span text, const char *part)
{
    struct span before;
    return span_split(&text, part, &before);
}

/* Like span_split(), for a multiplication sign, which may be x, X or U+00D7. */
bool span_split_times(struct span *rest, struct span *before);

/* Compares without regard to ASCII case. */
bool span_is(struct span span, const char *word);

/* The index of `span` among `words`, or -1. */
int span_find(struct span span, const char *const words[], int count);

/* Decimal digits only. False, with `value` untouched, if out of range. */
bool span_u64(struct span span, uint64_t *value);
bool span_int(struct span span, int least, int most, int *value);

/* Cuts `span` short and turns all but printable ASCII into question marks. */
struct quote span_quote(struct span span);

/* Unlike tolower(), this does not depend on the locale. */
static inline int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

#endif
