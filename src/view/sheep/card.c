#include "view/sheep/card.h"

#include "view/art.h"
#include "view/sheep/colors.h"

enum {
    FACE_COLUMNS = 2,
    /* A card of fewer pixels than this has room only for its face. */
    SMALLEST_WHOLE = 2 * SHEEP_CARD_SIDE,
    ROOMY = 3 * SHEEP_CARD_SIDE, /* A card this large can show a picture. */
    LARGE = 4 * SHEEP_CARD_SIDE, /* A card this large can show a picture even while it lies deep. */
    SMALL_PICTURE = 5,           /* A small drawing is this many pixels square. */
};

/* Returns the colour of a card's top. The look must be rich. */
static color top_of(const struct look *look, const struct card_picture *card)
{
    const int kind = card->has_face ? card->kind : SHEEP_UNSEEN;
    if (card->depth == 0)
        return card->has_face ? sheep_card_style(look, look->deck, kind).paper
                              : look_colors(look)->ivory;
    /* A ring would be half hidden on a covered card, so the card takes the ring's colour itself. */
    if (card->mark == MARK_HOLDER)
        return look_colors(look)->accent;
    return card->mark != MARK_NONE ? sheep_lit_color(look, kind)
                                   : sheep_covered_color(look, kind, card->depth);
}

static color edge_of(const struct look *look, const struct card_picture *card)
{
    const color top = top_of(look, card);
    return card->depth == 0 ? look_shade(top) : color_mix(top, 0x000000, 60);
}

/* An emoji is clearer than a small drawing that is partly hidden, or dim from lying deep. */
static bool is_picture(const struct look *look, const struct card_picture *card)
{
    return look_has_pixels(look) && card->has_face &&
           smaller(card->area.width, card->area.height) >= (card->depth <= 1 ? ROOMY : LARGE) &&
           smaller(card->showing.width, card->showing.height) >= SMALL_PICTURE;
}

static struct area cells_of(const struct look *look, struct area pixels)
{
    if (look_has_pixels(look))
        return pixels_to_cells(pixels);
    return (struct area){pixels.x, pixels_row(pixels.y), pixels.width,
                         larger(pixels.height / PIXELS_A_ROW, 1)};
}

/* Returns the cell where the face begins. At every scale it lies within the card's middle unit. */
static struct point face_cell(struct area area)
{
    return (struct point){area.x + (area.width - FACE_COLUMNS) / 2,
                          pixels_row(area.y + (area.height - 1) / 2)};
}

/* A row is too tall a step to centre by, so the face moves only sideways. */
static struct point shown_face_cell(const struct card_picture *card)
{
    return (struct point){face_cell(card->showing).x, face_cell(card->area).y};
}

/* Without pixels there is no ring, so the card at the cursor has colours of its own. */
static struct style free_style(const struct look *look, const struct card_picture *card)
{
    if (card->mark >= MARK_CURSOR && !look_has_pixels(look))
        return look_style(look, ROLE_CARD_CURSOR);
    return sheep_card_style(look, look->deck, card->kind);
}

static struct style face_style(const struct look *look, const struct card_picture *card)
{
    if (card->depth == 0)
        return free_style(look, card);
    /* Without colour only a free card may be bright. */
    if (look->palette == PALETTE_NONE)
        return (struct style){DEFAULT_COLOR, DEFAULT_COLOR, card->kin ? BOLD | UNDERLINE : 0};
    if (!look_is_rich(look))
        return card->kin ? sheep_card_style(look, look->deck, card->kind)
                         : look_style(look, ROLE_PAGE);
    if (card->mark == MARK_HOLDER)
        return (struct style){look_style(look, ROLE_CARD_CURSOR).ink, top_of(look, card), 0};
    /* The ink shows only in the underline of a `kin` card, or where letters replace emoji. */
    return (struct style){card->kin ? look_colors(look)->accent : look_colors(look)->ivory,
                          top_of(look, card), card->kin ? UNDERLINE : 0};
}

