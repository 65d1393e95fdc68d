/* A canvas as text, for tests to search and to store. */
#ifndef TESTS_TOOLS_PICTURE_H
#define TESTS_TOOLS_PICTURE_H

#include "engine/buffer.h"
#include "text/text.h"
#include "view/canvas.h"

#include <stdio.h>
#include <string.h>

/* The text lasts until the next call. */
static inline const char *picture_row(const struct canvas *canvas, int y)
{
    static struct buffer row;
    row.length = 0;
    for (int x = 0; x < canvas->width; x++)
        for (int i = 0; i < CELL_CHARACTERS && canvas_cell(canvas, x, y)->text[i]; i++)
            buffer_add(&row, span_of(text_of_character(canvas_cell(canvas, x, y)->text[i]).text));
    return row.text;
}

/* Where `text` first stands, or at a column of -1. */
static inline struct point picture_find(const struct canvas *canvas, const char *text)
{
    for (int y = 0; y < canvas->height; y++) {
        const char *row = picture_row(canvas, y);
        const char *found = strstr(row, text);
        if (found)
            return (struct point){text_span_width((struct span){row, (size_t)(found - row)}), y};
    }
    return (struct point){-1, -1};
}

enum { PICTURE_MOST_STYLES = 500 };

struct picture_legend {
    struct style styles[PICTURE_MOST_STYLES];
    int count;
};

/* ASCII while it lasts, and then accented letters. */
static inline struct phrase picture_letter(int index)
{
    static const char ascii[] = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return text_of_character(index < COUNT_OF(ascii) - 1 ? (uint32_t)ascii[index]
                                                         : 0xc0 + (uint32_t)index);
}

static inline int picture_style_index(struct picture_legend *legend, struct style style)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->styles[i].ink == style.ink && legend->styles[i].paper == style.paper &&
            legend->styles[i].effects == style.effects)
            return i;
    legend->count = smaller(legend->count + 1, PICTURE_MOST_STYLES);
    legend->styles[legend->count - 1] = style;
    return legend->count - 1;
}

/* Each row's text, and beside it a letter for each cell's style. Then what the letters mean. */
static inline void picture_print(const struct canvas *canvas)
{
    struct picture_legend legend = {0};
    for (int y = 0; y < canvas->height; y++) {
        printf("|%s|", picture_row(canvas, y));
        for (int x = 0; x < canvas->width; x++)
            fputs(
                picture_letter(picture_style_index(&legend, canvas_cell(canvas, x, y)->style)).text,
                stdout);
        putchar('\n');
    }
    printf("ink/paper/effects:");
    for (int i = 0; i < legend.count; i++)
        printf(" %s=%x/%x/%d", picture_letter(i).text, (unsigned)legend.styles[i].ink,
               (unsigned)legend.styles[i].paper, legend.styles[i].effects);
    printf("\n\n");
}

#endif
