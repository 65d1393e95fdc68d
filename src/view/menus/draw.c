#include "view/menus/draw.h"

#include "view/menus/layout.h"
#include "view/menus/scenery.h"
#include "view/pixels.h"
#include "view/scroll.h"

#include <stdlib.h>

const int menu_nudges[MENU_NUDGES] = {-10, -1, 1, 10};

/* A pen holds what is needed to draw one row. Its bounds are in the canvas's coordinates. */
struct row_pen {
    struct painter painter;
    struct area bounds;
    int index;
    bool selected;
};

static enum role role_for(const struct row_pen *pen, enum role role)
{
    return pen->selected ? ROLE_SELECTED : role;
}

static struct area on_canvas(const struct row_pen *pen, struct area part)
{
    return (struct area){pen->bounds.x + part.x, pen->bounds.y + part.y, part.width, part.height};
}

static void write_part(const struct row_pen *pen, struct area part, const char *text,
                       enum role role)
{
    struct area area = on_canvas(pen, part);
    append_text(pen->painter, &area, text, role_for(pen, role));
}

static void draw_arrows(const struct row_pen *pen, const struct menu_row *row, struct area part)
{
    static const char *const arrows[MENU_NUDGES] = {"<< ", " < ", " > ", " >>"};
    const struct area area = on_canvas(pen, part);
    const int inset = row->number ? MENU_ARROW_COLUMNS : 0;
    const int last = area.x + area.width - MENU_ARROW_COLUMNS;
    const int xs[MENU_NUDGES] = {area.x, area.x + inset, last - inset, last};
    for (int i = 0; i < MENU_NUDGES; i++) {
        if (!row->number && abs(menu_nudges[i]) > 1)
            continue;
        draw_text(pen->painter, (struct point){xs[i], area.y}, MENU_ARROW_COLUMNS, arrows[i],
                  role_for(pen, ROLE_KEY));
        canvas_bind(pen->painter.canvas, (struct area){xs[i], area.y, MENU_ARROW_COLUMNS, 1},
                    (struct command){ACTION_NUDGE, pen->index * MENU_NUDGES + i});
    }
}

static void draw_columns(const struct row_pen *pen, const struct menu_layout *layout,
                         const struct menu_row *row, int x)
{
    for (int i = 0; i < layout->column_count && row->columns[i]; i++) {
        const int width = text_width(row->columns[i]);
        x += MENU_COLUMN_GAP + layout->column_widths[i];
        draw_text(pen->painter, (struct point){pen->bounds.x + x - width, pen->bounds.y}, width,
                  row->columns[i], role_for(pen, row->heading ? ROLE_KEY : row->column_tone));
    }
}

/* Draws a line from the end of a heading to whatever follows it in the row. */
static void draw_rule(const struct row_pen *pen, const struct menu_row *row,
                      const struct row_layout *parts)
{
    const int left = parts->label.x + text_width(row->label) + 1;
    int right = parts->label.x + parts->label.width;
    if (row->columns[0])
        right = parts->columns.x;
    else if (row->detail[0] && parts->detail.y == 0)
        right = parts->detail.x - 1;
    canvas_fill(pen->painter.canvas, on_canvas(pen, (struct area){left, 0, right - left, 1}),
                pen->painter.look->boxes ? U'─' : '-',
                look_style(pen->painter.look, ROLE_FAINTEST));
}

static void draw_highlight(const struct row_pen *pen, bool airy)
{
    const struct style style = look_style(pen->painter.look, ROLE_SELECTED);
    if (airy && look_has_pixels(pen->painter.look)) {
        const struct area pixels = pixels_of_cells(pen->bounds);
        pixels_fill(pen->painter.canvas,
                    (struct area){pixels.x, pixels.y - 1, pixels.width, pixels.height + 2},
                    style.paper);
    }
    canvas_fill(pen->painter.canvas, pen->bounds, ' ', style);
    canvas_put(pen->painter.canvas, pen->bounds.x, pen->bounds.y, '>', style);
    canvas_focus(pen->painter.canvas, pen->bounds.x, pen->bounds.y);
}

