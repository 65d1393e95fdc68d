#include "view/menus/page.h"

#include <stdlib.h>
#include <string.h>

void menu_restart(struct menu *menu)
{
    menu->depth = 0;
}

struct route menu_refuse(struct menu *menu, const char *objection)
{
    menu->objection = objection;
    return route_to(GO_NOWHERE);
}

void menu_free_texts(struct menu *menu)
{
    while (menu->text_count > 0)
        free(menu->texts[--menu->text_count]);
}

void menu_begin(struct menu *menu, const char *title, int width)
{
    menu->title = phrase("%s", title);
    menu->width = width;
    menu->picture = NULL;
    menu->help = NULL;
    menu->refresh_seconds = 0;
    menu->count = 0;
    menu_free_texts(menu);
}

const char *menu_keep(struct menu *menu, const char *text)
{
    const size_t size = strlen(text) + 1;
    menu->texts =
        reserve(menu->texts, &menu->text_capacity, menu->text_count + 1, sizeof *menu->texts);
    return menu->texts[menu->text_count++] = memcpy(allocate(size, 1), text, size);
}

struct menu_row *menu_add(struct menu *menu, const char *label, const char *detail, int value)
{
    menu->rows = reserve(menu->rows, &menu->capacity, (size_t)menu->count + 1, sizeof *menu->rows);
    struct menu_row *row = &menu->rows[menu->count++];
    *row = (struct menu_row){.label = menu_keep(menu, label),
                             .detail = menu_keep(menu, detail),
                             .tone = ROLE_FAINT,
                             .column_tone = ROLE_FAINT,
                             .value = value};
    return row;
}

struct menu_row *menu_add_heading(struct menu *menu, const char *label)
{
    struct menu_row *row = menu_add(menu, label, "", 0);
    row->heading = true;
    return row;
}

struct menu_row *menu_add_gap(struct menu *menu)
{
    return menu_add(menu, "", "", 0);
}

struct route menu_go_to(struct menu *menu, int destination)
{
    (void)menu;
    return (struct route){(enum destination)destination, .category = NULL};
}

void menu_select_by_default(struct menu *menu)
{
    if (menu_selected(menu) == UNSELECTED)
        menu->stack[menu->depth - 1].selected = menu->count - 1;
}
