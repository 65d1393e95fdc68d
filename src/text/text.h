/* These functions make, measure, cut and wrap short UTF-8 strings. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "engine/buffer.h"
#include "engine/lines.h"

/* A phrase holds a sentence or so, and is passed by value so that nobody has to own it. */
struct phrase {
    char text[480];
};

/* Control characters and broken UTF-8 become question marks, so a phrase is safe to print. */
struct phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Takes one character off `text`, which must not be empty. Returns '?' for an unprintable one. */
uint32_t text_next(struct span *text);

/* Widths are in columns. A character of ambiguous width counts as one. */
int text_character_width(uint32_t character);
int text_span_width(struct span text);
int text_width(const char *text);

/* Returns the longest prefix of whole graphemes that fits in `columns`. */
struct span text_cut(struct span text, int columns);

/* Takes the first line off `text`, breaking where Unicode allows. */
struct span text_wrap(struct span *text, int columns);
int text_wrapped_rows(const char *text, int columns);

/* Pads `text` to `columns` with spaces after it, or before it if `columns` is negative. */
struct phrase text_pad(const char *text, int columns);

struct phrase text_of_character(uint32_t character);

/* Returns the usual form of a full-width or half-width character, such as input methods type. */
uint32_t text_usual_form(uint32_t character);

/*
 * Applies text_usual_form() to a whole text. The caller frees the result. Bytes that are not UTF-8
 * stay as they are.
 */
struct buffer text_in_usual_forms(struct span text);

#endif
