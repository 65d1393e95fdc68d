#include "view/seek/board.h"

#include "view/scroll.h"
#include "view/seek/block.h"
#include "view/seek/sums.h"
#include "view/seek/tile.h"

#include <stdio.h>

static void draw_column_labels(const struct seek_drawing *drawing, int cursor_column)
{
    const struct seek_layout *layout = drawing->layout;
    for (int x = 0; x < layout->shown.x; x++) {
        const int column = drawing->state->scroll.x + x;
        const struct seek_name name = seek_column_name(column);
        const int width = text_width(name.text);
        const enum role role = column == cursor_column ? ROLE_FELT_KEY : ROLE_FELT;
        const struct area back = seek_slot(layout, (struct point){x, 0});
        const int offset = (back.width - !seek_is_gapless(layout, back) - width + 1) / 2;
        /* Two letters on the smallest tiles would run together. */
        if (back.y > layout->whole.y && (width < back.width || column % 2 == 1))
            draw_text(drawing->painter, (struct point){back.x + offset, back.y - 1}, width,
                      name.text, role);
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
        const int end = slot.x - 1;
        draw_text(drawing->painter, (struct point){end - width, line}, width, name,
                  row == cursor_row ? ROLE_FELT_KEY : ROLE_FELT);
    }
}

static struct seek_pose pose_of(const struct seek_drawing *drawing, int tile)
{
    const struct scene *scene = drawing->scene;
    const struct seek_review *review = &drawing->state->review;
    if (scene->moving)
        return seek_flip_pose(&drawing->state->flip, &scene->game->seek, tile, scene->elapsed_ms);
    if (scene->part_is_cleared && scene->game->seek.board.hides[tile])
        return (struct seek_pose){SIDE_FOUND, SIDE_FOUND, 100};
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
        const struct seek_tile tile = {
            index, seek_slot(layout, position), seek_left_edge(layout, position),
            seek_left_edge(layout, (struct point){position.x + 1, position.y}),
            seek_cast_member(&cast, operators)};
        if (pixels && layout->rows > 1)
            seek_draw_block(drawing, &tile, pose_of(drawing, index));
        else
            seek_draw_tile(drawing, &tile, pose_of(drawing, index));
        canvas_bind(drawing->painter.canvas, tile.slot, (struct command){ACTION_POINT, index});
        if (index == drawing->scene->cursor)
            canvas_focus(drawing->painter.canvas, tile.slot.x + (tile.slot.width - 1) / 2,
                         tile.slot.y + (tile.slot.height - 1) / 2);
    }
}

void seek_draw_board(const struct seek_drawing *drawing)
{
    const struct seek_layout *layout = drawing->layout;
    const struct seek_grid grid = drawing->scene->game->seek.board.grid;
    const int cursor = drawing->scene->cursor;
    const struct point scroll = drawing->state->scroll;
    const struct area tiles = layout->tiles;
    struct area felt = viewport_body(drawing->scene->viewport);
    if (layout->sidebar.width > 0)
        felt.width = layout->sidebar.x - 1 - felt.x;
    canvas_fill(drawing->painter.canvas, felt, ' ', look_style(drawing->painter.look, ROLE_FELT));
    draw_column_labels(drawing, cursor == NO_TILE ? -1 : cursor % grid.width);
    draw_row_labels(drawing, cursor == NO_TILE ? -1 : cursor / grid.width);
    draw_tiles(drawing);
    seek_draw_sums(drawing);
    const struct seek_part part = seek_part_of(drawing->scene);
    const struct point before = {scroll.x - part.x, scroll.y - part.y};
    draw_scroll_marks(drawing->painter,
                      (struct area){tiles.x - 1, tiles.y - 1, tiles.width + 2, tiles.height + 2},
                      before,
                      (struct point){part.width - before.x - layout->shown.x,
                                     part.height - before.y - layout->shown.y},
                      layout->shown);
}
