#include "view/seek/tile.h"

#include "engine/seek/odds.h"

#include <string.h>

/* The top of a tile. */
struct face {
    struct style style;
    uint32_t fill;
    char label[8];
    bool raised;
};

static void set_label(struct face *face, const char *label)
{
    memcpy(face->label, label, strlen(label) + 1);
}

struct phrase seek_operator_glyph(const struct look *look, const struct seek_operator *hider)
{
    return look->emoji ? text_of_character(hider->face) : phrase("@%c", hider->name[0]);
}

static bool touches_number(const struct seek *seek, int tile)
{
    const struct seek_neighbours around = seek_neighbours(seek->board.grid, tile);
    for (int i = 0; i < around.count; i++)
        if (seek->marks[around.tiles[i]] == SEEK_TURNED)
            return true;
    return false;
}

static struct face odds_face(const struct seek_drawing *drawing, struct tile_size size, int tile,
                             bool odd)
{
    const struct look *look = drawing->painter.look;
    const int percent = seek_percent(drawing->state->chances[tile]);
    const bool roomy = size.face - (tile == drawing->scene->cursor ? 2 : 0) > 2;
    struct face face = {look_style(look, odd ? ROLE_TILE_ODD : ROLE_TILE), ' ', "", true};
    if (percent == 100)
        set_label(&face, roomy ? "100" : "!!");
    else
        set_label(&face, phrase(roomy ? "%d%%" : "%02d", percent).text);

    if (percent == 0 || percent == 100)
        face.style = look_style(look, percent == 0 ? ROLE_SAFE : ROLE_DANGER);
    else if (look->palette != PALETTE_256) /* With no chequer, figures would run together. */
        face.style.effects |= odd ? REVERSE : 0;
    else if (!touches_number(&drawing->scene->game->seek,
                             tile)) /* All these are alike, and would drown the rest. */
        face.style.ink = look_style(look, ROLE_TILE_SIDE).ink;
    if (drawing->scene->game->seek.marks[tile] == SEEK_FLAGGED)
        face.style.effects |= UNDERLINE;
    return face;
}

static struct face hidden_face(const struct seek_drawing *drawing, struct tile_size size, int tile,
                               bool flagged, bool odd)
{
    const struct look *look = drawing->painter.look;
    const double *chances = drawing->state->chances;
    if (drawing->state->shows_odds && game_state(drawing->scene->game) == STATE_PLAYING &&
        !(flagged && chances[tile] >= 1))
        return odds_face(drawing, size, tile, odd);

    struct face face = {look_style(look, odd ? ROLE_TILE_ODD : ROLE_TILE), ' ', "", true};
    if (flagged) {
        /* The smallest tile has no room for the cursor's mark beside an emoji. */
        const bool cramped =
            size.face == 2 && tile == drawing->scene->cursor && look->palette == PALETTE_NONE;
        set_label(&face, look->emoji && !cramped ? "🚩" : "F");
        face.style.effects |= look->palette == PALETTE_8 ? 0 : BOLD;
    } else if (look->palette == PALETTE_NONE) {
        face.fill = look->boxes ? U'▒' : '#';
    } else if (look->palette == PALETTE_8 && size.height == 1) {
        set_label(&face, ".");
    }
    return face;
}

static struct face face_of(const struct seek_drawing *drawing, struct tile_size size, int tile,
                           enum seek_side side, const struct seek_operator *hider)
{
    const struct look *look = drawing->painter.look;
    const int width = drawing->scene->game->seek.board.grid.width;
    const bool odd = size.pitch == size.face && (tile % width + tile / width) % 2 == 1;
    const enum role paper = odd ? ROLE_TURNED_ODD : ROLE_TURNED;
    struct face face = {look_style(look, paper), ' ', "", false};
    const int number = drawing->scene->game->seek.numbers[tile];

