#include "view/seek/face.h"

#include "engine/seek/solving/odds.h"
#include "view/seek/sums.h"
#include "words/seek.h"

#include <stdio.h>
#include <string.h>

static void set_label(struct seek_face *face, const char *label)
{
    memcpy(face->label, label, strlen(label) + 1);
}

struct phrase seek_operator_glyph(const struct look *look, const struct seek_operator *hider)
{
    return look->emoji ? text_of_character(hider->face) : phrase("@%c", hider->name[0]);
}

static const struct seek *seek_of(const struct seek_drawing *drawing)
{
    return &drawing->scene->game->seek;
}

static bool touches_number(const struct seek *seek, int tile)
{
    const struct seek_neighbours around = seek_neighbours(seek->board.grid, tile);
    for (int i = 0; i < around.count; i++)
        if (seek_side_of(seek, around.tiles[i]) == SIDE_NUMBER)
            return true;
    return false;
}

/* Labels the face with its chance of an operator. Returns false if the tile is better bare. */
static bool show_odds(const struct seek_drawing *drawing, const struct seek_tile *tile,
                      struct seek_face *face)
{
    const struct look *look = drawing->painter.look;
    const int percent = seek_percent(drawing->state->chances[tile->index]);
    if (percent == 0 || percent == 100) {
        face->style = look_style(look, percent == 0 ? ROLE_SAFE : ROLE_DANGER);
        set_label(face, percent == 100 ? "!" : tile->slot.width > 4 ? "0%" : "0");
        return true;
    }
    /* The tiles that no number touches are all alike, and would drown the rest. */
    if (!touches_number(seek_of(drawing), tile->index)) {
        if (seek_is_gapless(drawing->layout, tile->slot))
            return false;
        if (look_is_rich(look))
            face->style.ink = color_mix(face->style.paper, face->style.ink, 55);
    }
    /* Two digits beside two more would run together. The point keeps tenths apart. */
    if (tile->slot.width < 3)
        snprintf(face->label, sizeof face->label, ".%d", clamp((percent + 5) / 10, 1, 9));
    else
        snprintf(face->label, sizeof face->label, "%d%%", percent);
    return true;
}

static struct seek_face hidden_face(const struct seek_drawing *drawing,
                                    const struct seek_tile *tile, bool flagged)
{
    const struct look *look = drawing->painter.look;
    const struct seek_view_state *state = drawing->state;
    struct seek_face face = {.style = look_style(look, ROLE_TILE), .fill = ' ', .raised = true};
    const int patch = seek_of(drawing)->board.sums.patches[tile->index] - 1;
    if (patch >= 0)
        face.style = look_tint(look, patch);
    if (state->shows_odds && seek_of(drawing)->state == STATE_PLAYING &&
        !(flagged && state->chances[tile->index] >= 1) && show_odds(drawing, tile, &face)) {
        face.style.effects |= flagged ? UNDERLINE : 0;
    } else if (flagged) {
        /* The smallest tile has no room for the cursor's mark beside an emoji. */
        const bool cramped = tile->slot.width == 2 && tile->index == drawing->scene->cursor &&
                             look->palette == PALETTE_NONE;
        set_label(&face, look->emoji && !cramped ? "🚩" : "F");
        face.flagged = true;
        face.style.effects |= look->palette == PALETTE_8 ? 0 : BOLD;
    } else if (drawing->scene->game->annotations.pencilled[tile->index]) {
        set_label(&face, "?");
    } else if (patch >= 0) {
        face.label[0] = SEEK_PATCH_LETTERS[patch];
        if (look_is_rich(look))
            face.style.ink = color_mix(face.style.paper, face.style.ink, 70);
    } else if (look->palette == PALETTE_NONE) {
        face.fill = look->boxes ? U'▒' : '#';
    } else if (!look_has_pixels(look) && seek_is_gapless(drawing->layout, tile->slot)) {
        set_label(&face, ".");
    }
    return face;
}

static struct seek_face bare_face(const struct seek_drawing *drawing, const struct seek_tile *tile,
                                  enum seek_side side)
{
    if (side == SIDE_HIDDEN || side == SIDE_FLAG)
        return hidden_face(drawing, tile, side == SIDE_FLAG);
    const struct look *look = drawing->painter.look;
    const int number = seek_of(drawing)->numbers[tile->index];
    struct seek_face face = {.style = look_style(look, ROLE_TURNED), .fill = ' '};
    if (side == SIDE_WRONG_FLAG) {
        face.style = look_style(look, ROLE_TILE);
        face.raised = true;
        set_label(&face, look->emoji ? "❌" : "XX");
    } else if (side == SIDE_NUMBER && number > 0) {
        face.style = look_number(look, number);
        face.number = number;
        face.label[0] = (char)('0' + number);
    } else if (side == SIDE_SHY) {
        face.style = look_number(look, 4);
        /* On a large tile the mark is small, and the tile would pass for a blank. */
        if (look_is_rich(look))
            face.style.paper = color_mix(face.style.paper, face.style.ink, 28);
        set_label(&face, "~");
    } else if (side == SIDE_GAP) {
        face.style = look_style(look, ROLE_FELT);
    } else if (side == SIDE_NUMBER) {
        set_label(&face, look_is_rich(look) ? "" : ".");
    } else {
        static const enum role roles[] = {
            [SIDE_OPERATOR] = ROLE_MISSED, [SIDE_FOUND] = ROLE_SAFE, [SIDE_FATAL] = ROLE_DANGER};
        face.style = look_style(look, roles[side]);
        face.raised = true;
        face.fill = side == SIDE_FATAL ? '!' : ' ';
        face.portrait = tile->hider->name;
        set_label(&face, seek_operator_glyph(look, tile->hider).text);
    }
    return face;
}