/* Returns the cells that a card fills completely, which are those that can hold glyphs. */
static struct area inner_cells(struct area pixels)
{
    const int top = pixels_row(pixels.y + 1);
    return (struct area){pixels.x, top, pixels.width, pixels_row(pixels.y + pixels.height) - top};
}

static void draw_seam(struct painter painter, struct point cell, struct point beyond,
                      uint32_t glyph, struct style style)
{
    const struct cell *other = canvas_cell(painter.canvas, beyond.x, beyond.y);
    if (other && other->action == ACTION_POINT && other->style.paper == style.paper)
        canvas_put(painter.canvas, cell.x, cell.y, glyph, style);
}

/*
 * A fine line parts a card from another of its colour. There is none elsewhere, since a cell cannot
 * hold a line that turns a corner, and against the table each gap would look like a nub.
 */
static void draw_seams(struct painter painter, const struct card_picture *card)
{
    const struct area cells = inner_cells(card->area);
    const struct style style = {edge_of(painter.look, card), top_of(painter.look, card), 0};
    const int right = cells.x + cells.width - 1;
    const int top = pixels_row(card->area.y);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        draw_seam(painter, (struct point){cells.x, y}, (struct point){cells.x - 1, y}, U'▏', style);
        draw_seam(painter, (struct point){right, y}, (struct point){right + 1, y}, U'▕', style);
    }
    for (int x = cells.x; x <= right; x++) {
        const struct cell *cell = canvas_cell(painter.canvas, x, top);
        if (top == cells.y)
            draw_seam(painter, (struct point){x, top}, (struct point){x, top - 1}, U'▔', style);
        else if (cell && cell->text[0] == ' ')
            draw_seam(painter, (struct point){x, top}, (struct point){x, top}, U'─', style);
    }
}

/*
 * A lip along a card's foot shows which of two cards is on top. Nothing overhangs, so cards that
 * overlap on the screen also overlap in the game.
 */
static void draw_solid(struct painter painter, const struct card_picture *card)
{
    const struct area area = card->area;
    const struct area cells = inner_cells(area);
    const color top = top_of(painter.look, card);
    const color edge = edge_of(painter.look, card);
    const bool is_marked =
        card->kin && (card->depth == 0 ? card->mark == MARK_NONE : is_picture(painter.look, card));
    const color lip = is_marked ? look_colors(painter.look)->accent : edge;
    const bool ends_in_half = (area.y + area.height) % PIXELS_A_ROW != 0;
    pixels_fill(painter.canvas, area, top);
    if (area.width <= FACE_COLUMNS)
        return;
    draw_seams(painter, card);
    if (area.height < SMALLEST_WHOLE)
        return;
    if (ends_in_half || area.height >= ROOMY)
        pixels_fill(painter.canvas, (struct area){area.x, area.y + area.height - 1, area.width, 1},
                    card->depth == 0 || is_marked ? lip : color_mix(top, edge, 50));
    else
        canvas_fill(painter.canvas,
                    (struct area){area.x, cells.y + cells.height - 1, area.width, 1},
                    card->depth == 0 ? U'▂' : U'▁', (struct style){lip, top, 0});
}

/* A covered card's picture is well short of filling it, or the pile would be too busy to read. */
static void draw_picture(struct painter painter, const struct card_picture *card)
{
    const char *name = face_key(painter.look->deck, card->kind);
    struct sprite sprite = art_find(name);
    if (card->depth > 0 && (card->area.width < LARGE ||
                            smaller(card->showing.width, card->showing.height) < sprite.width))
        sprite = art_find(phrase("small-%s", name).text);
    const int room = card->depth == 0 ? card->area.width - 2 : sprite.width;
    /* The picture is stretched unevenly only where a whole scale would leave it small. */
    const int side = room > 2 * sprite.width ? room - room % sprite.width : room;
    art_draw_faded(painter, sprite, area_centred(card->showing, side, side),
                   top_of(painter.look, card), clamp((card->depth - 1) * 20, 0, 45));
}

