/*
 * A frame, composed cell by cell before any of it reaches the terminal. Drawing over half of a
 * wide character blanks the other half: left in place, it would corrupt the row in ncurses.
 */
#ifndef VIEW_CANVAS_H
#define VIEW_CANVAS_H

#include "engine/lines.h"
#include "view/action.h"
#include "view/color.h"

enum { BOLD = 1, REVERSE = 2, UNDERLINE = 4 };

struct style {
    color ink, paper;
    uint8_t effects;
};

enum { CELL_CHARACTERS = 3 };

struct cell {
    uint32_t text[CELL_CHARACTERS]; /* a character and its marks; none in a wide one's right half */
    struct style style;
    uint8_t action; /* what a click here does, with `value` */
    int16_t value;
};

struct area {
    int x, y, width, height;
};

/* A zeroed one is ready for canvas_resize(). */
struct canvas {
    int width, height;
    struct cell *cells;
    struct area clip; /* nothing outside it is drawn on */
    struct point
        focus; /* the selection: screen readers and magnifiers follow the terminal's cursor */
};

void canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
struct area canvas_area(const struct canvas *canvas);

/* Blanks every cell, and lifts the clip. */
void canvas_clear(struct canvas *canvas, struct style style);
void canvas_clip(struct canvas *canvas, struct area area);

/* Does nothing outside the clip. */
void canvas_focus(struct canvas *canvas, int x, int y);

/* NULL off the canvas. */
const struct cell *canvas_cell(const struct canvas *canvas, int x, int y);

/* Each of these unbinds the cells that it draws on, and returns the columns taken. */
int canvas_put(struct canvas *canvas, int x, int y, uint32_t character, struct style style);
int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style);
int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style);
void canvas_fill(struct canvas *canvas, struct area area, uint32_t character, struct style style);

/* One column, which must be on the canvas. What a click there does stays as it was. */
void canvas_repaint(struct canvas *canvas, int x, int y, uint32_t character, struct style style);

/* Changes nothing else of the cells. */
void canvas_restyle(struct canvas *canvas, struct area area, struct style style);

/* Puts a question mark in every cell that holds anything else. */
void canvas_keep_to_ascii(struct canvas *canvas);

/* Makes clicks in `area` give `command`, until something is drawn over it. */
void canvas_bind(struct canvas *canvas, struct area area, struct command command);
struct command canvas_command_at(const struct canvas *canvas, int x, int y);

bool area_holds(struct area area, int x, int y);

/* Its width or height is 0 or less if the two do not meet. */
struct area area_overlap(struct area a, struct area b);

/* An area of this size, or as near as fits, in the middle of `outer`. */
struct area area_centred(struct area outer, int width, int height);

#endif
