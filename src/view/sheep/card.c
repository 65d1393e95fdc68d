#include "view/sheep/card.h"

void sheep_draw_outline(struct painter painter, struct area area, enum frame frame,
                        struct style style)
{
    static const char *const ends[] = {
        [FRAME_ROUND] = "[]", [FRAME_DOTTED] = "..", [FRAME_HEAVY] = "><", [FRAME_DOUBLE] = "**"};
    if (area.height > 1) {
        draw_box(painter, area, frame, style);
        return;
    }
    canvas_fill(painter.canvas, area, ' ', style);
    canvas_put(painter.canvas, area.x, area.y, (uint32_t)ends[frame][0], style);
    canvas_put(painter.canvas, area.x + area.width - 1, area.y, (uint32_t)ends[frame][1], style);
}

/* With no greys to dim it by, a card shows that it is out of reach by its frame. */
static enum frame quiet_frame(const struct look *look)
{
    return look->palette == PALETTE_256 ? FRAME_ROUND : FRAME_DOTTED;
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

static struct area grown(struct area area, int columns, int rows)
{
    return (struct area){area.x - columns, area.y - rows, area.width + 2 * columns,
                         area.height + 2 * rows};
}

void sheep_draw_card(struct painter painter, struct area area, int kind, enum card_state state,
                     enum sheep_bulk bulk)
{
    const struct look *look = painter.look;
    const struct area middle = area_centred(area, UNIT_COLUMNS, 1);
    /* No terminal dims an emoji, so a covered card is dimmed all around it. */
    struct style style = look_card(look, kind);
    if (state < CARD_FREE)
        style = look_style(look, state == CARD_BURIED ? ROLE_BURIED : ROLE_COVERED);

    if (bulk == BULK_NONE)
        return;
    if (bulk == BULK_SPARK) {
        canvas_text(painter.canvas, middle.x, middle.y, look->emoji ? "✨" : "**", style);
        return;
    }
    if (bulk == BULK_SWOLLEN)
        sheep_draw_outline(painter,
                           (struct area){area.x - 1, area.y - area.height / 2, area.width + 2,
                                         area.height + area.height / 2},
                           FRAME_HEAVY, style);
    else if (bulk == BULK_THIN)
        canvas_fill(painter.canvas, grown(middle, 1, 0), ' ', style);
    else if (bulk == BULK_WHOLE && state == CARD_HINTED)
        sheep_draw_outline(painter, area, FRAME_DOUBLE, look_style(look, ROLE_CARD_HINTED));
    else if (bulk == BULK_WHOLE && state == CARD_CURSOR)
        sheep_draw_outline(painter, area, FRAME_HEAVY, look_style(look, ROLE_CARD_CURSOR));
    else if (bulk == BULK_WHOLE)
        sheep_draw_outline(painter, area, state < CARD_FREE ? quiet_frame(look) : FRAME_ROUND,
                           style);

    if (state > CARD_FREE)
        canvas_fill(painter.canvas, grown(middle, area.height / 2, 0), ' ', style);
    /* Letters, unlike emoji, need an ink that can be read. */
    if (!look->emoji && state >= CARD_FREE)
        style = look_card_letters(look, kind);
    else if (!look->emoji)
        style.ink = look_style(look, ROLE_PAGE).ink;
    canvas_text(painter.canvas, middle.x, middle.y, face_glyph(look->deck, kind, !look->emoji).text,
                style);
}
