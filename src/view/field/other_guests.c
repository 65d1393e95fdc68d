#include "view/seek/company.h"

#include "text/language.h"
#include "view/mascot.h"
#include "view/pixels.h"
#include "view/seek/sums.h"

enum { MAP_SCALE = 3 /* tiles to a pixel's side */ };

static struct style style_of(const struct look *look, const struct companion *companion)
{
    struct style style = seek_patch_style(look, companion->guest.seat % SEEK_MAX_PATCHES);
    style.effects = look->palette == PALETTE_NONE ? REVERSE : BOLD;
    return style;
}

/* Clicks go through it, and it never hides the tiles that this guest is working on. */
static void draw_tag(const struct seek_drawing *drawing, struct area slot,
                     const struct companion *companion)
{
    struct canvas *canvas = drawing->painter.canvas;
    const char *name = companion->guest.nickname.text;
    const struct area tiles = drawing->layout->tiles;
    const struct area tag = {clamp(slot.x, tiles.x, tiles.x + tiles.width - text_width(name)),
                             slot.y - 1, text_width(name), 1};
    const struct area own = {canvas->focus.x - 2 * slot.width, canvas->focus.y - 2 * slot.height,
                             5 * slot.width, 5 * slot.height};
    struct command clicks[NICKNAME_COLUMNS];
    if (area_overlap(tag, own).width > 0 && area_overlap(tag, own).height > 0)
        return;
    for (int x = 0; x < tag.width; x++)
        clicks[x] = canvas_command_at(canvas, tag.x + x, tag.y);
    canvas_text(canvas, tag.x, tag.y, name, style_of(drawing->painter.look, companion));
    for (int x = 0; x < tag.width; x++)
        canvas_bind(canvas, (struct area){tag.x + x, tag.y, 1, 1}, clicks[x]);
}

void seek_draw_cursors(const struct seek_drawing *drawing, const struct company *company)
{
    const struct scene *scene = drawing->scene;
    const int width = scene->game->seek.board.grid.width;
    const struct area shown = {0, 0, drawing->layout->shown.x, drawing->layout->shown.y};
    for (const struct companion *other = company->all; other < company->all + company->count;
         other++) {
        const struct point position = {other->guest.cursor % width - drawing->state->scroll.x,
                                       other->guest.cursor / width - drawing->state->scroll.y};
        if (!area_holds(shown, position.x, position.y) || other->guest.cursor == scene->cursor)
            continue;
        const struct area slot = seek_slot(drawing->layout, position);
        canvas_restyle(drawing->painter.canvas, slot, style_of(drawing->painter.look, other));
        if (scene->player->now.ms < other->moved_at + COMPANY_NAMED_MS)
            draw_tag(drawing, slot, other);
    }
}

/* The share of these tiles that is still hidden, in percent. */
static int hidden_percent(const struct seek *seek, struct area tiles)
{
    const struct seek_grid grid = seek->board.grid;
    int hidden = 0;
    tiles = area_overlap(tiles, (struct area){0, 0, grid.width, grid.height});
    for (int y = tiles.y; y < tiles.y + tiles.height; y++)
        for (int x = tiles.x; x < tiles.x + tiles.width; x++)
            hidden += seek->marks[y * grid.width + x] == SEEK_HIDDEN;
    return hidden > 0 ? 100 * hidden / (tiles.width * tiles.height) : 0;
}

/* Even one hidden tile shows plainly. What the window holds is brighter. */
static void draw_ground(const struct seek_drawing *drawing, struct point cell, struct area tiles)
{
    const struct look *look = drawing->painter.look;
    const struct seek *seek = &drawing->scene->game->seek;
    const struct area shown = {drawing->state->scroll.x, drawing->state->scroll.y,
                               drawing->layout->shown.x, drawing->layout->shown.y};
    if (!look_has_pixels(look)) {
        const int hidden = hidden_percent(seek, tiles);
        canvas_put(drawing->painter.canvas, cell.x, cell.y,
                   hidden > 50  ? '#'
                   : hidden > 0 ? '+'
                                : '.',
                   look_style(look, ROLE_FAINT));
        return;
    }
    for (int half = 0; half < PIXELS_A_ROW; half++) {
        const struct area part = {tiles.x, tiles.y + half * MAP_SCALE, MAP_SCALE, MAP_SCALE};
        const int hidden = hidden_percent(seek, part);
        const color ground =
            color_mix(look_style(look, ROLE_TURNED).paper, look_colors(look)->wheat,
                      hidden > 50  ? 100
                      : hidden > 0 ? 65
                                   : 0);
        if (part.y < seek->board.grid.height)
            pixels_fill(drawing->painter.canvas,
                        (struct area){cell.x, cell.y * PIXELS_A_ROW + half, 1, 1},
                        color_mix(ground, 0x000000, area_holds(shown, part.x, part.y) ? 0 : 40));
    }
}