static void draw_row(const struct row_pen *pen, const struct menu *menu)
{
    const struct menu_row *row = &menu->rows[pen->index];
    const struct row_layout parts = menu_lay_out_row(menu, row);
    const struct area icon = {2, 0, 2, 1};
    if (pen->selected)
        draw_highlight(pen, menu->layout.airy);
    if (row->shortcut)
        write_part(pen, icon, phrase("%d", row->shortcut).text, ROLE_KEY);
    else if (row->icon && pen->painter.look->emoji)
        write_part(pen, icon, row->icon, ROLE_PAGE);
    write_part(pen, parts.label, row->label,
               row->heading                         ? ROLE_KEY
               : menu_row_is_live(row) || row->icon ? ROLE_PAGE
                                                    : ROLE_FAINT);
    if (row->heading && row->label[0])
        draw_rule(pen, row, &parts);
    draw_columns(pen, &menu->layout, row, parts.columns.x);
    if (row->adjust)
        draw_centred(pen->painter, on_canvas(pen, parts.detail), row->detail,
                     role_for(pen, ROLE_STRONG));
    else
        write_part(pen, parts.detail, row->detail, row->tone);
    if (menu_row_is_live(row))
        canvas_bind(pen->painter.canvas, pen->bounds, (struct command){ACTION_POINT, pen->index});
    if (row->adjust)
        draw_arrows(pen, row, parts.detail);
}

static void draw_list(const struct menu *menu, struct painter painter)
{
    const struct area list = menu->layout.list;
    if (!menu->layout.airy)
        canvas_clip(painter.canvas, list);
    for (int index = 0; index < menu->count; index++) {
        struct area bounds = menu->rows[index].bounds;
        bounds.x += list.x;
        bounds.y += list.y - menu->scroll;
        if (area_overlap(bounds, list).height > 0)
            draw_row(
                &(struct row_pen){painter, bounds, index,
                                  index == menu_selected(menu) && menu_can_select(menu, index)},
                menu);
    }
    canvas_clip(painter.canvas, canvas_area(painter.canvas));
    draw_scroll_bar(painter, list, menu->scroll, menu->layout.lines);
}

void append_centred(struct painter painter, struct area *area, const char *text, enum role role)
{
    for (struct span rest = span_of(text); rest.length > 0 && area->height > 0; append_gap(area)) {
        const struct span line = text_wrap(&rest, area->width);
        canvas_span(painter.canvas, area->x + (area->width - text_span_width(line)) / 2, area->y,
                    line, look_style(painter.look, role));
    }
}

void draw_page_title(struct painter painter, const struct context *context, const char *title)
{
    enum { MARGINS = 3, EMBLEM_COLUMNS = 3 };
    const struct arcade *arcade = context->player->arcade;
    const char *nickname = arcade ? arcade->nickname.text : "";
    const int spare = context->window.width - MARGINS - text_width(title) - EMBLEM_COLUMNS;
    draw_title_bar(painter, context->window,
                   phrase("%s%s", painter.look->emoji && spare >= 0 ? "🐑 " : "", title).text,
                   text_width(nickname) <= spare ? nickname : "");
}

void menu_draw(const struct menu *menu, const struct context *context, struct painter painter)
{
    draw_page_title(painter, context, menu->title.text);
    (menu->picture ? menu->picture : &menu_meadow)->draw(menu, painter, menu->layout.picture);
    draw_list(menu, painter);

    struct area area = menu->layout.note;
    const char *note = menu->objection ? menu->objection : menu->rows[menu_selected(menu)].about;
    if (note)
        append_centred(painter, &area, note, menu->objection ? ROLE_BAD : ROLE_FAINT);

    const struct button keys[] = {{ACTION_ENTER, NULL},
                                  {ACTION_HELP, NULL},
                                  {ACTION_BACK, menu->depth > 1 ? N_("back") : N_("quit")}};
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}
