#include "view/sheep/card.h"

void sheep_draw_outline(struct painter painter, struct area area, enum frame frame,
                        struct style style)
{
    static const char *const ends[] = {[FRAME_ROUND] = "[]",
                                       [FRAME_DOTTED] = "..",
                                       [FRAME_HEAVY] = "><",
                                       [FRAME_SOLID] = "><",
                                       [FRAME_DOUBLE] = "**"};
    if (area.height > 1) {
        draw_box(painter, area, frame, style);
        return;
    }
    canvas_fill(painter.canvas, area, ' ', style);
    canvas_put(painter.canvas, area.x, area.y, (uint32_t)ends[frame][0], style);
    canvas_put(painter.canvas, area.x + area.width - 1, area.y, (uint32_t)ends[frame][1], style);
}

void sheep_draw_place(struct painter painter, struct area area, enum role role)
{
    const struct style style = look_style(painter.look, role);
    const struct area middle = area_centred(area, UNIT_COLUMNS, 1);
    /* Without greys, an outline would pass for one more card. */
    if (painter.look->palette == PALETTE_256)
        sheep_draw_outline(painter, area, FRAME_ROUND, style);
    else
        canvas_text(painter.canvas, middle.x, middle.y, "__", style);
}

struct dress {
    enum frame frame;
    struct style style;
};

/* A card is all in one style: a change of colour costs as many bytes as a whole row of it. */
static struct dress dress_of(const struct look *look, int kind, enum card_state state)
{
    const struct style tinted = look_card(look, kind);
    const struct style cursor = look_style(look, ROLE_CARD_CURSOR);
    struct style covered = look_style(look, ROLE_COVERED);
    if (!look->emoji)
        covered.ink = look_style(look, ROLE_PAGE).ink;
    switch (state) {
    case CARD_COVERED: /* No terminal dims an emoji, so the card is dimmed all around it. */
        return (struct dress){look->palette == PALETTE_256 ? FRAME_ROUND : FRAME_DOTTED, covered};
    case CARD_HINTED:
        return (struct dress){FRAME_DOUBLE, look_style(look, ROLE_CARD_HINTED)};
    case CARD_CURSOR:
        if (look->palette == PALETTE_256 && look->boxes)
            return (struct dress){FRAME_SOLID, {cursor.paper, tinted.paper, 0}};
        return (struct dress){FRAME_HEAVY, cursor};
    default:
        return (struct dress){FRAME_ROUND, tinted};
    }
}

void sheep_draw_card(struct painter painter, struct area area, int kind, enum card_state state,
                     enum sheep_bulk bulk)
{
    const struct look *look = painter.look;
    const struct dress dress = dress_of(look, kind, state);
    const struct area middle = area_centred(area, UNIT_COLUMNS, 1);
    const int headroom = area.height / 2;
    struct phrase face = face_glyph(look->deck, kind, !look->emoji);
    if (bulk == BULK_WHOLE)
        sheep_draw_outline(painter, area, dress.frame, dress.style);
    else if (bulk == BULK_SWOLLEN)
        sheep_draw_outline(
            painter,
            (struct area){area.x - 1, area.y - headroom, area.width + 2, area.height + headroom},
            FRAME_HEAVY, dress.style);
    else if (bulk == BULK_THIN)
        canvas_fill(painter.canvas, area_centred(area, UNIT_COLUMNS + 2, 1), ' ', dress.style);
    else if (bulk == BULK_SPARK)
        face = phrase("%s", look->emoji ? "✨" : "**");
    canvas_text(painter.canvas, middle.x, middle.y, face.text, dress.style);
}
