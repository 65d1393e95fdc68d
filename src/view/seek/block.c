#include "view/seek/block.h"

#include "text/language.h"
#include "view/pixels.h"
#include "view/seek/paint.h"

enum { SIGN_HEIGHT = 5, SIGN_WIDTH = 5, ROWS_FOR_SIGNS = 5, ROWS_FOR_CAPTIONS = 4, FLAG_RED = 160 };

/* In pixels. A block has its top, the front beneath that, and if tilted one side. */
struct block {
    struct area top;
    int back;  /* how high the edge above the top is, while it flips */
    int front; /* and the one below */
    int side;  /* -1 on the left, 1 on the right, or 0 */
    bool tall; /* an unturned tile on the table */
};

static struct block flat_block(struct area slot)
{
    /* The gap goes above or below, whichever puts a row of cells in the middle of the top. */
    const struct area pixels = pixels_of_cells(slot);
    return (struct block){
        .top = {pixels.x, pixels.y + slot.height % 2, pixels.width - 1, pixels.height - 2},
        .front = 1};
}

/* A turned tile lies lower. The side that shows is the one towards the middle of the table. */
static struct block tilted_block(const struct seek_layout *layout, struct area slot, bool raised)
{
    const struct area pixels = pixels_of_cells(slot);
    const int past_middle = 2 * (slot.x - layout->tiles.x) + slot.width - layout->tiles.width - 1;
    const int gap = layout->rows > 3;
    const int front = layout->rows > 2 ? 2 + (layout->rows > 4) : 1;
    struct block block = {
        .top = {pixels.x, pixels.y + gap, pixels.width - 1 - gap, pixels.height - front - gap},
        .front = front,
        .tall = raised};
    if (!raised) {
        block.front = layout->rows > 2;
        block.top.y += front - 1;
    } else if (past_middle <= 0) {
        block.side = 1;
    } else if (past_middle <= 2 * slot.width - 3) {
        block.top.width++; /* It is seen head on. Two sides in one gap would make a seam. */
    } else {
        block.top.x++;
        block.side = -1;
    }
    return block;
}

static struct block resting_block(const struct seek_layout *layout, struct area slot, bool raised)
{
    return layout->tilted ? tilted_block(layout, slot, raised) : flat_block(slot);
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
    struct block block = percent < ON_EDGE ? from : to;
    const struct block raised = from.tall ? from : to;
    block.top.x = raised.top.x;
    block.top.width = raised.top.width;
    block.side = raised.side;
    if (percent < ON_EDGE) {
        block.top.height = between(from.top.height, 0, percent, ON_EDGE);
        block.front = between(from.front, edge, percent, ON_EDGE);
    } else if (percent < FACE_ON) {
        block.back = between(edge, 0, percent - ON_EDGE, FACE_ON - ON_EDGE);
        block.top.height = between(0, pixels.height - 1, percent - ON_EDGE, FACE_ON - ON_EDGE);
        block.front = 0;
    } else {
        block.top.height =
            between(pixels.height - 1, to.top.height, percent - FACE_ON, 100 - FACE_ON);
        block.front = between(0, to.front, percent - FACE_ON, 100 - FACE_ON);
    }
    /* It is in the air meanwhile, and so high in its slot. */
    const int height = block.back + block.top.height + block.front;
    block.top.y = pixels.y + block.back + (pixels.height - height) / 3;
    return block;
}

static void fill_block(struct canvas *canvas, const struct block *block, int top,
                       const struct seek_paint *edges)
{
    const struct area face = block->top;
    const int height = block->back + face.height + block->front;
    pixels_fill(canvas, (struct area){face.x, face.y - block->back, face.width, height},
                edges->front);
    pixels_fill(canvas, face, top);
    if (block->front > 0 && block->tall)
        pixels_fill(canvas,
                    (struct area){face.x, face.y + face.height + block->front - 1, face.width, 1},
                    edges->side);
    if (block->side != 0)
        pixels_fill(canvas,
                    (struct area){block->side > 0 ? face.x + face.width : face.x - 1,
                                  face.y - block->back + 1, 1, height - 1},
                    edges->side);
}

/* On a large tile a character would be lost. These are a flag and 1 to 8, in ink and red. */
static void draw_sign(struct canvas *canvas, struct area top, const struct seek_face *face)
{
    static const char *const signs[SIGN_HEIGHT] = {
        " #rr   #   ###  ###  # #  ###  ###  ###  ### ",
        " #rrr ##     #    #  # #  #    #      #  # # ",
        " #rr   #   ###   ##  ###  ###  ###    #  ### ",
        " #     #   #      #    #    #  # #   #   # # ",
        "###   ###  ###  ###    #  ###  ###   #   ### ",
    };
    const struct point at = {top.x + (top.width - SIGN_WIDTH + 1) / 2,
                             top.y + (top.height - SIGN_HEIGHT + 1) / 2};
    for (int y = 0; y < SIGN_HEIGHT; y++) {
        for (int x = 0; x < SIGN_WIDTH; x++) {
            const char dot = signs[y][face->number * SIGN_WIDTH + x];
            const bool red = dot == 'r' && face->style.paper != FLAG_RED;
            if (dot != ' ')
                pixels_fill(canvas, (struct area){at.x + x, at.y + y, 1, 1},
                            red ? FLAG_RED : face->style.ink);
        }
    }
}

static void decorate(const struct seek_drawing *drawing, struct area top, struct seek_face face)
{
    struct canvas *canvas = drawing->painter.canvas;
    if (drawing->layout->rows >= ROWS_FOR_SIGNS && (face.number > 0 || face.flagged)) {
        if (top.height < SIGN_HEIGHT)
            return;
        draw_sign(canvas, top, &face);
        face.label[0] = '\0';
    }
    /* Characters need cells that the top fills. */
    const int first = pixels_row(top.y + 1);
    const int rows = pixels_row(top.y + top.height) - first;
    const char *caption = face.caption ? tr(face.caption) : "";
    const bool captioned = face.caption && drawing->layout->rows >= ROWS_FOR_CAPTIONS &&
                           rows >= 2 && text_width(caption) <= top.width;
    const int y = first + (rows - captioned) / 2;
    if (rows > 0)
        seek_draw_label(canvas, (struct area){top.x, y, top.width, 1}, &face);
    if (captioned)
        canvas_text(canvas, top.x + (top.width - text_width(caption) + 1) / 2, y + 1, caption,
                    face.style);
}

void seek_draw_block(const struct seek_drawing *drawing, const struct seek_tile *tile,
                     struct seek_pose pose)
{
    struct seek_face face = seek_face_of(drawing, tile, pose.to);
    struct block block = resting_block(drawing->layout, tile->slot, face.raised);
    int edge_color = face.style.paper;
    if (pose.percent < 100) {
        const struct seek_face before = seek_face_of(drawing, tile, pose.from);
        const struct block from = resting_block(drawing->layout, tile->slot, before.raised);
        block = pose.percent > 0 ? rolling_block(tile->slot, from, block, pose.percent) : from;
        if (pose.percent < FACE_ON && (before.raised || pose.percent == 0))
            edge_color = before.style.paper;
        if (pose.percent < ON_EDGE)
            face = before;
    }
    fill_block(drawing->painter.canvas, &block, face.style.paper, seek_paint_of(edge_color));
    decorate(drawing, block.top, face);
}
