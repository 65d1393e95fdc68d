#include "view/table.h"

#include "engine/random.h"
#include "text/language.h"
#include "text/phrases.h"
#include "view/seek/draw.h"
#include "view/sheep/draw.h"

enum { CONFETTI_MS = 1800, CONFETTI_PIECES = 150 };

static bool is_seek(const struct game *game)
{
    return game->setup.deal.kind == GAME_SEEK;
}

void table_remember(struct table *table, const struct game *game)
{
    table->seen_at_rest = false;
    if (is_seek(game))
        seek_flip_remember(&table->flip, &game->seek);
    else
        sheep_motion_remember(&table->motion, &game->sheep);
}

void table_animate(struct table *table, const struct game *game, int64_t now)
{
    table->moved_at = now;
    table->motion_ms = is_seek(game)
                           ? seek_flip_plan(&table->flip, &game->seek, game_last_target(game))
                           : sheep_motion_plan(&table->motion, &game->sheep);
    table->cheering = game_state(game) == STATE_WON;
}

void table_settle(struct table *table)
{
    table->motion_ms = 0;
    table->cheering = false;
}

bool table_is_moving(const struct table *table, int64_t now)
{
    return now - table->moved_at < table->motion_ms + (table->cheering ? CONFETTI_MS : 0);
}

struct area table_stage(const struct canvas *canvas, const struct game *game)
{
    const struct area whole = canvas_area(canvas);
    const struct point size = is_seek(game) ? seek_stage_size(game->setup.deal.grid, whole)
                                            : sheep_stage_size(&game->sheep.pile);
    return area_centred(whole, larger(size.x, STAGE_WIDTH), larger(size.y, STAGE_HEIGHT));
}

struct phrase table_title(const struct look *look, const struct game *game)
{
    const char *emblem = is_seek(game) ? "🚩 " : "🐑 ";
    return phrase("%s%s   %s", look->emoji ? emblem : "", say_game(game->setup.deal.kind),
                  say_deal(&game->setup.deal).text);
}

static bool is_bare(struct painter painter, int x, int y)
{
    const struct cell *cell = canvas_cell(painter.canvas, x, y);
    const struct style page = look_style(painter.look, ROLE_PAGE);
    return cell && cell->text[0] == ' ' && cell->style.paper == page.paper &&
           !(cell->style.effects & REVERSE) && cell->action == ACTION_NONE;
}

/* It shows only on bare page, clear of any word, so it spoils nothing. */
static void draw_confetti(struct painter painter, struct area body, int elapsed_ms)
{
    static const uint32_t shapes[] = U"*+o~";
    struct random random = random_from(0);
    for (int piece = 0; piece < CONFETTI_PIECES; piece++) {
        const int falling_ms = elapsed_ms - random_below(&random, CONFETTI_MS / 2);
        const int fallen = falling_ms * body.height / (CONFETTI_MS / 2);
        const int x = body.x + random_below(&random, body.width - 1) + (fallen + piece) / 2 % 2;
        const int y = body.y + fallen;
        if (falling_ms >= 0 && fallen < body.height && is_bare(painter, x - 1, y) &&
            is_bare(painter, x, y) && is_bare(painter, x + 1, y))
            canvas_put(painter.canvas, x, y, shapes[piece % 4],
                       look_number(painter.look, 1 + piece % 6, ROLE_PAGE));
    }
}

void table_draw(struct scene *scene, int64_t now)
{
    struct table *table = scene->table;
    if (!table_is_moving(table, now))
        table_settle(table);
    scene->elapsed_ms = table_is_moving(table, now) ? (int)(now - table->moved_at) : 0;

    table->seen_at_rest = scene->elapsed_ms >= table->motion_ms;

    const struct area stage = table_stage(scene->painter.canvas, scene->game);
    if (is_seek(scene->game))
        seek_draw(scene, stage);
    else
        sheep_draw(scene, stage);
    if (table->cheering && table->seen_at_rest)
        draw_confetti(scene->painter, stage_body(stage), scene->elapsed_ms - table->motion_ms);
}

void table_flow_result(const struct scene *scene, struct area *area)
{
    const bool won = game_state(scene->game) == STATE_WON;
    const enum role role = won ? ROLE_SAFE : ROLE_DANGER;
    const char *verdict = say_verdict(scene->game);
    const struct area ribbon = {area->x, area->y, area->width, 1};
    const bool festive =
        won && scene->painter.look->emoji && text_width(verdict) + 6 <= ribbon.width;
    canvas_fill(scene->painter.canvas, ribbon, ' ', look_style(scene->painter.look, role));
    draw_centred(scene->painter, ribbon, festive ? phrase("🎉 %s 🎉", verdict).text : verdict, role);
    flow_gap(area);
    flow_text(scene->painter, area, say_ending(scene->game).text, ROLE_PAGE);
    flow_text(scene->painter, area, scene->standing.text, ROLE_KEY);
    flow_gap(area);

    struct figure figures[MOST_FIGURES];
    const int count = say_figures(scene->game, figures);
    for (int i = 0; i < count; i++)
        flow_pair(scene->painter, area, figures[i].label, figures[i].value.text);
}

struct message table_message(const struct scene *scene, bool brief)
{
    const enum state state = game_state(scene->game);
    if (scene->message.text.text[0] || state == STATE_PLAYING)
        return scene->message;
    if (!brief)
        return (struct message){say_command(&scene->game->setup), ROLE_FAINT, ACTION_NONE};
    struct phrase result = phrase("%s %s", say_verdict(scene->game), say_ending(scene->game).text);
    if (scene->painter.canvas->width >= ROOM_FOR_FIGURES)
        result = phrase("%s %s  %s", result.text, say_figures_in_line(scene->game).text,
                        say_command(&scene->game->setup).text);
    return (struct message){result, state == STATE_WON ? ROLE_GOOD : ROLE_BAD, ACTION_NONE};
}
