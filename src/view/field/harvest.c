#include "view/field/harvest.h"

#include "view/field/other_guests.h"
#include "view/pixels.h"
#include "words/field.h"

/* Returns -1 for a tile that nobody turned. */
static int share_at(const struct harvest *harvest, int tile)
{
    const struct seek *seek = &harvest->log->game->seek;
    for (int i = 0; i < harvest->count && seek->marks[tile] == SEEK_TURNED; i++)
        if (harvest->shares[i].worker == harvest->log->makers[tile])
            return i;
    return -1;
}

/* Without pixels, each worker's tiles show a letter. */
static char letter_of(int share)
{
    return (char)('a' + share % 26);
}

static void draw_tile(struct painter painter, struct point at, const struct harvest *harvest,
                      int tile)
{
    const struct look *look = painter.look;
    const int share = share_at(harvest, tile);
    if (harvest->log->game->seek.board.traits[tile] & TILE_GAP)
        return;
    if (look_has_pixels(look))
        pixels_fill(painter.canvas, (struct area){at.x, at.y, 1, 1},
                    share < 0 ? look_colors(look)->wood : guest_style(look, share).paper);
    else if (at.y % PIXELS_A_ROW == 0)
        canvas_put(painter.canvas, at.x, at.y / PIXELS_A_ROW,
                   share < 0 ? '.' : (uint32_t)letter_of(share),
                   share < 0 ? look_style(look, ROLE_FELT) : guest_style(look, share));
}

/* Each tile takes a whole number of pixels if there is room. Otherwise some tiles are left out. */
static void draw_picture(struct painter painter, struct area area, const struct harvest *harvest)
{
    enum { PARTS = 8 };
    const struct seek_grid grid = harvest->log->game->seek.board.grid;
    const struct area room = pixels_of_cells(area);
    int scale = smaller(PARTS * room.width / grid.width, PARTS * room.height / grid.height);
    scale -= scale > PARTS ? scale % PARTS : 0;
    const struct area picture =
        area_centred(room, grid.width * scale / PARTS, grid.height * scale / PARTS);
    canvas_fill(painter.canvas, area, ' ', look_style(painter.look, ROLE_FELT));
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            draw_tile(painter, (struct point){picture.x + x, picture.y + y}, harvest,
                      y * PARTS / scale * grid.width + x * PARTS / scale);
}

/* Returns how many rows the names take, even if that is more than the area has. */
static int draw_names(struct painter painter, struct area area, const struct harvest *harvest)
{
    enum { SWATCH_COLUMNS = 3, GAP = 3 };
    struct point at = {0, 0};
    for (int i = 0; i < harvest->count; i++) {
        const struct share_of_work *share = &harvest->shares[i];
        const struct phrase name = phrase("%s %d", say_worker(&share->nickname), share->tiles);
        const int width = SWATCH_COLUMNS + text_width(name.text);
        if (at.x > 0 && at.x + width > area.width)
            at = (struct point){0, at.y + 1};
        if (at.y < area.height) {
            char swatch[] = "  ";
            if (!look_has_pixels(painter.look))
                swatch[0] = letter_of(i);
            canvas_text(painter.canvas, area.x + at.x, area.y + at.y, swatch,
                        guest_style(painter.look, i));
            draw_text(painter, (struct point){area.x + at.x + SWATCH_COLUMNS, area.y + at.y}, width,
                      name.text, ROLE_PAGE);
        }
        at.x += width + GAP;
    }
    return at.y + 1;
}

void draw_harvest(struct painter painter, struct area area, const struct harvest *harvest)
{
    struct area names = {area.x + 1, area.y, area.width - 2, 0};
    names.height = smaller(draw_names(painter, names, harvest), area.height / 3);
    names.y += area.height - names.height;
    area.height -= names.height;
    draw_picture(painter, area, harvest);
    draw_names(painter, names, harvest);
}
