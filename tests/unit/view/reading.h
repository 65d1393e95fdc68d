/* Reading a canvas back, as a player would. */
#ifndef TESTS_UNIT_VIEW_READING_H
#define TESTS_UNIT_VIEW_READING_H

#include "tools/picture.h"
#include "unit/test.h"

static inline void assert_shows(const struct canvas *canvas, const char *text)
{
    if (picture_find(canvas, text).x >= 0)
        return;
    for (int y = 0; y < canvas->height; y++)
        print_error("%s\n", picture_row(canvas, y));
    fail_msg("'%s' is not on the screen", text);
}

static inline void assert_lacks(const struct canvas *canvas, const char *text)
{
    if (picture_find(canvas, text).x >= 0)
        fail_msg("'%s' is on the screen", text);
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
