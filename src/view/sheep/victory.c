#include "view/sheep/victory.h"

#include "play/flow.h"
#include "text/language.h"
#include "view/pixels.h"
#include "view/sheep/card.h"

/* A row of cards, bobbing. Takes its rows off the top of `area`. */
static void flow_parade(const struct sheep_drawing *drawing, struct area *area, int scale)
{
    static const int kinds[] = {1, 4, 0, 5, 3};
    const int side = scale * SHEEP_CARD_SIDE;
    const int pitch = side + scale / 2;
    const int left = area->x + (area->width - COUNT_OF(kinds) * pitch + scale / 2) / 2;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const struct area at = {left + i * pitch, (area->y + i % 2) * PIXELS_A_ROW, side, side};
        sheep_draw_card(drawing->painter,
                        &(struct card_picture){.area = at, .kind = kinds[i], .has_face = true});
    }
    for (int row = 0; row < side / PIXELS_A_ROW + 2; row++)
        flow_gap(area);
}

bool sheep_draw_victory(const struct sheep_drawing *drawing)
{
    enum { WIDTH = 36, TEXT_ROWS = 10, PARADE_MARGIN = 2 };
    const struct scene *scene = drawing->scene;
    const struct painter painter = drawing->painter;
    const struct area body = stage_body(scene->stage);
    const int scale = drawing->state->layout.scale;
    const int parade_rows = scale * SHEEP_CARD_SIDE / PIXELS_A_ROW + PARADE_MARGIN;
    if (body.width < WIDTH || body.height < TEXT_ROWS + parade_rows)
        return false;
    struct area area = area_centred(body, WIDTH, TEXT_ROWS + parade_rows);
    flow_parade(drawing, &area, scale);
    scene_flow_result(scene, painter, &area);
    flow_gap(&area);

    const bool has_next = flow_has_next_level(scene->session);
    if (scene->game->setup.deal.sheep.level == SHEEP_LEVELS && scene_allows(scene, CAN_DEAL))
        flow_text(painter, &area, tr("That was the last level. Baa!"), ROLE_GOOD);
    const struct button steps[] = {{ACTION_ACT, has_next ? N_("next level") : N_("new deal")},
                                   {ACTION_SHARE, NULL}};
    if (scene_allows(scene, CAN_DEAL))
        flow_buttons(painter, &area, steps, COUNT_OF(steps));
    return true;
}
