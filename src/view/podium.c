#include "view/podium.h"

/* STEP_ROWS includes the row for the name above the highest step. */
enum { STEP_COLUMNS = 17, STEP_ROWS = 5, SHEEP_ROWS = 7 };

const char *const podium_medals[PODIUM_STEPS] = {"🥇", "🥈", "🥉"};

static void draw_step(struct painter painter, struct area step, const struct podium *podium,
                      int place)
{
    static const color metals[PODIUM_STEPS] = {0xffd75f, 0xd0d0d0, 0xd7875f};
    struct style style = look_style(painter.look, ROLE_SELECTED);
    if (look_is_rich(painter.look))
        style = (struct style){0x1c1c1c, metals[place], BOLD};
    const struct phrase number = phrase("%d", place + 1);
    const char *name = podium->names[place].text;
    const struct phrase label = painter.look->emoji && text_width(name) + 3 <= step.width
                                    ? phrase("%s %s", podium_medals[place], name)
                                    : podium->names[place];
    const struct span result = text_cut(span_of(podium->results[place].text), step.width);
    draw_centred(painter, (struct area){step.x, step.y - 1, step.width, 1}, label.text,
                 ROLE_STRONG);
    canvas_fill(painter.canvas, step, ' ', style);
    canvas_text(painter.canvas, step.x + (step.width - 1) / 2, step.y, number.text, style);
    canvas_span(painter.canvas, step.x + (step.width - text_span_width(result)) / 2, step.y + 1,
                result, style);
    canvas_bind(painter.canvas, (struct area){step.x, step.y - 1, step.width, step.height + 1},
                (struct command){ACTION_POINT, place});
}

void append_podium(struct painter painter, struct area *area, int rows_below,
                   const struct podium *podium, const struct player *player, int elapsed_ms)
{
    static const int sides[PODIUM_STEPS] = {0, -1, 1};
    const int spare = area->height - rows_below - STEP_ROWS - 1;
    if (podium->count == 0 || spare < 0)
        return;
    const int scale = look_has_pixels(painter.look) ? smaller(spare / SHEEP_ROWS, 2) : 0;
    const int width = smaller(area->width / PODIUM_STEPS, STEP_COLUMNS + 10 * (scale > 1));
    const int left = area->x + (area->width - width) / 2;
    struct area sheep = {left, area->y + (spare - scale * SHEEP_ROWS) / 2, width,
                         scale * SHEEP_ROWS};
    const int bottom = sheep.y + sheep.height + STEP_ROWS;
    draw_sheep(painter, player, &sheep, MOOD_DANCING, elapsed_ms, scale);
    for (int place = 0; place < smaller(podium->count, PODIUM_STEPS); place++) {
        const int rows = STEP_ROWS - 1 - place;
        draw_step(painter, (struct area){left + sides[place] * width, bottom - rows, width, rows},
                  podium, place);
    }
    *area = (struct area){area->x, bottom + 1, area->width, rows_below};
}

int podium_elapsed_ms(const struct player *player, int64_t since_ms)
{
    const int64_t elapsed_ms = player->now.ms - since_ms;
    return player_setting(player, SETTING_ANIMATION) && elapsed_ms < PODIUM_FESTIVE_MS
               ? larger((int)elapsed_ms, 0)
               : PODIUM_FESTIVE_MS;
}

void draw_podium_confetti(struct painter painter, struct area body, int elapsed_ms)
{
    if (elapsed_ms < PODIUM_FESTIVE_MS)
        draw_confetti(painter, body, ROLE_PAGE, elapsed_ms % CELEBRATION_MS);
}
