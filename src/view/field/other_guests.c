#include "view/field/other_guests.h"

#include <stdlib.h>

bool other_guests_follow(struct other_guests *guests, const struct player *player)
{
    enum { NAMED_MS = 2000 };
    const struct other_guests before = *guests;
    const struct presence_list list = presence_list(player->arcade, DOING_FIELD);
    guests->count = smaller(list.count, MOST_OTHER_GUESTS);
    bool changed = guests->count != before.count;
    for (int i = 0, old = 0; i < guests->count; i++) {
        const struct presence *now = &list.guests[i];
        while (old < before.count && before.all[old].presence.seat < now->seat)
            old++;
        const bool is_still = old < before.count && before.all[old].presence.seat == now->seat &&
                              before.all[old].presence.cursor == now->cursor;
        const int64_t until = is_still ? before.all[old].named_until : player->now.ms + NAMED_MS;
        const bool is_named = player->now.ms < until;
        changed |= !is_still || (until != NEVER && !is_named);
        guests->all[i] = (struct other_guest){*now, is_named ? until : NEVER};
    }
    free(list.guests);
    return changed;
}

struct style guest_style(const struct look *look, int nth)
{
    struct style style = look_tint(look, nth);
    style.effects = look->palette == PALETTE_NONE ? REVERSE : BOLD;
    return style;
}

/* Returns the tile that a click on the cell would reach, or NO_TILE. */
static int tile_at(const struct canvas *canvas, int x, int y)
{
    const struct command command = canvas_command_at(canvas, x, y);
    return command.action == ACTION_POINT ? command.value : NO_TILE;
}

/* Returns the cells of a tile, or an empty area if the tile is out of view. */
static struct area area_of(const struct canvas *canvas, int tile)
{
    struct area area = {0};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (tile_at(canvas, x, y) != tile)
                continue;
            if (area.width == 0)
                area = (struct area){x, y, 1, 1};
            area.width = larger(area.width, x - area.x + 1);
            area.height = y - area.y + 1;
        }
    }
    return area;
}

/* A name may lie only on tiles that have nothing to tell. */
static bool can_cover(const struct scene *scene, const struct canvas *canvas, struct area row)
{
    const struct seek *seek = &scene->game->seek;
    for (int x = row.x; x < row.x + row.width; x++) {
        const int tile = tile_at(canvas, x, row.y);
        if (tile == NO_TILE || tile == scene->cursor)
            return false;
        const enum seek_side side = seek_side_of(seek, tile);
        if (side != SIDE_HIDDEN && side != SIDE_GAP &&
            !(side == SIDE_NUMBER && seek->numbers[tile] == 0))
            return false;
    }
    return true;
}

/*
 * Clicks pass through a name tag. If no place beside the tile will do, the tag is left out, since
 * the map also tells whose colour is whose.
 */
static void draw_name_tag(const struct scene *scene, struct painter painter, struct area tile,
                          const struct presence *guest)
{
    const int width = text_width(guest->nickname.text);
    const int left = tile.x + tile.width - width;
    const struct point places[] = {{tile.x, tile.y - 1},
                                   {left, tile.y - 1},
                                   {tile.x, tile.y + tile.height},
                                   {left, tile.y + tile.height}};
    for (const struct point *at = places; at < places + COUNT_OF(places); at++) {
        if (!can_cover(scene, painter.canvas, (struct area){at->x, at->y, width, 1}))
            continue;
        struct command clicks[NICKNAME_COLUMNS];
        for (int x = 0; x < width; x++)
            clicks[x] = canvas_command_at(painter.canvas, at->x + x, at->y);
        canvas_text(painter.canvas, at->x, at->y, guest->nickname.text,
                    guest_style(painter.look, guest->seat));
        for (int x = 0; x < width; x++)
            canvas_bind(painter.canvas, (struct area){at->x + x, at->y, 1, 1}, clicks[x]);
        return;
    }
}

void other_guests_draw(const struct other_guests *guests, const struct scene *scene,
                       struct painter painter)
{
    for (const struct other_guest *guest = guests->all; guest < guests->all + guests->count;
         guest++) {
        const struct area tile = area_of(painter.canvas, guest->presence.cursor);
        if (tile.width == 0 || guest->presence.cursor == scene->cursor)
            continue;
        const struct style style = guest_style(painter.look, guest->presence.seat);
        if (tile.height == 1)
            canvas_restyle(painter.canvas, tile, style);
        /* A taller tile may have its number in pixels, so it takes a bar along its foot. */
        for (int x = 0; x < tile.width - 1 && tile.height > 1; x++)
            canvas_repaint(painter.canvas, tile.x + x, tile.y + tile.height - 1, ' ', style);
        if (scene->player->now.ms < guest->named_until)
            draw_name_tag(scene, painter, tile, &guest->presence);
    }
}
