#include "view/seek/block.h"

#include "text/language.h"
#include "view/art.h"

/*
 * A block is measured in pixels. From `y` downwards come the edge that shows behind it during a
 * flip, its top and its front.
 */
struct block {
    int y, back, top, front;
};

/* A turned tile has no front. The last row of pixels is the gap. */
static struct block resting_block(struct area slot, bool raised)
{
    const struct area pixels = pixels_of_cells(slot);
    return (struct block){pixels.y, 0, pixels.height - 1 - raised, raised};
}

static int between(int from, int to, int part, int whole)
{
    return (from * (whole - part) + to * part + whole / 2) / whole;
}

/*
 * The block rolls away from the player. Its top narrows while its front comes up, until it stands
 * on edge; then the underside swings into view below that edge, and comes to rest as the new top.
 */
enum { ON_EDGE = 35, FACE_ON = 75 };

static struct block rolling_block(struct area slot, struct block from, struct block to, int percent)
{
    const struct area pixels = pixels_of_cells(slot);
    const int edge = larger(pixels.height * 2 / 5, 2);
    struct block block = {0};
    if (percent < ON_EDGE) {
        block.top = between(from.top, 0, percent, ON_EDGE);
        block.front = between(from.front, edge, percent, ON_EDGE);
    } else if (percent < FACE_ON) {
        block.back = between(edge, 0, percent - ON_EDGE, FACE_ON - ON_EDGE);
        block.top = between(0, pixels.height - 1, percent - ON_EDGE, FACE_ON - ON_EDGE);
    } else {
        block.top = between(pixels.height - 1, to.top, percent - FACE_ON, 100 - FACE_ON);
        block.front = between(0, to.front, percent - FACE_ON, 100 - FACE_ON);
    }
    /* A rolling block is in the air, so it is drawn high in its slot. */
    block.y = pixels.y + (pixels.height - block.back - block.top - block.front) / 3;
    return block;
}

struct paints {
    color top, edge, felt;
};

static color paint_at(struct block block, struct paints paints, int y)
{
    y -= block.y;
    if (y < 0 || y >= block.back + block.top + block.front)
        return paints.felt;
    return y >= block.back && y < block.back + block.top ? paints.top : paints.edge;
}

/*
 * Draws one cell, of which the tile covers the eighths from `from` to `to`. One of the two must be
 * a side of the cell. A cell has only two colours, so an edge that is half a row high can only be
 * placed to the nearest half column.
 */
static void draw_cell(struct canvas *canvas, struct point at, int from, int to,
                      const color halves[2], color felt)
{
    const bool is_upper = halves[0] != felt;
    const bool is_lower = halves[1] != felt;
    const color paint = halves[!is_upper];
    if (to - from == EIGHTHS || (is_upper != is_lower && to - from >= EIGHTHS - 1))
        canvas_put(canvas, at.x, at.y, halves[0] == halves[1] ? ' ' : U'▀',
                   (struct style){halves[0], halves[1], 0});
    else if (is_upper && is_lower && from == 0)
        canvas_put(
            canvas, at.x, at.y, U" ▏▎▍▌▋▊▉" [to], (struct style) { paint, felt, 0 });
    else if (is_upper && is_lower)
        canvas_put(
            canvas, at.x, at.y, U" ▏▎▍▌▋▊▉" [from], (struct style) { felt, paint, 0 });
    else if (is_upper != is_lower && to - from >= EIGHTHS / 2 - 1)
        canvas_put(canvas, at.x, at.y, (is_upper ? U"▘▝" : U"▖▗")[from > 0],
                   (struct style){paint, felt, 0});
}

static void fill_block(struct canvas *canvas, const struct seek_tile *tile, int right,
                       struct block block, struct paints paints)
{
    for (int y = tile->slot.y; y < tile->slot.y + tile->slot.height; y++) {
        const color halves[] = {paint_at(block, paints, y * PIXELS_A_ROW),
                                paint_at(block, paints, y * PIXELS_A_ROW + 1)};
        for (int x = tile->slot.x; x * EIGHTHS < right; x++)
            draw_cell(canvas, (struct point){x, y}, larger(tile->left - x * EIGHTHS, 0),
                      smaller(right - x * EIGHTHS, EIGHTHS), halves, paints.felt);
    }
}

/* Draws the largest picture of the face that fits on `top`. Returns false if it draws none. */
static bool draw_sign(struct painter painter, struct area top, const struct seek_face *face)
{
    static const char *const sizes[] = {"large", "medium", "small"};
    enum { SMALLEST_PIXELS = 4 };
    if (top.height < SMALLEST_PIXELS)
        return false;
    if (face->portrait)
        return art_draw_within(painter, art_find(face->portrait), top, face->style.ink);
    /* A red flag would not show on the red of a proof. */
    if (face->number == 0 && (!face->flagged || face->label[0] == 'F'))
        return false;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const struct sprite sign =
            art_find(face->flagged ? phrase("%s-flag", sizes[i]).text
                                   : phrase("%s-%d", sizes[i], face->number).text);
        if (sign.width > 0 && sign.width < top.width && sign.height + (i == 0) <= top.height) {
            art_draw(painter, sign,
                     area_centred((struct area){top.x + face->flagged, top.y,
                                                top.width - face->flagged, top.height},
                                  sign.width, sign.height),
                     face->style.ink);
            return true;
        }
    }
    return false;
}

static void decorate(struct painter painter, struct area top, const struct seek_face *face)
{
    /* Characters need cells that the top fills. */
    const int first = pixels_row(top.y + 1);
    const int rows = pixels_row(top.y + top.height) - first;
    /* Either all the operators are named, or none is. */
    enum { LONGEST_NAME = 8 };
    const char *name = face->portrait ? tr(face->portrait) : "";
    const bool is_named = face->portrait && rows > 2 && top.width >= LONGEST_NAME + 1;
    const int y = first + (rows - is_named) / 2;
    if (draw_sign(painter, top, face) || rows <= 0)
        return;
    seek_draw_label(painter.canvas, (struct area){top.x, y, top.width, 1}, face);
    if (is_named)
        canvas_text(painter.canvas, top.x + (top.width - text_width(name) + 1) / 2, y + 1, name,
                    face->style);
}

void seek_draw_block(const struct seek_drawing *drawing, const struct seek_tile *tile,
                     struct seek_pose pose)
{
    struct seek_face face = seek_face_of(drawing, tile, pose.to);
    struct block block = resting_block(tile->slot, face.raised);
    color edge = face.style.paper;
    if (pose.percent < 100) {
        const struct seek_face before = seek_face_of(drawing, tile, pose.from);
        const struct block from = resting_block(tile->slot, before.raised);
        block = pose.percent > 0 ? rolling_block(tile->slot, from, block, pose.percent) : from;
        if (pose.percent < FACE_ON && (before.raised || pose.percent == 0))
            edge = before.style.paper;
        if (pose.percent < ON_EDGE)
            face = before;
    }
    /* Two edges cannot share a cell, so only tiles that begin on a column can stand closer. */
    const bool is_close = !drawing->layout->tilted && drawing->layout->rows < 3;
    const int right = tile->right - (is_close ? EIGHTHS / 2 : EIGHTHS);
    const struct paints paints = {face.style.paper, look_shade(edge),
                                  look_colors(drawing->painter.look)->felt};
    fill_block(drawing->painter.canvas, tile, right, block, paints);
    const int first = (tile->left + EIGHTHS - 1) / EIGHTHS;
    decorate(drawing->painter,
             (struct area){first, block.y + block.back, right / EIGHTHS - first, block.top}, &face);
}
