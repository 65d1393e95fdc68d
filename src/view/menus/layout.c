#include "view/menus/layout.h"

#include "view/scroll.h"

enum { MARKER_COLUMNS = 2, ICON_COLUMNS = 3, RIGHT_MARGIN = 1, LEAST_LIST_ROWS = 3 };

static int indent_of(const struct menu *menu, const struct menu_row *row)
{
    const bool has_icon = row->shortcut || (row->icon && menu->context.look.emoji);
    return MARKER_COLUMNS + (has_icon ? ICON_COLUMNS : 0);
}

/* Returns the detail's width with any arrows. A choice's arrows spread out if `room` allows. */
static int detail_width(const struct menu_row *row, int room)
{
    enum { NUMBER_COLUMNS = 5, CHOICE_COLUMNS = 14, ARROWS = 2 * MENU_ARROW_COLUMNS };
    if (row->number)
        return NUMBER_COLUMNS + 2 * ARROWS;
    if (row->adjust)
        return clamp(room - ARROWS, text_width(row->detail), CHOICE_COLUMNS) + ARROWS;
    return text_width(row->detail);
}

static int columns_width(const struct menu_layout *layout)
{
    int width = 0;
    for (int i = 0; i < layout->column_count; i++)
        width += MENU_COLUMN_GAP + layout->column_widths[i];
    return width;
}

/* Every row with columns keeps the same width for its detail, so that the columns line up. */
static int widest_detail_after_columns(const struct menu *menu)
{
    int widest = 0;
    for (const struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++)
        if (row->columns[0] && row->detail[0])
            widest = larger(widest, MENU_COLUMN_GAP + text_width(row->detail));
    return widest;
}

struct row_layout menu_lay_out_row(const struct menu *menu, const struct menu_row *row)
{
    const int left = indent_of(menu, row);
    const int right = row->bounds.width - RIGHT_MARGIN;
    const int lines = larger(text_wrapped_rows(row->label, right - left), 1);
    struct row_layout parts = {.label = {left, 0, right - left, lines}};
    if (row->columns[0]) {
        const int width = columns_width(&menu->layout);
        parts.columns = (struct area){right - menu->layout.detail_width - width, 0, width, 1};
    }
    const int room = right - left - text_width(row->label) - 1;
    const int width = smaller(detail_width(row, room), right - MARKER_COLUMNS);
    if (width > 0)
        parts.detail = (struct area){right - width, width <= room ? 0 : lines, width,
                                     row->adjust ? 1 : text_wrapped_rows(row->detail, width)};
    return parts;
}

static void fit_columns(struct menu *menu)
{
    struct menu_layout *layout = &menu->layout;
    int room = menu->context.window.width;
    layout->column_count = 0;
    for (const struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++) {
        for (int i = 0; i < MENU_MOST_COLUMNS && row->columns[i]; i++) {
            layout->column_widths[i] =
                larger(layout->column_widths[i], text_width(row->columns[i]));
            layout->column_count = larger(layout->column_count, i + 1);
        }
        if (row->columns[0])
            room = smaller(room, row->bounds.width - indent_of(menu, row) - text_width(row->label));
    }
    layout->detail_width = widest_detail_after_columns(menu);
    while (layout->column_count > 0 &&
           columns_width(layout) + layout->detail_width + RIGHT_MARGIN > room)
        layout->column_count--;
}

static bool is_gap(const struct menu_row *row)
{
    return !row->label[0] && !row->detail[0] && !row->heading;
}

static void place_rows(struct menu *menu, int width)
{
    struct menu_layout *layout = &menu->layout;
    for (struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++)
        row->bounds = (struct area){.width = width};
    fit_columns(menu);
    int y = 0;
    layout->lines = 0;
    for (struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++) {
        const struct row_layout parts = menu_lay_out_row(menu, row);
        row->bounds.y = y;
        row->bounds.height = larger(parts.label.height, parts.detail.y + parts.detail.height);
        if (is_gap(row) && y == 0)
            row->bounds.height = 0;
        layout->lines = larger(layout->lines, y + row->bounds.height);
        y += row->bounds.height + (layout->airy && !is_gap(row));
    }
}

/* Returns the rows of the longest note, so that the list stands still as the selection moves. */
static int note_rows(const struct menu *menu, int width)
{
    int rows = menu->objection ? text_wrapped_rows(menu->objection, width) : 0;
    for (const struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++)
        if (row->about)
            rows = larger(rows, text_wrapped_rows(row->about, width));
    return rows;
}

/* Spreads the rows out if `room` lines would still leave a margin around them. */
static void spread_rows(struct menu *menu, int width, int room)
{
    enum { LEAST_AIRY_HEIGHT = 30, MARGIN = 8 };
    if (menu->context.window.height < LEAST_AIRY_HEIGHT)
        return;
    menu->layout.airy = true;
    place_rows(menu, width);
    if (menu->layout.lines + MARGIN <= room)
        return;
    menu->layout.airy = false;
    place_rows(menu, width);
}

void menu_scroll_to_selection(struct menu *menu)
{
    const struct area bounds = menu->rows[menu_selected(menu)].bounds;
    const int window = menu->layout.list.height;
    /* A line on either side keeps headings in view. */
    const int margin = bounds.height + 2 <= window;
    menu->scroll = scroll_to_show(menu->scroll, bounds.y - margin, bounds.height + 2 * margin,
                                  window, menu->layout.lines);
}

void menu_lay_out(struct menu *menu)
{
    struct menu_layout *layout = &menu->layout;
    const struct area body = viewport_body(menu->context.window);
    *layout = (struct menu_layout){0};
    const int note_width = smaller(body.width - 2, MENU_WIDE);
    const int note_height = smaller(note_rows(menu, note_width), body.height - LEAST_LIST_ROWS);
    const int room = body.height - note_height;

    int width = smaller(menu->width, body.width);
    place_rows(menu, width);
    const int bar_width = layout->lines > room ? SCROLL_BAR_COLUMNS : 0;
    width = smaller(width, body.width - bar_width);
    place_rows(menu, width);

    const struct area spare = {body.x, body.y, body.width, room - layout->lines};
    const int picture_height = menu->picture ? menu->picture->rows(&menu->context.look, spare) : 0;
    spread_rows(menu, width, room - picture_height);

    const int list_height = smaller(layout->lines, room);
    int slack = room - picture_height - list_height;
    const int wanted_gap = 1 + layout->airy;
    const int gap_above = picture_height > 0 ? clamp(slack, 0, wanted_gap) : 0;
    const int gap_below = clamp(slack - gap_above - (picture_height > 0), 0, wanted_gap);
    slack -= gap_above + gap_below;

    /* The page sits a little above the middle, where it looks centred to the eye. */
    layout->picture = (struct area){body.x, body.y + (slack + 2) / 3, body.width, picture_height};
    layout->list =
        (struct area){body.x + (body.width - width - bar_width) / 2,
                      layout->picture.y + picture_height + gap_above, width, list_height};
    layout->note = (struct area){body.x + (body.width - note_width) / 2,
                                 layout->list.y + list_height + gap_below, note_width, note_height};
}

bool menu_can_select(const struct menu *menu, int index)
{
    const struct menu_row *row = &menu->rows[index];
    const bool scrolls = menu->layout.lines > menu->layout.list.height;
    return menu_row_is_live(row) || (scrolls && !is_gap(row) && !row->heading);
}