static enum frame frame_of(const struct card_picture *card)
{
    if (card->mark != MARK_NONE)
        return card->mark >= MARK_CURSOR ? FRAME_SOLID : FRAME_DOUBLE;
    return card->depth <= 1 ? FRAME_ROUND : card->depth == 2 ? FRAME_DASHED : FRAME_DOTTED;
}

static struct style frame_style(const struct look *look, const struct card_picture *card)
{
    if (card->depth == 0)
        return free_style(look, card);
    if (look_is_rich(look))
        return (struct style){edge_of(look, card), top_of(look, card), 0};
    return look_style(look, card->mark == MARK_NONE ? ROLE_PAGE : ROLE_KEY);
}

/* Without pixels, the kind of line tells the depth and the marks. */
static void draw_framed(struct painter painter, const struct card_picture *card)
{
    const struct area cells = cells_of(painter.look, card->area);
    const struct style style = frame_style(painter.look, card);
    if (cells.height < SHEEP_CARD_SIDE)
        canvas_fill(painter.canvas, (struct area){cells.x, cells.y, cells.width - 1, cells.height},
                    ' ', style);
    else
        draw_box(painter, cells, frame_of(card), style);
}

void sheep_draw_card_body(struct painter painter, const struct card_picture *card)
{
    (look_has_pixels(painter.look) ? draw_solid : draw_framed)(painter, card);
    if (is_picture(painter.look, card))
        draw_picture(painter, card);
}

/* The ring lies outside the card, so that it is seen against the table and not the tint. */
void sheep_draw_card_ring(struct painter painter, const struct card_picture *card)
{
    const bool ringed = card->mark >= MARK_CURSOR;
    if (!ringed || !look_has_pixels(painter.look) || card->depth > 0 ||
        card->area.height < SMALLEST_WHOLE)
        return;
    const struct theme_colors *colors = look_colors(painter.look);
    const color ring = card->mark == MARK_HINTED ? colors->ivory : colors->accent;
    const struct area at = card->area;
    const struct area edges[] = {{at.x, at.y - 1, at.width, 1},
                                 {at.x, at.y + at.height, at.width, 1},
                                 {at.x - 1, at.y, 1, at.height},
                                 {at.x + at.width, at.y, 1, at.height}};
    for (int i = 0; i < COUNT_OF(edges); i++)
        pixels_fill(painter.canvas, edges[i], ring);
}

