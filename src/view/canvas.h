/*
 * A canvas holds a frame, which is composed cell by cell before any of it reaches the terminal.
 * Drawing over half of a wide character blanks the other half, which would otherwise corrupt the
 * row in ncurses.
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
    /* A cell holds a character and its combining marks. The right half of a wide one is empty. */
    uint32_t text[CELL_CHARACTERS];
    struct style style;
    uint8_t action; /* A click on the cell gives the command made of `action` and `value`. */
    int16_t value;
};

struct area {
    int x, y, width, height;
};

/* A zeroed canvas is ready for canvas_resize(). */
struct canvas {
    int width, height;
    struct cell *cells;
    struct area clip; /* Nothing is drawn outside the clip. */
    struct point
        /*
         * The terminal's cursor is put at the focus, where screen readers and magnifiers follow it.
         */
        focus;
};

void canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
struct area canvas_area(const struct canvas *canvas);

/* Blanks every cell, and lifts the clip. */
void canvas_clear(struct canvas *canvas, struct style style);
void canvas_clip(struct canvas *canvas, struct area area);

/* Moves the focus, unless the point is outside the clip. */
void canvas_focus(struct canvas *canvas, int x, int y);

/* Returns NULL if the point is off the canvas. */
const struct cell *canvas_cell(const struct canvas *canvas, int x, int y);

/*
 * The next four functions remove any click binding from the cells that they draw on. All but
 * canvas_fill() return how many columns they took.
 */
int canvas_put(struct canvas *canvas, int x, int y, uint32_t character, struct style style);
int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style);
int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style);
void canvas_fill(struct canvas *canvas, struct area area, uint32_t character, struct style style);

/* Redraws one cell and keeps its click binding. The cell must be on the canvas. */
void canvas_repaint(struct canvas *canvas, int x, int y, uint32_t character, struct style style);

/* Sets the style of the cells, and keeps their text and click bindings. */
void canvas_restyle(struct canvas *canvas, struct area area, struct style style);

/* Replaces every character that is not printable ASCII with a question mark. */
void canvas_keep_to_ascii(struct canvas *canvas);

/* Makes clicks in `area` give `command`, until something is drawn over it. */
void canvas_bind(struct canvas *canvas, struct area area, struct command command);
struct command canvas_command_at(const struct canvas *canvas, int x, int y);

bool area_holds(struct area area, int x, int y);

/* Returns the area common to both, whose width or height is 0 or less if they do not meet. */
struct area area_overlap(struct area a, struct area b);

/* Returns an area of the given size in the middle of `outer`, shrunk to fit if need be. */
struct area area_centred(struct area outer, int width, int height);

#endif
