/* A menu as data: a stack of pages, each a function that lists its rows. */
#ifndef VIEW_MENUS_PAGE_H
#define VIEW_MENUS_PAGE_H

#include "arcade/headlines.h"
#include "view/screen.h"

enum { UNSELECTED = -1 };

struct menu;

/* Sets the title and adds the rows. It is called again whenever it may be out of date. */
typedef void menu_page(struct menu *menu, int argument);

enum { MENU_MOST_COLUMNS = 2, MENU_MOST_DEPTH = 5, MENU_NARROW = 46, MENU_WIDE = 76 };

/* Its texts must last until the page is built again: see menu_keep(). */
struct menu_row {
    const char *label, *detail;             /* a narrow window wraps these */
    const char *columns[MENU_MOST_COLUMNS]; /* between them; a narrow window drops the last */
    enum role tone, column_tone;            /* of the detail, and of the columns */
    const char *icon;                       /* an emoji, or NULL */
    int shortcut;                           /* the digit that chooses the row, or 0 */
    const char *about;                      /* shown under the menu while the row is selected */
    bool heading;

    int value;       /* passed to whichever of these is set; with none, the row is only text */
    menu_page *page; /* if `choose` is set too, only the right arrow opens it */
    struct route (*choose)(struct menu *menu, int value);
    void (*adjust)(struct menu *menu, int value, int change);
    const int *number; /* what `adjust` changes, if it can be typed */

    struct area bounds; /* from the top left of the whole list */
};

/* What stands around a page's rows. It is drawn even if it has no room above them. */
struct menu_picture {
    /* How many rows it takes of the room that is spare, if any. */
    int (*rows)(const struct look *look, struct area room);
    void (*draw)(const struct menu *menu, struct painter painter, struct area area);
};

struct menu_layout {
    struct area picture, list, note;
    int lines; /* of the whole list, which scrolls if they do not fit */
    int column_widths[MENU_MOST_COLUMNS];
    int column_count; /* that fit */
    int detail_width; /* that follows the columns */
    bool airy;        /* a blank line follows each row */
};

struct menu {
    struct context context; /* as of the last call from the app */
    menu_page *first;
    struct {
        menu_page *page;
        int argument, selected;
    } stack[MENU_MOST_DEPTH];
    int depth;

    struct phrase title;
    const struct place_help *help; /* With NULL, the help is that of a game. */
    int width;
    const struct menu_picture *picture;
    int refresh_seconds; /* it is built again this often; 0 for never */
    uint64_t built_at;   /* in seconds */
    bool outdated;       /* a row has been used since the page was built */
    struct menu_row *rows;
    size_t capacity;
    int count;
    char **texts; /* from menu_keep() */
    size_t text_count, text_capacity;

    struct menu_layout layout;
    int scroll;
    int typed;             /* the number being typed into the selected row */
    const char *objection; /* to the last choice */

    /* What the pages remember between them. */
    struct headlines headlines; /* These greeted a guest at the start of this visit. */
    enum deal_mode mode;
    int level;        /* that Sheep's page shows, or 0 for the one reached */
    int days_back;    /* of the dailies on the leaderboards */
    struct deal race; /* that the picker shows */
};

/* Goes back to the first page, built anew. */
void menu_restart(struct menu *menu);

/* Shows why the last choice came to nothing, and stays on the page. */
struct route menu_object(struct menu *menu, const char *objection);

static inline int menu_selected(const struct menu *menu)
{
    return menu->stack[menu->depth - 1].selected;
}

static inline bool menu_row_is_live(const struct menu_row *row)
{
    return row->page || row->choose || row->adjust;
}

/* For pages. The row that is added copies its two texts, and stays valid until the next one is. */
void menu_begin(struct menu *menu, const char *title, int width);
struct menu_row *menu_add(struct menu *menu, const char *label, const char *detail, int value);
struct menu_row *menu_add_heading(struct menu *menu, const char *label);
struct menu_row *menu_add_gap(struct menu *menu);

/* A copy of `text` that lasts until the page is built again. */
const char *menu_keep(struct menu *menu, const char *text);

void menu_free_texts(struct menu *menu);

/* For a row's `choose`: goes to the destination that is its value. */
struct route menu_go_to(struct menu *menu, int destination);

/* Selects the row added last, if the page is being opened for the first time. */
void menu_suggest(struct menu *menu);

#endif