    if (side == SIDE_HIDDEN || side == SIDE_FLAG)
        return hidden_face(drawing, size, tile, side == SIDE_FLAG, odd);
    if (side == SIDE_WRONG_FLAG) {
        face = (struct face){look_style(look, ROLE_TILE), ' ', "", true};
        set_label(&face, look->emoji ? "❌" : "XX");
    } else if (side == SIDE_NUMBER && number > 0) {
        face.style = look_number(look, number, paper);
        face.label[0] = (char)('0' + number);
    } else if (side == SIDE_NUMBER) {
        set_label(&face, look->palette == PALETTE_256 ? "" : ".");
    } else {
        if (side != SIDE_OPERATOR)
            face.style = look_style(look, side == SIDE_FATAL ? ROLE_DANGER : ROLE_SAFE);
        face.fill = side == SIDE_FATAL ? '!' : ' ';
        set_label(&face, seek_operator_glyph(look, hider).text);
    }
    return face;
}

static void draw_side(const struct seek_drawing *drawing, struct area row, struct face face,
                      enum role role)
{
    const struct look *look = drawing->painter.look;
    struct style style = look_style(look, role);
    if (!face.raised)
        style.ink = face.style.paper;
    if (look->boxes && (face.raised || look->palette == PALETTE_256))
        canvas_fill(drawing->painter.canvas, row, U'▀', style);
    else if (face.raised)
        canvas_fill(drawing->painter.canvas, row, '"', style);
}

static void draw_cursor(struct canvas *canvas, struct area top, struct face face, int label_x)
{
    const int label_end = label_x + text_width(face.label);
    if (label_x > top.x || !face.label[0])
        canvas_put(canvas, top.x, top.y, '[', face.style);
    if (label_end < top.x + top.width || !face.label[0])
        canvas_put(canvas, top.x + top.width - 1, top.y, ']', face.style);
}

void seek_draw_tile(const struct seek_drawing *drawing, struct tile_size size, struct point at,
                    int tile, const struct seek_operator *hider)
{
    const struct seek *seek = &drawing->scene->game->seek;
    const struct look *look = drawing->painter.look;
    struct canvas *canvas = drawing->painter.canvas;
    struct seek_pose pose = {seek_side_of(seek, tile), 100};
    if (drawing->scene->moving)
        pose = seek_flip_pose(&drawing->state->flip, seek, tile, drawing->scene->elapsed_ms);

    struct face face = face_of(drawing, size, tile, pose.side, hider);
    const struct seek_view_state *state = drawing->state;
    const bool has_cursor = tile == drawing->scene->cursor && pose.side != SIDE_FATAL;
    if (state->hinting && (tile == state->lit[0] || tile == state->lit[1]))
        face.style = look_style(look, ROLE_LIT);
    else if (state->hinting && tile == state->hinted)
        face.style = look_style(look, ROLE_SAFE);
    else if (has_cursor && pose.side < SIDE_OPERATOR)
        face.style = look_style(look, ROLE_CURSOR);
    if (has_cursor)
        face.fill = ' ';

    /* A chequer of colours would change them at every tile, and triple the bytes of a screen. */
    if (look->boxes && look->palette == PALETTE_256 && !face.label[0] &&
        face.style.paper == look_style(look, ROLE_TILE_ODD).paper)
        face =
            (struct face){{face.style.paper, look_style(look, ROLE_TILE).paper, 0}, U'█', "", true};

    const int width = (size.face * pose.percent + 50) / 100;
    const struct area top = {at.x + (size.face - width) / 2, at.y, width, 1};
    if (width == 0)
        canvas_put(canvas, top.x, at.y, look->boxes ? U'│' : '|', look_style(look, ROLE_TILE_SIDE));
    canvas_fill(canvas, top, face.fill, face.style);
    const int label_width = text_width(face.label);
    const int label_x = at.x + (size.face - label_width + 1) / 2;
    if (label_x >= top.x && label_x + label_width <= top.x + width)
        canvas_text(canvas, label_x, at.y, face.label, face.style);
    if (has_cursor && width == size.face)
        draw_cursor(canvas, top, face, label_x);
    if (size.height > 1)
        draw_side(drawing, (struct area){top.x, at.y + 1, width, 1}, face,
                  has_cursor ? ROLE_CURSOR_SIDE : ROLE_TILE_SIDE);
    canvas_bind(canvas, (struct area){at.x, at.y, size.face, size.height},
                (struct command){ACTION_POINT, tile});
}
