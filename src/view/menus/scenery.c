#include "view/menus/scenery.h"

#include "view/logo.h"

static int no_rows(const struct look *look, struct area room)
{
    (void)look;
    (void)room;
    return 0;
}

static void draw_below_rows(const struct menu *menu, struct painter painter, struct area above)
{
    (void)above;
    const int top = menu->layout.note.y + menu->layout.note.height + 1;
    const struct area body = viewport_body(menu->context.window);
    draw_meadow(painter, (struct area){body.x, top, body.width, body.y + body.height - top});
}

static void draw_around_rows(const struct menu *menu, struct painter painter, struct area above)
{
    if (above.height > 0)
        draw_logo(painter, above);
    draw_below_rows(menu, painter, above);
}

const struct menu_picture menu_meadow = {no_rows, draw_below_rows};
const struct menu_picture menu_logo = {logo_rows, draw_around_rows};
