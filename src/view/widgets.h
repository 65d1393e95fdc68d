/*
 * Draws the text, buttons, boxes and bars from which every screen is built. A viewport is the area
 * that a screen draws in, with a title bar as its first row and a key bar of buttons as its last.
 */
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "view/look.h"

/* In a window of the standard size, nothing has to be left out or shrunk. */
enum { STANDARD_WIDTH = 80, STANDARD_HEIGHT = 24 };

/* A painter carries what all drawing needs. */
struct painter {
    struct canvas *canvas;
    const struct look *look;
    int key_page; /* The player has pressed "more" this many times to leaf through the key bar. */
    const char *invitation; /* The key bar shows this invitation to a race, unless it is NULL. */
};

enum frame { FRAME_ROUND, FRAME_DASHED, FRAME_DOTTED, FRAME_HEAVY, FRAME_DOUBLE, FRAME_SOLID };

struct button {
    enum action action;
    const char *label; /* The label is in English. With NULL, the action's own label is used. */
};

struct button_list {
    struct button buttons[ACTION_COUNT];
    int count;
};

/* Adds a button at the end, unless the list has one for that action already. */
void button_list_add(struct button_list *list, enum action action, const char *label);
/* Inserts a button with the action's own label at `index`. It moves any that was there. */
void button_list_insert(struct button_list *list, int index, enum action action);
void button_list_remove(struct button_list *list, enum action action);

/* Returns the viewport without its title bar and key bar. */
struct area viewport_body(struct area viewport);

/* Each draws one line of text, cut to the width given, and returns the columns taken. */
int draw_text(struct painter painter, struct point at, int width, const char *text, enum role role);
int draw_centred(struct painter painter, struct area row, const char *text, enum role role);

/* Each append_ function draws at the top of `area`, and takes the rows that it used off `area`. */
void append_text(struct painter painter, struct area *area, const char *text, enum role role);
void append_pair(struct painter painter, struct area *area, const char *label, const char *value);
void append_buttons(struct painter painter, struct area *area, const struct button *buttons,
                    int count);
void append_gap(struct area *area);

/* Fills the area and frames it. */
void draw_box(struct painter painter, struct area area, enum frame frame, struct style style);

int draw_button(struct painter painter, struct point at, struct button button, enum role surface);

/* Draws `title` on the left and `status` on the right. If room is short, the title is cut. */
void draw_title_bar(struct painter painter, struct area viewport, const char *title,
                    const char *status);

/*
 * Draws the buttons along the bottom of the viewport. If they do not all fit, the last stays in
 * view beside a "more" button, which leafs through the others.
 */
void draw_key_bar(struct painter painter, struct area viewport, const struct button *buttons,
                  int count);

/* Draws a word at the right end of the key bar, and narrows `viewport` by the room taken. */
void draw_key_bar_mark(struct painter painter, struct area *viewport, const char *text);

/* Draws a sentence in the middle of `area`, wrapped if need be. */
void draw_notice(struct painter painter, struct area area, const char *text);

/* Wraps the text over full rows at the top or bottom of `area`. Returns the area covered. */
struct area draw_banner(struct painter painter, struct area area, const char *text, enum role role,
                        bool at_top);

#endif
