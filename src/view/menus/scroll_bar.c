#include "view/menus/scroll_bar.h"

#include "engine/basics.h"

void draw_scroll_bar(struct painter painter, struct area window, int scroll, int lines)
{
    const int hidden = lines - window.height;
    if (hidden <= 0)
        return;
    struct canvas *canvas = painter.canvas;
    const struct look *look = painter.look;
    const int x = window.x + window.width;
    const int bottom = window.y + window.height - 1;
    const int track = window.height - 2;
    const int length = larger(track * window.height / lines, 1);
    const int top = window.y + 1 + ((track - length) * scroll + hidden / 2) / hidden;
    canvas_fill(canvas, (struct area){x + 1, window.y, 1, window.height}, look->boxes ? U'│' : '|',
                look_style(look, ROLE_FAINTEST));
    canvas_fill(canvas, (struct area){x + 1, top, 1, length}, look->boxes ? U'┃' : '#',
                look_style(look, ROLE_PAGE));
    if (scroll > 0)
        canvas_put(canvas, x + 1, window.y, look->boxes ? U'▲' : '^',
                   look_style(look, ROLE_SELECTED));
    if (scroll < hidden)
        canvas_put(canvas, x + 1, bottom, look->boxes ? U'▼' : 'v',
                   look_style(look, ROLE_SELECTED));

    const int stride = larger(window.height / 2, 2);
    canvas_bind(canvas, (struct area){x, window.y, SCROLL_BAR_COLUMNS, top - window.y},
                (struct command){ACTION_UP, stride});
    canvas_bind(canvas,
                (struct area){x, top + length, SCROLL_BAR_COLUMNS, bottom + 1 - top - length},
                (struct command){ACTION_DOWN, stride});
}
