/* Short UTF-8 strings: making, measuring, cutting and wrapping them. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "engine/buffer.h"
#include "engine/lines.h"

/* A sentence or so, passed by value so that nobody has to own it. */
struct phrase {
    char text[480];
};

/* Control characters and broken UTF-8 become question marks, so a phrase is safe to print. */
struct phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Takes one character off `text`, which is not empty. An unprintable one comes back as '?'. */
uint32_t text_next(struct span *text);

/* Columns, counting ambiguous characters as one. */
int text_character_width(uint32_t character);
int text_span_width(struct span text);
int text_width(const char *text);

/* The longest run of whole graphemes that fits in `columns`. */
struct span text_cut(struct span text, int columns);

/* Takes the first line off `text`, breaking where Unicode allows. */
struct span text_wrap(struct span *text, int columns);
int text_wrapped_rows(const char *text, int columns);

/* `text` with spaces after it, or before it if `columns` is negative. */
struct phrase text_pad(const char *text, int columns);

struct phrase text_of_character(uint32_t character);

/* Input methods type wide forms of ASCII, which mean the same as the usual ones. */
uint32_t text_usual_form(uint32_t character);

/* The same for a whole text, which the caller frees. Bytes that are not UTF-8 stay as they are. */
struct buffer text_in_usual_forms(struct span text);

#endif
