#include "view/pixels.h"

enum { UPPER_HALF = U'▀' };

struct area pixels_to_cells(struct area pixels)
{
    const int top = pixels_row(pixels.y);
    return (struct area){pixels.x, top, pixels.width,
                         pixels_row(pixels.y + pixels.height - 1) - top + 1};
}

struct area pixels_of_cells(struct area cells)
{
    return (struct area){cells.x, cells.y * PIXELS_A_ROW, cells.width, cells.height * PIXELS_A_ROW};
}

static color upper_color(const struct cell *cell)
{
    return cell->text[0] == UPPER_HALF ? cell->style.ink : cell->style.paper;
}

void pixels_fill(struct canvas *canvas, struct area pixels, color paint)
{
    pixels = area_overlap(pixels, pixels_of_cells(canvas->clip));
    if (pixels.height <= 0)
        return;
    const struct area cells = pixels_to_cells(pixels);
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        const bool has_upper = row * PIXELS_A_ROW >= pixels.y;
        const bool has_lower = row * PIXELS_A_ROW + 1 < pixels.y + pixels.height;
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const struct cell *cell = &canvas->cells[row * canvas->width + x];
            const color upper = has_upper ? paint : upper_color(cell);
            const color lower = has_lower ? paint : cell->style.paper;
            canvas_repaint(canvas, x, row, upper == lower ? ' ' : UPPER_HALF,
                           (struct style){upper, lower, 0});
        }
    }
}

int ease(int elapsed, int duration)
{
    const int64_t part = clamp(1000 * elapsed / duration, 0, 1000);
    return (int)(part * part * (3000 - 2 * part) / 1000000);
}
