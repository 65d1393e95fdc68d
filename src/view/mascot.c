#include "view/mascot.h"

#include "engine/random.h"
#include "play/progress.h"

struct sprite gift_of(int chapter)
{
    return art_find(phrase("gift-%d", chapter + 1).text);
}

void draw_sheep_at(struct painter painter, const struct player *player, struct area pixels,
                   struct sprite pose, const struct chapter *unworn)
{
    art_draw(painter, pose, pixels, DEFAULT_COLOR);
    for (int chapter = 0; chapter < journey_chapter_count(); chapter++)
        if (journey_chapter(chapter) != unworn && journey_has_finished(player, chapter))
            art_draw(painter, gift_of(chapter), pixels, DEFAULT_COLOR);
}

void draw_sheep(struct painter painter, const struct player *player, struct area *area,
                enum mood mood, int elapsed_ms, int most_scale)
{
    enum { STEP_MS = 200, TREMBLE_MS = 66 };
    static const char *const poses[] = {"calm",    "uneasy",  "frantic", "cheering",
                                        "fainted", "dancing", "twirling"};
    const struct sprite sprite =
        art_find(poses[mood + (mood == MOOD_DANCING && elapsed_ms / STEP_MS % 2 == 1)]);
    const int scale = smaller(
        smaller(area->width / sprite.width, (area->height - 1) * PIXELS_A_ROW / sprite.height),
        most_scale);
    if (scale <= 0 || !look_has_pixels(painter.look))
        return;

    const int rows = sprite.height * scale / PIXELS_A_ROW;
    area->height -= rows;
    struct area pixels = pixels_of_cells(
        area_centred((struct area){area->x, area->y + area->height, area->width, rows},
                     sprite.width * scale, rows));
    if (mood == MOOD_FRANTIC || mood == MOOD_CHEERING)
        pixels.y -= elapsed_ms / TREMBLE_MS % 2;
    if (mood == MOOD_FAINTED)
        art_draw(painter, sprite, pixels, DEFAULT_COLOR);
    else
        draw_sheep_at(painter, player, pixels, sprite, NULL);
}

void draw_mascot(const struct scene *scene, struct painter painter, struct area *area,
                 enum mood mood)
{
    enum { ROWS_TO_GROW = 40 };
    /* The sheep shows the result only after the last move has come to rest on the board. */
    if (!scene->moving && game_state(scene->game) != STATE_PLAYING)
        mood = game_state(scene->game) == STATE_WON ? MOOD_DANCING : MOOD_FAINTED;
    /* Beside a small board, a large sheep would draw the eye from it. */
    draw_sheep(painter, scene->player, area, mood, scene->elapsed_ms + scene->celebrated_ms,
               1 + (scene->viewport.height >= ROWS_TO_GROW || mood == MOOD_DANCING));
}

static bool is_bare(struct painter painter, color ground, int x, int y)
{
    const struct cell *cell = canvas_cell(painter.canvas, x, y);
    return cell && cell->text[0] == ' ' && cell->style.paper == ground &&
           !(cell->style.effects & REVERSE) && cell->action == ACTION_NONE;
}

void draw_confetti(struct painter painter, struct area body, enum role ground, int elapsed_ms)
{
    enum { PIECES = 150, FALL_MS = CELEBRATION_MS / 2 };
    const uint32_t *shapes = painter.look->boxes ? U"▘▗▝▖" : U"*+o~";
    struct random random = random_from(0);
    for (int piece = 0; piece < PIECES; piece++) {
        const int falling_ms = elapsed_ms - random_below(&random, FALL_MS);
        const int fallen = falling_ms * body.height / FALL_MS;
        const int x = body.x + random_below(&random, body.width - 1) + (fallen + piece) / 2 % 2;
        const int y = body.y + fallen;
        struct style style = look_number(painter.look, 1 + piece % 6);
        style.paper = look_style(painter.look, ground).paper;
        if (falling_ms >= 0 && fallen < body.height && is_bare(painter, style.paper, x - 1, y) &&
            is_bare(painter, style.paper, x, y) && is_bare(painter, style.paper, x + 1, y))
            canvas_put(painter.canvas, x, y, shapes[(piece + fallen) % 4], style);
    }
}
