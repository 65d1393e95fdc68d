/* The pieces that every screen is built from. */
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "view/look.h"

/* The viewport is the whole window. At this size nothing has to give way. */
enum { STANDARD_WIDTH = 80, STANDARD_HEIGHT = 24 };

/* What drawing always needs. */
struct painter {
    struct canvas *canvas;
    const struct look *look;
    int key_page; /* how often the player has asked for more buttons than fit the key bar */
    const char *invitation; /* for the key bar, or NULL */
};

enum frame { FRAME_ROUND, FRAME_DASHED, FRAME_DOTTED, FRAME_HEAVY, FRAME_DOUBLE, FRAME_SOLID };

struct button {
    enum action action;
    const char *label; /* in English; NULL for the action's own */
};

struct button_list {
    struct button buttons[ACTION_COUNT];
    int count;
};

/* Does nothing if the list has a button for that action already. */
void button_list_add(struct button_list *list, enum action action, const char *label);
/* The same at that index, with the action's own label. */
void button_list_insert(struct button_list *list, int index, enum action action);
void button_list_remove(struct button_list *list, enum action action);

/* The viewport without its two bars. */
struct area viewport_body(struct area viewport);

/* Cut to `width` columns. Each returns the columns taken. */
int draw_text(struct painter painter, struct point at, int width, const char *text, enum role role);
int draw_centred(struct painter painter, struct area row, const char *text, enum role role);

/* Each of these draws at the top of `area`, and takes the rows that it used off it. */
void append_text(struct painter painter, struct area *area, const char *text, enum role role);
void append_pair(struct painter painter, struct area *area, const char *label, const char *value);
void append_buttons(struct painter painter, struct area *area, const struct button *buttons,
                    int count);
void append_gap(struct area *area);

/* Fills the area and frames it. */
void draw_box(struct painter painter, struct area area, enum frame frame, struct style style);

int draw_button(struct painter painter, struct point at, struct button button, enum role surface);

/* `status` stands at the right end, and has the first claim on the room. */
void draw_title_bar(struct painter painter, struct area viewport, const char *title,
                    const char *status);

/* If they do not all fit, the last and as many of the first as can stand beside "more". */
void draw_key_bar(struct painter painter, struct area viewport, const struct button *buttons,
                  int count);

/* A word at the right end of the key bar, whose room it takes off `viewport`. */
void draw_key_bar_mark(struct painter painter, struct area *viewport, const char *text);

/* A sentence in the middle of `area`, wrapped if need be. */
void draw_notice(struct painter painter, struct area area, const char *text);

/* Wrapped over as many full rows as it needs, from the top of `area` or up from its bottom. */
struct area draw_banner(struct painter painter, struct area area, const char *text, enum role role,
                        bool at_top);

#endif