void sheep_draw_empty_place(struct painter painter, struct area area)
{
    canvas_focus(painter.canvas, face_cell(area).x, face_cell(area).y);
    if (!look_has_pixels(painter.look)) {
        struct style style = look_style(painter.look, ROLE_FELT);
        style.ink = look_style(painter.look, ROLE_KEY).ink;
        draw_box(painter, cells_of(painter.look, area), FRAME_DASHED, style);
        return;
    }
    pixels_fill(painter.canvas, area, look_colors(painter.look)->accent);
    pixels_fill(painter.canvas,
                (struct area){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
                look_style(painter.look, ROLE_FELT).paper);
}

/* Returns the two characters that stand on either side of a free card's face, or NULL. */
static const char *flanks_of(const struct look *look, const struct card_picture *card)
{
    if (is_picture(look, card))
        return NULL;
    if (card->mark == MARK_HINTED)
        return "!!";
    if (card->mark == MARK_CURSOR)
        return "><";
    if (card->kin && !(look_has_pixels(look) && card->area.height >= SMALLEST_WHOLE))
        return "==";
    return NULL;
}

/* Writes text on a card, and keeps what a click on those cells does. */
static void write_on(struct painter painter, struct point at, const char *text, struct style style)
{
    const struct command command = canvas_command_at(painter.canvas, at.x, at.y);
    const int width = canvas_text(painter.canvas, at.x, at.y, text, style);
    canvas_bind(painter.canvas, (struct area){at.x, at.y, width, 1}, command);
}

static void write_centred(struct painter painter, const struct card_picture *card, int y,
                          const char *text, struct style style)
{
    const int x = face_cell(card->area).x + FACE_COLUMNS / 2 - (text_width(text) + 1) / 2;
    write_on(painter, (struct point){x, y}, text, style);
}

/* Draws a dot along the top edge for each card beneath, or their number if dots do not fit. */
static void draw_stack(struct painter painter, const struct card_picture *card)
{
    const struct look *look = painter.look;
    const struct area area = card->area;
    const struct point corner = {area.x, inner_cells(area).y};
    const int pitch = is_picture(look, card) ? 2 : 1;
    if (!look_has_pixels(look)) {
        write_centred(painter, card, face_cell(area).y - 1, phrase("+%d", card->beneath).text,
                      free_style(look, card));
    } else if (card->beneath * pitch >= area.width) {
        write_on(painter, corner, phrase("+%d", card->beneath).text, free_style(look, card));
    } else {
        const struct style dots = {color_mix(top_of(look, card), 0x000000, 55), top_of(look, card),
                                   0};
        for (int i = 0; i < card->beneath; i++) {
            if (is_picture(look, card))
                pixels_fill(painter.canvas, (struct area){area.x + 1 + i * pitch, area.y, 1, 1},
                            edge_of(look, card));
            else
                write_on(painter, (struct point){corner.x + i, corner.y}, "•", dots);
        }
    }
}

static void draw_details(struct painter painter, const struct card_picture *card)
{
    const struct look *look = painter.look;
    const struct point face = face_cell(card->area);
    const struct style style = free_style(look, card);
    const char *flanks = flanks_of(look, card);
    if (flanks) {
        const int reach = card->area.width >= ROOMY ? 2 : 1;
        struct span rest = span_of(flanks);
        write_on(painter, (struct point){face.x - reach, face.y},
                 text_of_character(text_next(&rest)).text, style);
        write_on(painter, (struct point){face.x + 1 + reach, face.y}, rest.start, style);
    }
    if (card->area.height < SMALLEST_WHOLE)
        return;
    if (card->beneath > 0)
        draw_stack(painter, card);
    if (card->shortcut)
        write_centred(painter, card, inner_cells(card->area).y + inner_cells(card->area).height - 1,
                      phrase(" %s ", card->shortcut).text, look_style(look, ROLE_KEY));
}

void sheep_draw_card_glyphs(struct painter painter, const struct card_picture *card)
{
    const struct look *look = painter.look;
    if (card->is_selected)
        canvas_focus(painter.canvas, face_cell(card->area).x, face_cell(card->area).y);
    if (!card->has_face || card->area.width < FACE_COLUMNS)
        return;
    if (!is_picture(look, card))
        write_on(painter, shown_face_cell(card),
                 face_glyph(look->deck, card->kind, !look->emoji).text, face_style(look, card));
    if (card->depth == 0 && card->area.width > FACE_COLUMNS + 2)
        draw_details(painter, card);
}

static bool is_bare_on(struct painter painter, struct point at, int width, int number)
{
    for (int x = at.x; x < at.x + width; x++) {
        const struct cell *cell = canvas_cell(painter.canvas, x, at.y);
        if (!cell || cell->action != ACTION_POINT || cell->value != number)
            return false;
    }
    return true;
}

void sheep_draw_card_sleep(struct painter painter, const struct card_picture *card, int number)
{
    const struct phrase badge = phrase("z%d", card->sleep);
    const int width = text_width(badge.text);
    const struct area cells = inner_cells(card->area);
    const struct point face = shown_face_cell(card);
    /*
     * The badge goes above the face, below it or beside it. If other cards hide all those places,
     * it goes above the face anyway.
     */
    const struct point places[] = {{face.x, cells.y},
                                   {face.x, cells.y + cells.height - 1},
                                   {cells.x + cells.width - width, face.y},
                                   {cells.x, face.y}};
    int place = 0;
    while (place < COUNT_OF(places) && !is_bare_on(painter, places[place], width, number))
        place++;
    write_on(painter, places[place % COUNT_OF(places)], badge.text,
             look_style(painter.look, ROLE_LIT));
}