static void draw_pin(const struct seek_drawing *drawing, struct area map, int tile,
                     const char *name, struct style style)
{
    const int width = drawing->scene->game->seek.board.grid.width;
    const struct point pixel = {map.x + tile % width / MAP_SCALE,
                                map.y * PIXELS_A_ROW + tile / width / MAP_SCALE};
    if (look_has_pixels(drawing->painter.look))
        pixels_fill(drawing->painter.canvas, (struct area){pixel.x, pixel.y, 1, 1}, style.paper);
    else
        canvas_repaint(drawing->painter.canvas, pixel.x, pixel.y / PIXELS_A_ROW,
                       (unsigned char)name[0] < 0x80 ? (uint32_t)name[0] : '*', style);
}

static void draw_name(struct painter painter, struct area panel, struct area *row, const char *name,
                      struct style style, int tile)
{
    if (row->y >= panel.y + panel.height)
        return;
    canvas_text(painter.canvas, row->x, row->y, "  ", style);
    draw_text(painter, (struct point){row->x + 3, row->y}, row->width - 3, name, ROLE_PAGE);
    canvas_bind(painter.canvas, *row, (struct command){ACTION_INSPECT, -1 - tile});
    row->y++;
}

void seek_draw_map(const struct seek_drawing *drawing, struct area panel,
                   const struct company *company)
{
    enum { TILES_A_ROW = MAP_SCALE * PIXELS_A_ROW };
    const struct painter painter = drawing->painter;
    const struct seek_grid grid = drawing->scene->game->seek.board.grid;
    const struct area map =
        area_overlap(panel, (struct area){panel.x + 1, panel.y + (panel.height > 12),
                                          (grid.width + MAP_SCALE - 1) / MAP_SCALE,
                                          (grid.height + TILES_A_ROW - 1) / TILES_A_ROW});
    canvas_fill(painter.canvas, panel, ' ', look_style(painter.look, ROLE_PAGE));
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            const int middle = smaller(y * TILES_A_ROW + MAP_SCALE, grid.height - 1) * grid.width +
                               smaller(x * MAP_SCALE + 1, grid.width - 1);
            draw_ground(drawing, (struct point){map.x + x, map.y + y},
                        (struct area){x * MAP_SCALE, y * TILES_A_ROW, MAP_SCALE, TILES_A_ROW});
            canvas_bind(painter.canvas, (struct area){map.x + x, map.y + y, 1, 1},
                        (struct command){ACTION_INSPECT, -1 - middle});
        }
    }
    struct area row = {map.x, map.y + map.height + (map.y > panel.y), panel.width - 2, 1};
    const struct style own = look_style(painter.look, ROLE_DANGER);
    draw_name(painter, panel, &row, tr("You"), own, drawing->scene->cursor);
    for (const struct companion *other = company->all; other < company->all + company->count;
         other++) {
        const struct style style = style_of(painter.look, other);
        draw_pin(drawing, map, other->guest.cursor % seek_tile_count(grid),
                 other->guest.nickname.text, style);
        draw_name(painter, panel, &row, other->guest.nickname.text, style, other->guest.cursor);
    }
    draw_pin(drawing, map, drawing->scene->cursor, "@", own);
    struct area rest = {row.x, row.y, row.width, panel.y + panel.height - row.y};
    draw_sheep(painter, drawing->scene->player, &rest, MOOD_CALM, 0, 1);
}
