#include "view/game_screen.h"

#include "text/language.h"
#include "text/phrases.h"
#include "view/app.h"
#include "view/menus/pages.h"
#include "view/seek/control.h"
#include "view/sheep/control.h"

enum { MENTION_MS = 4000 };

static const struct controls {
    void (*refresh)(struct app *app);
    void (*obey)(struct app *app, struct command command);
    void (*draw_keys)(const struct app *app, struct painter painter, struct area stage);
} controls[GAME_KINDS] = {
    [GAME_SEEK] = {seek_control_refresh, seek_control_obey, seek_control_draw_keys},
    [GAME_SHEEP] = {sheep_control_refresh, sheep_control_obey, sheep_control_draw_keys},
};

static const struct controls *controls_of(const struct app *app)
{
    return &controls[app->session->game->setup.deal.kind];
}

void game_screen_say(struct app *app, enum role role, const char *text)
{
    app->play.message = (struct message){phrase("%s", text), role, ACTION_NONE};
    app->play.message_until = 0;
}

void game_screen_mention(struct app *app, enum role role, const char *text)
{
    game_screen_say(app, role, text);
    app->play.message_until = now_ms() + MENTION_MS;
}

void game_screen_free(struct game_screen *screen)
{
    free(screen->aids.chances);
    screen->aids.chances = NULL;
}

static bool is_first_game(const struct app *app)
{
    return !results_has_played(&app->session->player->results, app->session->game->setup.deal.kind);
}

void game_screen_open(struct app *app)
{
    struct game_screen *screen = &app->play;
    const struct game *game = app->session->game;
    const struct deal *deal = &game->setup.deal;
    game_screen_free(screen);
    table_settle(&screen->table);
    screen->table.scroll = (struct point){0, 0};
    screen->table.pointed = false;
    screen->aids = (struct aids){0};
    screen->paused = false;
    screen->undos_to_winnable = 0;
    app->screen = SCREEN_GAME;
    controls_of(app)->refresh(app);

    game_screen_say(app, ROLE_PAGE, "");
    if (game_state(game) != STATE_PLAYING)
        return;
    if (deal->classic && deal->kind == GAME_SEEK)
        game_screen_say(app, ROLE_BAD, say_classic(GAME_SEEK));
    else if (deal->classic)
        game_screen_mention(app, ROLE_BAD, say_classic(GAME_SHEEP));
    else if (deal->kind == GAME_SEEK && deal->origin != ORIGIN_FILE && game->move_count == 0)
        game_screen_say(app, ROLE_FAINT, tr("This board can be cleared without a guess."));
}

void game_screen_deal(struct app *app, struct deal deal)
{
    app->play.dealing = true;
    app->play.next_deal = deal;
    app->screen = SCREEN_GAME;
}

void game_screen_finish_dealing(struct app *app)
{
    app->play.dealing = false;
    const enum seek_dealing dealing = session_deal(app->session, app->play.next_deal);
    if (dealing == SEEK_DEALT) {
        game_screen_open(app);
        return;
    }
    if (app->menus.depth == 0)
        menu_open_first(app, title_page);
    app->screen = SCREEN_MENU;
    app->menus.objection = say_undealt(dealing);
}

bool game_screen_move(struct app *app, enum move_kind kind, int target)
{
    struct game_screen *screen = &app->play;
    const struct game *game = app->session->game;
    table_remember(&screen->table, game);
    const enum refusal refusal = session_move(app->session, kind, target);
    if (refusal == REFUSED_OVER) {
        game_screen_mention(
            app, ROLE_BAD,
            tr("The game is over. Press u to undo, r to retry or n for a new deal."));
        return false;
    }
    if (refusal != ACCEPTED) {
        game_screen_mention(app, ROLE_BAD, tr(refusal_text(refusal)));
        return false;
    }
    if (app_setting(app, SETTING_ANIMATION))
        table_animate(&screen->table, game, now_ms());
    if (game_last_target(game) >= 0)
        app->session->cursor = game_last_target(game);
    screen->aids.hinting = false;
    screen->undos_to_winnable = 0;
    game_screen_say(app, ROLE_PAGE, "");
    controls_of(app)->refresh(app);
    return true;
}

