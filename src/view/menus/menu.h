/* Menus: a stack of pages, each a function that lists its rows. */
#ifndef VIEW_MENUS_MENU_H
#define VIEW_MENUS_MENU_H

#include "view/screen.h"

struct menu;

/* Sets the title and adds the rows. It is called again whenever a row has been used. */
typedef void menu_page(struct menu *menu, int argument);

struct menu_row {
    char label[200], detail[80];
    const char *icon;  /* an emoji, or NULL */
    const char *about; /* shown under the menu while the row is selected */
    int value;         /* passed to whichever of these is set; with none, the row is only text */
    menu_page *page;
    struct route (*choose)(struct menu *menu, int value);
    void (*adjust)(struct menu *menu, int value, int change);
    const int *number; /* what `adjust` changes, if it can be typed */
    bool heading;
};

enum { MENU_MOST_DEPTH = 4, MENU_NARROW = 46, MENU_WIDE = 74 };

struct menu {
    struct context context; /* as of the last call from the app */
    menu_page *first;
    struct {
        menu_page *page;
        int argument, selected;
    } stack[MENU_MOST_DEPTH];
    int depth;

    struct phrase title;
    int width;
    bool has_logo;
    bool outdated; /* a row has been used since the page was built */
    struct menu_row *rows;
    size_t capacity;
    int count, scroll;
    int typed;             /* the number being typed into the selected row */
    const char *objection; /* to the last choice */

    /* What the pages remember between them. */
    bool classic;
    struct deal custom; /* not seeded until a page first fills it in */
};

/* Its state is a struct menu. No page is built until the screen is on show. */
struct screen menu_screen(menu_page *first);

/* Goes back to the first page, built anew. */
void menu_restart(struct menu *menu);

/* Shows why the last choice came to nothing, and stays on the page. */
struct route menu_object(struct menu *menu, const char *objection);

/* For pages. The row that is added stays valid until the next one is. */
void menu_begin(struct menu *menu, const char *title, int width);
struct menu_row *menu_add(struct menu *menu, const char *label, const char *detail, int value);

/* Selects the row added last, if the page is being opened for the first time. */
void menu_suggest(struct menu *menu);

#endif
