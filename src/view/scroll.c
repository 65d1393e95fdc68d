#include "view/scroll.h"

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

void draw_scroll_marks(struct painter painter, struct area window, struct point before,
                       struct point beyond, struct point stride)
{
    const bool boxes = painter.look->boxes;
    const int middle_x = window.x + window.width / 2 - 1;
    const int middle_y = window.y + window.height / 2;
    const struct {
        int hidden;
        struct point at;
        const char *mark;
        struct command command;
    } marks[] = {
        {before.x, {window.x, middle_y}, "<", {ACTION_LEFT, stride.x}},
        {beyond.x, {window.x + window.width - 1, middle_y}, ">", {ACTION_RIGHT, stride.x}},
        {before.y, {middle_x, window.y}, boxes ? " ▲ " : " ^ ", {ACTION_UP, stride.y}},
        {beyond.y,
         {middle_x, window.y + window.height - 1},
         boxes ? " ▼ " : " v ",
         {ACTION_DOWN, stride.y}},
    };
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i].hidden <= 0)
            continue;
        const struct point at = marks[i].at;
        const int width = draw_text(painter, at, 3, marks[i].mark, ROLE_SELECTED);
        canvas_bind(painter.canvas, (struct area){at.x, at.y, width, 1}, marks[i].command);
    }
}

int scroll_to_show(int scroll, int start, int length, int window, int total)
{
    /* Creeping a cell at a time would repaint the whole window at every step. */
    if (larger(start, 0) < scroll || smaller(start + length, total) > scroll + window)
        scroll = start + length / 2 - window / 2;
    return clamp(scroll, 0, total - window);
}