static void draw_paused(const struct app *app, struct painter painter, struct area stage)
{
    static const struct button keys[] = {
        {ACTION_PAUSE, N_("play on")}, {ACTION_HELP, NULL}, {ACTION_BACK, NULL}};
    draw_title_bar(painter, stage, table_title(painter.look, app->session->game).text,
                   say_clock(stopwatch_read(&app->session->clock)).text);
    const struct area box = area_centred(stage_body(stage), 30, 6);
    draw_box(painter, box, FRAME_ROUND, look_style(painter.look, ROLE_FAINT));
    draw_centred(painter, (struct area){box.x, box.y + 2, box.width, 1}, tr("Paused"), ROLE_STRONG);
    draw_centred(painter, (struct area){box.x, box.y + 3, box.width, 1}, tr("No peeking!"),
                 ROLE_FAINT);
    canvas_bind(painter.canvas, stage_body(stage), (struct command){ACTION_PAUSE, 1});
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

void game_screen_draw(struct app *app, struct painter painter)
{
    enum { COACHED_MOVES = 3 };
    struct game_screen *screen = &app->play;
    const struct session *session = app->session;
    const struct game *game = session->game;
    if (screen->dealing) {
        draw_centred(painter, area_centred(app_stage(app), STAGE_WIDTH, 1), tr("Dealing..."),
                     ROLE_STRONG);
        return;
    }
    const struct area stage = table_stage(painter.canvas, game);
    canvas_clip(painter.canvas, stage);
    if (screen->paused) {
        draw_paused(app, painter, stage);
        return;
    }
    if (screen->message_until != 0 && now_ms() >= screen->message_until)
        game_screen_say(app, ROLE_PAGE, "");

    const struct tally *tally = &session->player->results.tallies[category_of(&game->setup.deal)];
    struct scene scene = {.painter = painter,
                          .table = &screen->table,
                          .game = game,
                          .aids = &screen->aids,
                          .message = screen->message,
                          .standing = session_say_standing(session),
                          .clock_ms = stopwatch_read(&session->clock),
                          .best_ms = (uint32_t)tally->best_ms,
                          .cursor = session->cursor,
                          .interactive = true,
                          .coaching = is_first_game(app) && game->move_count <= COACHED_MOVES};
    table_draw(&scene, now_ms());
    controls_of(app)->draw_keys(app, painter, stage);
}

static bool is_past_saving(const struct game *game)
{
    return game_state(game) != STATE_PLAYING &&
           (game->setup.deal.kind == GAME_SEEK ||
            sheep_check_prop(&game->sheep, SHEEP_REVIVE) != ACCEPTED);
}

void game_screen_obey(struct app *app, struct command command)
{
    struct game_screen *screen = &app->play;
    const enum action action = command.action;
    screen->table.pointed = action == ACTION_POINT || action == ACTION_POINT_RIGHT;
    if (action == ACTION_BACK) {
        if (is_past_saving(app->session->game))
            session_close(app->session, true);
        menu_open_first(app, title_page);
    } else if (action == ACTION_HELP) {
        help_screen_open(app, app->session->game->setup.deal.kind);
    } else if (screen->paused) {
        screen->paused = action != ACTION_PAUSE && action != ACTION_ACT;
    } else if (action == ACTION_PAUSE) {
        screen->paused = true;
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        game_screen_move(app, action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO, 0);
    } else if (action == ACTION_NEW) {
        game_screen_deal(app, session_next_deal(app->session));
    } else if (action == ACTION_RETRY) {
        session_retry(app->session);
        game_screen_open(app);
    } else {
        controls_of(app)->obey(app, command);
    }
}
