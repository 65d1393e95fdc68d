#include "view/sheep/card.h"

#include "view/pixels.h"
#include "view/sheep/colors.h"

enum {
    FACE_COLUMNS = 2,
    SMALLEST_WHOLE = 2 * SHEEP_CARD_SIDE, /* pixels: any smaller has room for its face alone */
    ROOMY = 3 * SHEEP_CARD_SIDE,
    LARGE = 4 * SHEEP_CARD_SIDE,
};

static struct card_colors colors_of(const struct look *look, const struct card_picture *card)
{
    if (card->depth == 0)
        return sheep_tint(look, card->kind);
    if (card->mark == MARK_FREED)
        return sheep_table_colors(look)->freed;
    return card->mark == MARK_HOLDER ? sheep_table_colors(look)->holder
                                     : sheep_grey(look, card->depth);
}

static struct area cells_of(const struct look *look, struct area pixels)
{
    if (look_has_pixels(look))
        return pixels_to_cells(pixels);
    return (struct area){pixels.x, pixels_row(pixels.y), pixels.width,
                         larger(pixels.height / PIXELS_A_ROW, 1)};
}

/* It lies wholly within the card's middle unit, at every scale. */
static struct point face_cell(struct area area)
{
    return (struct point){area.x + (area.width - FACE_COLUMNS) / 2,
                          pixels_row(area.y + (area.height - 1) / 2)};
}

/* Without pixels there is no ring, so the card at the cursor has colours of its own. */
static struct style free_style(const struct look *look, const struct card_picture *card)
{
    if (card->mark >= MARK_CURSOR && !look_has_pixels(look))
        return look_style(look, ROLE_CARD_CURSOR);
    return sheep_card_style(look, card->kind);
}

static struct style face_style(const struct look *look, const struct card_picture *card)
{
    if (card->depth == 0)
        return free_style(look, card);
    if (card->kin)
        return sheep_card_style(look, card->kind);
    if (look->palette != PALETTE_256)
        return look_style(look, ROLE_PAGE);
    return (struct style){SHEEP_LIGHT_INK, sheep_patch(look, card->kind), 0};
}

static void draw_patch(struct painter painter, const struct card_picture *card)
{
    const struct point face = face_cell(card->area);
    const int across = card->area.width >= LARGE ? 2 : 1;
    const int down = card->area.height >= LARGE;
    pixels_fill(painter.canvas,
                (struct area){face.x - across, face.y * PIXELS_A_ROW - down,
                              FACE_COLUMNS + 2 * across, PIXELS_A_ROW + 2 * down},
                face_style(painter.look, card).paper);
}

/* It stands on two darker sides. Nothing overhangs: what overlaps on the screen is covered. */
static void draw_raised(struct painter painter, const struct card_picture *card)
{
    const struct card_colors colors = colors_of(painter.look, card);
    const struct area area = card->area;
    const int side = (area.height >= SMALLEST_WHOLE) + (area.height >= LARGE);
    pixels_fill(painter.canvas, area, colors.side);
    pixels_fill(painter.canvas, (struct area){area.x, area.y, area.width - 1, area.height - side},
                colors.top);
    /* Its kin have a band of their dark shade along the foot. */
    if (card->kin && card->mark == MARK_NONE && side > 0)
        pixels_fill(painter.canvas,
                    (struct area){area.x, area.y + area.height - side - 1, area.width, side + 1},
                    sheep_patch(painter.look, card->kind));
}

/* It lies flat. A fine line inside its edge parts it from others of the same grey. */
static void draw_flat(struct painter painter, const struct card_picture *card)
{
    const struct card_colors colors = colors_of(painter.look, card);
    const struct area area = card->area;
    const int top = pixels_row(area.y + 1);
    pixels_fill(painter.canvas, area, colors.top);
    draw_box(painter,
             (struct area){area.x, top, area.width, pixels_row(area.y + area.height) - top},
             FRAME_ROUND, (struct style){colors.side, colors.top, 0});
    if (card->has_face)
        draw_patch(painter, card);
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
    if (look->palette == PALETTE_256)
        return (struct style){colors_of(look, card).side, colors_of(look, card).top, 0};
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
    if (!look_has_pixels(painter.look))
        draw_framed(painter, card);
    else if (card->depth == 0)
        draw_raised(painter, card);
    else
        draw_flat(painter, card);
}

/* Outside the card, so that it is seen against the table and not against the tint. */
void sheep_draw_card_ring(struct painter painter, const struct card_picture *card)
{
    const bool ringed =
        card->mark >= MARK_CURSOR || (card->mark == MARK_HOLDER && card->depth == 0);
    if (!ringed || !look_has_pixels(painter.look) || card->depth > 0 ||
        card->area.height < SMALLEST_WHOLE)
        return;
    const struct table_colors *colors = sheep_table_colors(painter.look);
    const int color = card->mark == MARK_HINTED   ? colors->hint
                      : card->mark == MARK_HOLDER ? colors->tight_tray.top
                                                  : sheep_cursor_ring(painter.look, card->kind);
    const struct area at = card->area;
    const struct area edges[] = {{at.x, at.y - 1, at.width, 1},
                                 {at.x, at.y + at.height, at.width, 1},
                                 {at.x - 1, at.y, 1, at.height},
                                 {at.x + at.width, at.y, 1, at.height}};
    for (int i = 0; i < COUNT_OF(edges); i++)
        pixels_fill(painter.canvas, edges[i], color);
}

/* What stands on either side of a free card's face, if anything does. */
static const char *flanks_of(const struct look *look, const struct card_picture *card)
{
    if (card->mark == MARK_HINTED)
        return "!!";
    if (card->mark == MARK_CURSOR)
        return "><";
    if (card->kin && !(look_has_pixels(look) && card->area.height >= SMALLEST_WHOLE))
        return "==";
    return NULL;
}

/* Writing on a card takes no click away from it. */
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
        write_centred(painter, card, face.y - 1, phrase("+%d", card->beneath).text, style);
    if (card->shortcut)
        write_centred(painter, card, face.y + 1, phrase(" %s ", card->shortcut).text,
                      look_style(look, ROLE_KEY));
    else if (card->area.height >= LARGE && look->emoji)
        write_centred(painter, card, face.y + 1, face_name(look->deck, card->kind), style);
}

void sheep_draw_card_glyphs(struct painter painter, const struct card_picture *card)
{
    const struct look *look = painter.look;
    if (!card->has_face || card->area.width < FACE_COLUMNS)
        return;
    write_on(painter, face_cell(card->area), face_glyph(look->deck, card->kind, !look->emoji).text,
             face_style(look, card));
    if (card->depth == 0 && card->area.width > FACE_COLUMNS + 2)
        draw_details(painter, card);
}

void sheep_draw_card(struct painter painter, const struct card_picture *card)
{
    sheep_draw_card_body(painter, card);
    sheep_draw_card_ring(painter, card);
    sheep_draw_card_glyphs(painter, card);
}
