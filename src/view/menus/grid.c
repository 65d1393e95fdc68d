#include "view/menus/grid.h"

#include "text/text.h"
#include "view/pixels.h"

enum { MOST_WIDTH = 22, MOST_HEIGHT = 10 };

struct grid grid_fit(struct area body, struct point count, int rows_above, int rows_below)
{
    const int width = smaller(body.width / count.x, MOST_WIDTH);
    const int room = body.height - rows_above - rows_below;
    const int height = clamp(room / count.y, 1, smaller(larger(width / 2, 2), MOST_HEIGHT));
    const int slack = larger(room - height * count.y, 0);
    const int top = body.y + rows_above + slack / 3;
    const int bottom = top + height * count.y + (slack > 0);
    return (struct grid){{body.x + (body.width - width * count.x) / 2, top, width, height},
                         count.x,
                         {body.x + 1, bottom, body.width - 2, body.y + body.height - bottom}};
}

struct area grid_bounds(const struct grid *grid, int index)
{
    struct area bounds = grid->first;
    bounds.x += index % grid->across * bounds.width;
    bounds.y += index / grid->across * bounds.height;
    return bounds;
}

static bool has_border(struct area bounds)
{
    return bounds.width >= 6 && bounds.height >= 3;
}

struct point grid_text_size(struct area bounds)
{
    return has_border(bounds) ? (struct point){bounds.width - 2, bounds.height - 2}
                              : (struct point){bounds.width - 1, bounds.height};
}

static void write_centred(struct painter painter, struct area face, int y, const char *text,
                          struct style style)
{
    canvas_text(painter.canvas, face.x + (face.width - text_width(text)) / 2, y, text, style);
}

/* Paints a solid tile inside a margin of one pixel, which becomes a border when it is selected. */
static void paint_tile(struct painter painter, struct area bounds, struct area face,
                       const struct grid_cell *cell)
{
    struct area pixels = pixels_of_cells(face);
    if (cell->selected)
        pixels_fill(painter.canvas, pixels_of_cells(bounds),
                    look_style(painter.look, ROLE_SELECTED).paper);
    pixels.y--;
    pixels.height += 2;
    pixels_fill(painter.canvas, pixels, cell->style.paper);
}

void draw_grid_cell(struct painter painter, struct area bounds, const struct grid_cell *cell)
{
    const bool has_two = cell->lines[1][0];
    const bool bordered = has_border(bounds);
    const struct point size = grid_text_size(bounds);
    const struct area face = {bounds.x + 1, bounds.y + bordered, size.x, size.y};
    const struct style marked = look_style(painter.look, ROLE_SELECTED);
    const struct style style = cell->selected && !bordered ? marked : cell->style;
    const int y = bounds.y + (bounds.height - has_two - 1) / 2;
    if (bordered && look_has_pixels(painter.look)) {
        paint_tile(painter, bounds, face, cell);
    } else {
        if (bordered && cell->selected)
            draw_box(painter, bounds, FRAME_HEAVY, look_style(painter.look, ROLE_KEY));
        canvas_fill(painter.canvas, face, ' ', style);
    }
    if (cell->selected && !bordered)
        draw_text(painter, (struct point){bounds.x, y}, 1, ">", ROLE_KEY);

    write_centred(painter, face, y, cell->lines[0], style);
    write_centred(painter, face, y + 1, cell->lines[1], style);
    if (cell->selected)
        canvas_focus(painter.canvas, face.x + (face.width - text_width(cell->lines[0])) / 2, y);
    if (cell->index != NO_TARGET)
        canvas_bind(painter.canvas, bounds, (struct command){ACTION_POINT, cell->index});
}
