/* Reading a canvas back, as a player would. */
#ifndef TESTS_UNIT_VIEW_READING_H
#define TESTS_UNIT_VIEW_READING_H

#include "text/text.h"
#include "unit/test.h"
#include "view/canvas.h"

#include <string.h>

static inline struct phrase row_text(const struct canvas *canvas, int y)
{
    struct phrase row = {""};
    for (int x = 0; x < canvas->width; x++)
        for (int i = 0; i < CELL_CHARACTERS && canvas_cell(canvas, x, y)->text[i]; i++)
            row = phrase("%s%s", row.text,
                         text_of_character(canvas_cell(canvas, x, y)->text[i]).text);
    return row;
}

/* Where `text` first stands, or at a column of -1. */
static inline struct point find_text(const struct canvas *canvas, const char *text)
{
    for (int y = 0; y < canvas->height; y++) {
        const struct phrase row = row_text(canvas, y);
        const char *found = strstr(row.text, text);
        if (found)
            return (struct point){
                text_span_width((struct span){row.text, (size_t)(found - row.text)}), y};
    }
    return (struct point){-1, -1};
}

static inline void assert_shows(const struct canvas *canvas, const char *text)
{
    if (find_text(canvas, text).x >= 0)
        return;
    for (int y = 0; y < canvas->height; y++)
        print_error("%s\n", row_text(canvas, y).text);
    fail_msg("'%s' is not on the screen", text);
}

/* Every wide character has its right half, and every right half its character. */
static inline void assert_no_halves(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        bool after_wide = false;
        for (int x = 0; x < canvas->width; x++) {
            const uint32_t character = canvas_cell(canvas, x, y)->text[0];
            if ((character == 0) != after_wide)
                fail_msg("half a character at column %d of row %d", x, y);
            after_wide = character != 0 && text_character_width(character) == 2;
        }
        assert_false(after_wide);
    }
}

static inline bool same_picture(const struct canvas *a, const struct canvas *b)
{
    for (int i = 0; i < a->width * a->height; i++) {
        const struct cell *left = &a->cells[i];
        const struct cell *right = &b->cells[i];
        if (left->text[0] != right->text[0] || left->style.ink != right->style.ink ||
            left->style.paper != right->style.paper || left->style.effects != right->style.effects)
            return false;
    }
    return true;
}

#endif