static bool is_pressed(const struct seek_drawing *drawing, int tile)
{
    const struct seek *seek = seek_of(drawing);
    const struct seek_press press = drawing->state->press;
    if (press.buttons == BUTTONS_NONE || press.tile == NO_TILE ||
        seek->marks[tile] != SEEK_HIDDEN || seek->state != STATE_PLAYING)
        return false;
    if (seek->marks[press.tile] != SEEK_TURNED)
        return tile == press.tile && press.buttons != BUTTONS_BOTH;
    return press.buttons != BUTTONS_RIGHT && seek_touches(seek->board.grid, press.tile, tile);
}

static void light_up(const struct look *look, enum seek_light light, struct seek_face *face)
{
    static const enum role roles[] = {[LIGHT_NUMBER] = ROLE_SELECTED,
                                      [LIGHT_SHARED] = ROLE_LIT,
                                      [LIGHT_SAFE] = ROLE_SAFE,
                                      [LIGHT_OPERATOR] = ROLE_DANGER};
    face->style = look_style(look, roles[light]);
    face->fill = ' ';
    if (light == LIGHT_OPERATOR) /* The red emoji of a flag would not show. */
        set_label(face, face->flagged ? "F" : "!");
    if (light == LIGHT_SAFE && !face->flagged)
        set_label(face, look->boxes ? "✓" : "o");
}

static void mark_neighbour(const struct look *look, struct seek_face *face)
{
    if (look_is_rich(look))
        face->style.paper = color_mix(
            face->style.paper, face->raised ? look_colors(look)->ivory : look_colors(look)->ink,
            face->raised ? (face->label[0] && !face->flagged ? 35 : 62) : 7);
    else if (face->fill == '#' || face->fill == U'▒')
        face->fill = look->boxes ? U'▓' : '%';
    else if (face->raised && !face->flagged && face->style.paper != DEFAULT_COLOR)
        face->fill = ':';
    else
        face->style.effects |= UNDERLINE;
}

/* The cursor is dimmed on a turned tile, or a blank would look ready to be turned. */
static struct style cursor_style(const struct look *look, const struct seek_face *face)
{
    struct style style = look_style(look, ROLE_CURSOR);
    if (!face->raised && look_is_rich(look) && look->theme != THEME_LIGHT)
        style = (struct style){look_colors(look)->ivory,
                               color_mix(style.paper, face->style.paper, 55), BOLD};
    return style;
}

struct seek_face seek_face_of(const struct seek_drawing *drawing, const struct seek_tile *tile,
                              enum seek_side side)
{
    const struct look *look = drawing->painter.look;
    const struct seek *seek = seek_of(drawing);
    const int cursor = drawing->scene->cursor;
    const enum seek_light light = (enum seek_light)drawing->state->lights[tile->index];
    struct seek_face face = bare_face(drawing, tile, side);
    face.has_cursor = tile->index == cursor && side != SIDE_FATAL;
    face.bracketed = face.has_cursor;
    if (light != LIGHT_NONE) {
        light_up(look, light, &face);
    } else if (face.has_cursor && side < SIDE_OPERATOR) {
        face.style = cursor_style(look, &face);
        face.bracketed = !look_is_rich(look) || !look->boxes;
    } else if (side <= SIDE_FLAG && seek_is_in_lit_sum(drawing, tile->index)) {
        face.style = look_style(look, ROLE_LIT);
    } else if (side != SIDE_GAP && cursor != NO_TILE && seek->state == STATE_PLAYING &&
               drawing->state->lights[cursor] == LIGHT_NONE &&
               seek_touches(seek->board.grid, cursor, tile->index)) {
        mark_neighbour(look, &face);
    }
    if (face.has_cursor)
        face.fill = ' ';
    if (is_pressed(drawing, tile->index)) {
        face.style = look_style(look, ROLE_PRESSED);
        face.fill = look_is_rich(look) ? ' ' : '_';
        face.raised = false;
    }
    return face;
}

void seek_draw_label(struct canvas *canvas, struct area row, const struct seek_face *face)
{
    const int width = face->label[0] ? text_width(face->label) : 0;
    const int x = row.x + (row.width - width + 1) / 2;
    if (width > 0 && width <= row.width)
        canvas_text(canvas, x, row.y, face->label, face->style);
    if (!face->bracketed || row.width < 2)
        return;
    if (x > row.x || width == 0)
        canvas_put(canvas, row.x, row.y, '[', face->style);
    if (x + width < row.x + row.width || width == 0)
        canvas_put(canvas, row.x + row.width - 1, row.y, ']', face->style);
}
