/* Menus: a stack of pages, each a function that lists its rows. */
#ifndef VIEW_MENUS_MENU_H
#define VIEW_MENUS_MENU_H

#include "engine/setup.h"
#include "view/widgets.h"

struct app;

/* Sets the title and adds the rows. It is called again whenever a row has been used. */
typedef void menu_page(struct app *app, int argument);

struct menu_row {
    char label[200], detail[80];
    const char *icon;  /* an emoji, or NULL */
    const char *about; /* shown under the menu while the row is selected */
    int value;         /* passed to whichever of these is set; with none, the row is only text */
    menu_page *page;
    void (*choose)(struct app *app, int value);
    void (*adjust)(struct app *app, int value, int change);
    const int *number; /* what `adjust` changes, if it can be typed */
    bool heading;
};

enum { MENU_MOST_DEPTH = 4 };

struct menus {
    struct {
        menu_page *page;
        int argument, selected;
    } stack[MENU_MOST_DEPTH];
    int depth;

    struct phrase title;
    int width;
    bool has_logo;
    struct menu_row *rows;
    size_t capacity;
    int count, scroll;
    int typed;             /* the number being typed into the selected row */
    const char *objection; /* to the last choice */

    /* What the pages remember between them. */
    bool classic;
    struct deal custom;
};

void menu_open_first(struct app *app, menu_page *page);
void menu_free(struct menus *menus);

void menu_draw(struct app *app, struct painter painter);
void menu_obey(struct app *app, struct command command);

/* For pages. The row that is added stays valid until the next one is. */
void menu_begin(struct app *app, const char *title, int width);
struct menu_row *menu_add(struct app *app, const char *label, const char *detail, int value);

/* Selects the row added last, if the page is being opened for the first time. */
void menu_suggest(struct app *app);

/* The name of the game on cards, if there is room for that and a menu. */
void flow_logo(struct painter painter, struct area *area);

#endif
