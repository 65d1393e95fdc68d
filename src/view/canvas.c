#include "view/canvas.h"

#include "text/text.h"

#include <stdlib.h>

void canvas_resize(struct canvas *canvas, int width, int height)
{
    free(canvas->cells);
    *canvas = (struct canvas){.width = width, .height = height};
    canvas->cells = allocate((size_t)width * (size_t)height, sizeof *canvas->cells);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct area canvas_area(const struct canvas *canvas)
{
    return (struct area){0, 0, canvas->width, canvas->height};
}

void canvas_clear(struct canvas *canvas, struct style style)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = (struct cell){.text = {' '}, .style = style};
    canvas->clip = canvas_area(canvas);
    canvas->focus = (struct point){0, 0};
}

void canvas_focus(struct canvas *canvas, int x, int y)
{
    if (area_holds(canvas->clip, x, y))
        canvas->focus = (struct point){x, y};
}

struct area area_overlap(struct area a, struct area b)
{
    const int x = larger(a.x, b.x);
    const int y = larger(a.y, b.y);
    return (struct area){x, y, smaller(a.x + a.width, b.x + b.width) - x,
                         smaller(a.y + a.height, b.y + b.height) - y};
}

bool area_holds(struct area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

void canvas_clip(struct canvas *canvas, struct area area)
{
    canvas->clip = area_overlap(area, canvas_area(canvas));
}

const struct cell *canvas_cell(const struct canvas *canvas, int x, int y)
{
    return area_holds(canvas_area(canvas), x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

static void blank(struct cell *cell)
{
    for (int i = 0; i < CELL_CHARACTERS; i++)
        cell->text[i] = i == 0 ? ' ' : 0;
}

void canvas_repaint(struct canvas *canvas, int x, int y, uint32_t character, struct style style)
{
    struct cell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->text[0] == 0)
        blank(cell - 1);
    if (x + 1 < canvas->width && cell[1].text[0] == 0)
        blank(cell + 1);
    *cell = (struct cell){{character}, style, cell->action, cell->value};
}

static void set_cell(struct canvas *canvas, int x, int y, uint32_t character, struct style style)
{
    if (!area_holds(canvas->clip, x, y))
        return;
    canvas_repaint(canvas, x, y, character, style);
    canvas->cells[y * canvas->width + x].action = ACTION_NONE;
}

static void add_mark(struct canvas *canvas, int x, int y, uint32_t mark)
{
    if (!area_holds(canvas->clip, x, y))
        return;
    struct cell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->text[0] == 0)
        cell--;
    int used = 1;
    while (used < CELL_CHARACTERS && cell->text[used] != 0)
        used++;
    if (used < CELL_CHARACTERS)
        cell->text[used] = mark;
}

int canvas_put(struct canvas *canvas, int x, int y, uint32_t character, struct style style)
{
    const int width = text_character_width(character);
    if (width == 0) {
        add_mark(canvas, x - 1, y, character);
    } else if (width == 1) {
        set_cell(canvas, x, y, character, style);
    } else {
        set_cell(canvas, x, y, ' ', style);
        set_cell(canvas, x + 1, y, ' ', style);
        if (area_holds(canvas->clip, x, y) && area_holds(canvas->clip, x + 1, y)) {
            canvas->cells[y * canvas->width + x].text[0] = character;
            canvas->cells[y * canvas->width + x + 1].text[0] = 0;
        }
    }
    return width;
}

int canvas_span(struct canvas *canvas, int x, int y, struct span text, struct style style)
{
    int width = 0;
    while (text.length > 0)
        width += canvas_put(canvas, x + width, y, text_next(&text), style);
    return width;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style)
{
    return canvas_span(canvas, x, y, span_of(text), style);
}

void canvas_fill(struct canvas *canvas, struct area area, uint32_t character, struct style style)
{
    area = area_overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            set_cell(canvas, x, y, character, style);
}

void canvas_restyle(struct canvas *canvas, struct area area, struct style style)
{
    area = area_overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas->cells[y * canvas->width + x].style = style;
}

void canvas_keep_to_ascii(struct canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct cell *cell = &canvas->cells[i];
        const uint32_t character = cell->text[0];
        blank(cell);
        cell->text[0] = character >= ' ' && character <= '~' ? character : '?';
    }
}

void canvas_bind(struct canvas *canvas, struct area area, struct command command)
{
    area = area_overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas->cells[y * canvas->width + x].action = (uint8_t)command.action;
            canvas->cells[y * canvas->width + x].value = (int16_t)command.value;
        }
    }
}

struct command canvas_command_at(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_cell(canvas, x, y);
    return cell ? (struct command){(enum action)cell->action, cell->value}
                : (struct command){ACTION_NONE, 0};
}

struct area area_centred(struct area outer, int width, int height)
{
    width = smaller(width, outer.width);
    height = smaller(height, outer.height);
    return (struct area){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2,
                         width, height};
}
