#include "view/seek/board.h"

#include "view/pixels.h"
#include "view/scroll.h"
#include "view/seek/block.h"
#include "view/seek/tile.h"

#include <stdio.h>

static void draw_table(const struct seek_drawing *drawing)
{
    const struct seek_layout *layout = drawing->layout;
    const struct area tiles = layout->tiles;
    const struct area whole = layout->whole;
    struct canvas *canvas = drawing->painter.canvas;
    const struct style rim = look_style(drawing->painter.look, ROLE_RIM);
    const struct style bed = look_style(drawing->painter.look, ROLE_BED);
    const int front = tiles.y + tiles.height;
    for (int y = whole.y; y <= front; y++) {
        const int inset = seek_inset(layout, y);
        canvas_fill(canvas, (struct area){whole.x + inset, y, whole.width - 2 * inset, 1}, ' ',
                    rim);
        if (y >= tiles.y && y < front)
            canvas_fill(canvas,
                        (struct area){tiles.x + inset - 1, y, tiles.width - 2 * inset + 2, 1}, ' ',
                        bed);
    }
    if (front + 1 == whole.y + whole.height)
        return;
    const int edge = (front + 1) * PIXELS_A_ROW;
    pixels_fill(canvas, (struct area){whole.x, edge, whole.width, 1}, bed.ink);
    pixels_fill(canvas, (struct area){whole.x + 1, edge + 1, whole.width - 2, 1}, bed.paper);
}

static enum role label_role(const struct seek_layout *layout, bool at_cursor)
{
    if (layout->tilted)
        return at_cursor ? ROLE_RIM_STRONG : ROLE_RIM;
    return at_cursor ? ROLE_KEY : ROLE_FAINT;
}

static void draw_column_labels(const struct seek_drawing *drawing, int cursor_column)
{
    const struct seek_layout *layout = drawing->layout;
    for (int x = 0; x < layout->shown.x; x++) {
        const int column = drawing->state->scroll.x + x;
        const struct seek_name name = seek_column_name(column);
        const int width = text_width(name.text);
        const enum role role = label_role(layout, column == cursor_column);
        const struct area back = seek_slot(layout, (struct point){x, 0});
        const struct area front = seek_slot(layout, (struct point){x, layout->shown.y - 1});
        const int offset = (back.width - !seek_is_gapless(layout, back) - width + 1) / 2;
        /* Two letters on the smallest tiles would run together. */
        if (back.y > layout->whole.y && (width < back.width || column % 2 == 1))
            draw_text(drawing->painter, (struct point){back.x + offset, back.y - 1}, width,
                      name.text, role);
        if (layout->tilted)
            draw_centred(drawing->painter,
                         (struct area){front.x, front.y + front.height, front.width, 1}, name.text,
                         role);
    }
}

static void draw_row_labels(const struct seek_drawing *drawing, int cursor_row)
{
    const struct seek_layout *layout = drawing->layout;
    for (int y = 0; y < layout->shown.y; y++) {
        const int row = drawing->state->scroll.y + y;
        const struct area slot = seek_slot(layout, (struct point){0, y});
        const int line = slot.y + (slot.height - 1) / 2;
        char name[12];
        const int width = snprintf(name, sizeof name, "%d", row + 1);
        const int end =
            layout->tiles.x + seek_inset(layout, line) - 1 - (layout->tilted && row < 9);
        draw_text(drawing->painter, (struct point){end - width, line}, width, name,
                  label_role(layout, row == cursor_row));
    }
}

static struct seek_pose pose_of(const struct seek_drawing *drawing, int tile)
{
    const struct scene *scene = drawing->scene;
    const struct seek_review *review = &drawing->state->review;
    if (scene->moving)
        return seek_flip_pose(&drawing->state->flip, &scene->game->seek, tile, scene->elapsed_ms);
    const enum seek_side side =
        review->open ? (enum seek_side)review->sides[tile] : seek_side_of(&scene->game->seek, tile);
    return (struct seek_pose){side, side, 100};
}

static void draw_tiles(const struct seek_drawing *drawing)
{
    const struct seek_layout *layout = drawing->layout;
    const struct seek_board *board = &drawing->scene->game->seek.board;
    const struct point scroll = drawing->state->scroll;
    const struct seek_cast cast = seek_cast(board);
    const bool pixels = look_has_pixels(drawing->painter.look);
    int operators = 0;
    for (int index = 0; index < seek_tile_count(board->grid); operators += board->hides[index++]) {
        const struct point position = {index % board->grid.width - scroll.x,
                                       index / board->grid.width - scroll.y};
        if (position.x < 0 || position.x >= layout->shown.x || position.y < 0 ||
            position.y >= layout->shown.y)
            continue;
        const struct seek_tile tile = {index, seek_slot(layout, position),
                                       seek_cast_member(&cast, operators)};
        if (pixels && !seek_is_gapless(layout, tile.slot))
            seek_draw_block(drawing, &tile, pose_of(drawing, index));
        else
            seek_draw_tile(drawing, &tile, pose_of(drawing, index));
        canvas_bind(drawing->painter.canvas, tile.slot, (struct command){ACTION_POINT, index});
    }
}

void seek_draw_board(const struct seek_drawing *drawing)
{
    const struct seek_layout *layout = drawing->layout;
    const struct seek_grid grid = drawing->scene->game->seek.board.grid;
    const int cursor = drawing->scene->cursor;
    const struct point scroll = drawing->state->scroll;
    const struct area tiles = layout->tiles;
    if (layout->tilted)
        draw_table(drawing);
    draw_column_labels(drawing, cursor == NO_TILE ? -1 : cursor % grid.width);
    draw_row_labels(drawing, cursor == NO_TILE ? -1 : cursor / grid.width);
    draw_tiles(drawing);
    draw_scroll_marks(drawing->painter,
                      (struct area){tiles.x - 1, tiles.y - 1, tiles.width + 2, tiles.height + 2},
                      scroll,
                      (struct point){grid.width - scroll.x - layout->shown.x,
                                     grid.height - scroll.y - layout->shown.y},
                      layout->shown);
}
