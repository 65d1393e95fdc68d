#include "view/sheep/panel.h"

#include "text/games.h"
#include "text/language.h"
#include "text/sheep.h"
#include "text/times.h"
#include "view/sheep/card.h"

static void flow_prop(const struct sheep_drawing *drawing, struct area *panel, enum sheep_prop prop)
{
    static const enum action actions[SHEEP_PROP_COUNT] = {ACTION_ASIDE, ACTION_SHUFFLE,
                                                          ACTION_REVIVE};
    const struct painter painter = drawing->painter;
    const bool used = drawing->scene->game->sheep.hand.used[prop];
    const struct area pad = {panel->x - 1, panel->y, panel->width + 1, 2};
    if (panel->height < pad.height)
        return;
    const enum role surface = used ? ROLE_FAINT : ROLE_PROP;
    canvas_fill(painter.canvas, pad, ' ', look_style(painter.look, surface));
    draw_button(painter, (struct point){pad.x + 1, pad.y}, (struct button){actions[prop], NULL},
                surface);
    draw_text(painter, (struct point){pad.x + 3, pad.y + 1}, pad.width - 3,
              phrase(tr("%d left"), !used).text, surface);
    canvas_bind(painter.canvas, pad, (struct command){actions[prop], 1});
    for (int row = 0; row <= pad.height; row++)
        flow_gap(panel);
}

static void flow_column(const struct sheep_drawing *drawing, struct area *panel,
                        const struct button *buttons, int count)
{
    for (int i = 0; drawing->scene->interactive && i < count; i++)
        flow_buttons(drawing->painter, panel, &buttons[i], 1);
}

struct button sheep_deal_button(const struct game *game)
{
    return (struct button){ACTION_NEW, game->setup.deal.sheep.level > 0 ? N_("reset") : NULL};
}

void sheep_draw_panel(const struct sheep_drawing *drawing, struct area panel, bool show_result)
{
    const struct button steps[] = {sheep_deal_button(drawing->scene->game),
                                   {ACTION_RETRY, NULL},
                                   {ACTION_PREVIOUS_LEVEL, NULL},
                                   {ACTION_NEXT_LEVEL, NULL}};
    panel = (struct area){panel.x + 1, panel.y + 1, panel.width - 2, panel.height - 1};
    if (show_result) {
        scene_flow_result(drawing->scene, drawing->painter, &panel);
        flow_gap(&panel);
    }
    for (int prop = 0; prop < SHEEP_PROP_COUNT; prop++)
        if (!show_result || (prop == SHEEP_REVIVE &&
                             drawing->scene->game->sheep.hand.slot_count == SHEEP_SLOT_SIZE))
            flow_prop(drawing, &panel, (enum sheep_prop)prop);

    flow_column(drawing, &panel, steps,
                COUNT_OF(steps) - (drawing->scene->game->setup.deal.sheep.level > 0 ? 0 : 2));
    flow_gap(&panel);
    if (drawing->scene->game->setup.deal.classic)
        flow_text(drawing->painter, &panel, say_classic(GAME_SHEEP), ROLE_BAD);
    else if (drawing->scene->coaching)
        flow_text(drawing->painter, &panel, say_how_to_play(GAME_SHEEP), ROLE_GOOD);
    else if (drawing->scene->best_ms > 0)
        flow_pair(drawing->painter, &panel, tr("Best"), say_time(drawing->scene->best_ms).text);
}

void sheep_draw_victory(const struct sheep_drawing *drawing, struct area table)
{
    enum { PARADE = 5, WIDTH = PARADE * (CARD_COLUMNS + 1) - 1, HEIGHT = 15 };
    const struct painter painter = drawing->painter;
    const struct deal *deal = &drawing->scene->game->setup.deal;
    struct area area = area_centred(table, WIDTH, HEIGHT);
    draw_box(painter, area_centred(table, WIDTH + 8, HEIGHT + 2), FRAME_DOUBLE,
             look_style(painter.look, ROLE_GOOD));
    for (int i = 0; i < PARADE; i++)
        sheep_draw_card(
            painter,
            (struct area){area.x + i * (CARD_COLUMNS + 1), area.y + i % 2, CARD_COLUMNS, CARD_ROWS},
            i == PARADE / 2 ? 0 : i + 1, CARD_FREE, BULK_WHOLE);
    for (int row = 0; row < CARD_ROWS + 2; row++)
        flow_gap(&area);
    scene_flow_result(drawing->scene, drawing->painter, &area);
    flow_gap(&area);

    const bool has_next = deal->sheep.level > 0 && deal->sheep.level < SHEEP_LEVELS;
    if (deal->sheep.level == SHEEP_LEVELS)
        flow_text(painter, &area, tr("That was the last level. Baa!"), ROLE_GOOD);
    const struct button steps[] = {{ACTION_ACT, has_next ? N_("next level") : N_("new game")},
                                   {ACTION_BACK, NULL}};
    if (drawing->scene->interactive)
        flow_buttons(painter, &area, steps, COUNT_OF(steps));
    draw_centred(painter, (struct area){table.x, table.y + table.height - 1, table.width, 1},
                 say_command(&drawing->scene->game->setup).text, ROLE_FAINT);
}
