/*
 * A menu is a stack of pages. A page is a function that lists its rows as data, and other modules
 * lay those rows out and draw them.
 */
#ifndef VIEW_MENUS_PAGE_H
#define VIEW_MENUS_PAGE_H

#include "arcade/headlines.h"
#include "view/screen.h"

enum { UNSELECTED = -1 };

struct menu;

/* A page sets the title and adds the rows. It is called again whenever they may be out of date. */
typedef void menu_page(struct menu *menu, int argument);

enum { MENU_MOST_COLUMNS = 2, MENU_MOST_DEPTH = 5, MENU_NARROW = 46, MENU_WIDE = 76 };

/* A row's texts must last until the page is built again: see menu_keep(). */
struct menu_row {
    /* The label is on the left and the detail on the right. A narrow window wraps them. */
    const char *label, *detail;
    /* The columns stand between the label and the detail. A narrow window drops the last. */
    const char *columns[MENU_MOST_COLUMNS];
    enum role tone, column_tone; /* `tone` styles the detail, and `column_tone` the columns. */
    const char *icon;            /* The icon is an emoji, or NULL. */
    int shortcut;                /* This digit chooses the row, unless it is 0. */
    const char *about;           /* This text is shown under the menu while the row is selected. */
    bool heading;

    /* `value` is passed to `page`, `choose` or `adjust`. A row with none of them is only text. */
    int value;
    menu_page *page; /* If `choose` is set too, only the right arrow opens the page. */
    struct route (*choose)(struct menu *menu, int value);
    void (*adjust)(struct menu *menu, int value, int change);
    const int *number; /* If set, this points to what `adjust` changes, and digits can be typed. */

    struct area bounds; /* The bounds count from the top left of the whole list. */
};

/* A picture stands around a page's rows. draw() is called even if it has no room above them. */
struct menu_picture {
    /* Returns how many rows of the spare room the picture takes, which may be 0. */
    int (*rows)(const struct look *look, struct area room);
    void (*draw)(const struct menu *menu, struct painter painter, struct area area);
};

struct menu_layout {
    struct area picture, list, note;
    int lines; /* The whole list has this many lines, and scrolls if they do not fit. */
    int column_widths[MENU_MOST_COLUMNS];
    int column_count; /* Only this many columns fit. */
    int detail_width; /* This much width is kept for the detail, after the columns. */
    bool airy;        /* A blank line follows each row. */
};

struct menu {
    struct context context; /* The context is copied from the app's latest call. */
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
    int refresh_seconds; /* The page is built again this often, or never if this is 0. */
    uint64_t built_at;   /* The page was last built at this time, in seconds. */
    bool outdated;       /* A row has been used since the page was built. */
    struct menu_row *rows;
    size_t capacity;
    int count;
    char **texts; /* The menu owns these copies, which menu_keep() made. */
    size_t text_count, text_capacity;

    struct menu_layout layout;
    int scroll;
    int typed;             /* This number is being typed into the selected row. */
    const char *objection; /* The objection says why the last choice failed, or is NULL. */

    /* The fields below last from one page to another. */
    struct headlines headlines; /* The headlines greeted a guest at the start of this visit. */
    enum deal_mode mode;
    int level;        /* Sheep's page shows this level, or with 0 the level reached. */
    int days_back;    /* The leaderboards show the dailies of this many days ago. */
    struct deal race; /* The row that opens a race offers this deal. */
};

/* Goes back to the first page, built anew. */
void menu_restart(struct menu *menu);

/* Shows why the last choice failed, and returns GO_NOWHERE. `objection` is not copied. */
struct route menu_refuse(struct menu *menu, const char *objection);

static inline int menu_selected(const struct menu *menu)
{
    return menu->stack[menu->depth - 1].selected;
}

static inline bool menu_row_is_live(const struct menu_row *row)
{
    return row->page || row->choose || row->adjust;
}

/*
 * A page calls menu_begin() and then adds its rows. The label and detail are copied. A pointer to a
 * row is valid only until the next row is added.
 */
void menu_begin(struct menu *menu, const char *title, int width);
struct menu_row *menu_add(struct menu *menu, const char *label, const char *detail, int value);
struct menu_row *menu_add_heading(struct menu *menu, const char *label);
struct menu_row *menu_add_gap(struct menu *menu);

/* Returns a copy of `text`, which the menu owns until the page is built again. */
const char *menu_keep(struct menu *menu, const char *text);

void menu_free_texts(struct menu *menu);

/* Serves as the `choose` of a row whose value is an enum destination. */
struct route menu_go_to(struct menu *menu, int destination);

/* Selects the row added last, if the page is being opened for the first time. */
void menu_select_by_default(struct menu *menu);

#endif
