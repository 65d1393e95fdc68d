#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unictype.h>
#include <unigbrk.h>
#include <unilbrk.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

static const uint8_t *bytes_of(struct span text)
{
    return (const uint8_t *)text.start;
}

struct phrase phrase(const char *format, ...)
{
    struct phrase raw;
    va_list values;
    va_start(values, format);
    vsnprintf(raw.text, sizeof raw.text, format, values);
    va_end(values);

    struct phrase safe;
    char *end = safe.text;
    for (struct span rest = span_of(raw.text); rest.length > 0;) {
        const uint32_t character = text_next(&rest);
        end += u8_uctomb((uint8_t *)end, character, 4);
    }
    *end = '\0';
    return safe;
}

uint32_t text_next(struct span *text)
{
    ucs4_t character = bytes_of(*text)[0];
    size_t length = 1;
    bool printable = character >= ' ' && character <= '~';
    if (character > 0x7f) {
        length = (size_t)u8_mbtouc(&character, bytes_of(*text), text->length);
        printable = character != 0xfffd && uc_is_print(character) &&
                    !uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Cf);
    }
    text->start += length;
    text->length -= length;
    return printable ? character : '?';
}

int text_character_width(uint32_t character)
{
    return character < 0x7f ? 1 : larger(uc_width(character, "UTF-8"), 0);
}

int text_span_width(struct span text)
{
    int width = 0;
    while (text.length > 0)
        width += text_character_width(text_next(&text));
    return width;
}

int text_width(const char *text)
{
    return text_span_width(span_of(text));
}

struct span text_cut(struct span text, int columns)
{
    if (text_span_width(text) <= columns)
        return text;
    const uint8_t *end = bytes_of(text) + text.length;
    struct span kept = {text.start, 0};
    while (kept.length < text.length) {
        const uint8_t *start = bytes_of(text) + kept.length;
        const size_t length = (size_t)(u8_grapheme_next(start, end) - start);
        columns -= text_span_width((struct span){(const char *)start, length});
        if (columns < 0)
            break;
        kept.length += length;
    }
    return kept;
}

static size_t last_break(struct span text, size_t fitting)
{
    char *breaks = allocate(text.length, 1);
    u8_possible_linebreaks(bytes_of(text), text.length, "UTF-8", breaks);
    /* Spaces may hang over the edge. */
    size_t at = fitting;
    while (at + 1 < text.length && text.start[at] == ' ')
        at++;
    /* Unicode would break --classic after its dashes. */
    while (at > 0 && (breaks[at] != UC_BREAK_POSSIBLE || text.start[at - 1] == '-'))
        at--;
    free(breaks);
    return at > 0 ? at : fitting;
}

struct span text_wrap(struct span *text, int columns)
{
    /* Two columns hold any character, so every line takes something. */
    size_t length = text_cut(*text, larger(columns, 2)).length;
    if (length == 0)
        length = text->length;
    if (length < text->length)
        length = last_break(*text, length);
    const struct span line = span_trim((struct span){text->start, length});
    *text = span_trim((struct span){text->start + length, text->length - length});
    return line;
}

int text_wrapped_rows(const char *text, int columns)
{
    int rows = 0;
    for (struct span rest = span_of(text); rest.length > 0; rows++)
        text_wrap(&rest, columns);
    return rows;
}

struct phrase text_pad(const char *text, int columns)
{
    const int spaces = larger(abs(columns) - text_width(text), 0);
    return columns < 0 ? phrase("%*s%s", spaces, "", text) : phrase("%s%*s", text, spaces, "");
}

uint32_t text_usual_form(uint32_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int tag;
    const bool is_variant = uc_decomposition(character, &tag, parts) == 1 &&
                            (tag == UC_DECOMP_WIDE || tag == UC_DECOMP_NARROW);
    return is_variant ? parts[0] : character;
}

struct buffer text_in_usual_forms(struct span text)
{
    struct buffer usual = {0};
    for (size_t at = 0, length; at < text.length; at += length) {
        ucs4_t character;
        length = (size_t)u8_mbtouc(&character, bytes_of(text) + at, text.length - at);
        if (text_usual_form(character) == character)
            buffer_add(&usual, (struct span){text.start + at, length});
        else
            buffer_add(&usual, span_of(text_of_character(text_usual_form(character)).text));
    }
    return usual;
}

struct phrase text_of_character(uint32_t character)
{
    struct phrase text;
    text.text[larger(u8_uctomb((uint8_t *)text.text, character, 4), 0)] = '\0';
    return text;
}
