#include "view/seek/tile.h"

#include <stdlib.h>

static void draw_side(struct painter painter, struct area row, const struct seek_face *face)
{
    if (face->raised)
        canvas_fill(painter.canvas, row, painter.look->boxes ? U'▀' : '"',
                    look_style(painter.look, face->has_cursor ? ROLE_CURSOR_SIDE : ROLE_TILE_SIDE));
}

static int width_in_flip(int whole, int percent)
{
    const int share = abs(2 * percent - 100);
    /*
     * The smallest tiles flip in few steps, since thousands may flip at once and every step has to
     * be sent to the terminal.
     */
    if (whole == 2)
        return share < 40 ? 0 : whole;
    return (whole * share + 50) / 100;
}

void seek_draw_tile(const struct seek_drawing *drawing, const struct seek_tile *tile,
                    struct seek_pose pose)
{
    const struct look *look = drawing->painter.look;
    struct canvas *canvas = drawing->painter.canvas;
    const struct area slot = tile->slot;
    const bool half_way = pose.percent >= 50;
    struct seek_face face = seek_face_of(drawing, tile, half_way ? pose.to : pose.from);
    /* Fine lines along the foot and the side set a one-row tile apart from its neighbours. */
    if (look_has_pixels(look) && face.raised && !face.label[0]) {
        face.style = (struct style){look_shade(face.style.paper), face.style.paper, UNDERLINE};
    }

    const int whole = slot.width - !seek_is_gapless(drawing->layout, slot);
    const int width = width_in_flip(whole, pose.percent);
    /* A half row above the top puts the label in the middle of an odd number of rows. */
    const int cap = slot.height > 1 && slot.height % 2 == 1;
    const struct area top = {slot.x + (whole - width) / 2, slot.y + cap, width,
                             larger(slot.height - 1 - cap, 1)};
    if (cap && face.raised)
        canvas_fill(canvas, (struct area){top.x, slot.y, width, 1}, U'▄',
                    (struct style){face.style.paper, look_style(look, ROLE_FELT).paper, 0});
    if (width == 0)
        canvas_fill(canvas, (struct area){top.x, top.y, 1, top.height}, look->boxes ? U'│' : '|',
                    look_style(look, ROLE_TILE_SIDE));
    canvas_fill(canvas, top, face.fill, face.style);
    if (look_has_pixels(look) && face.raised && !face.label[0] && width > 0)
        canvas_put(canvas, top.x + width - 1, top.y, U'▕', face.style);
    seek_draw_label(canvas, (struct area){top.x, top.y + top.height / 2, width, 1}, &face);
    if (slot.height > 1)
        draw_side(drawing->painter, (struct area){top.x, top.y + top.height, width, 1}, &face);
}
