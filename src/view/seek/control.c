#include "view/seek/control.h"

#include "text/language.h"
#include "text/phrases.h"

void seek_control_refresh(struct app *app)
{
    struct session *session = app->session;
    if (session->cursor < 0)
        session->cursor = seek_middle(session->game->setup.deal.grid);
    double *chances = app->play.aids.chances;
    if (chances && game_state(session->game) == STATE_PLAYING &&
        !session_seek_odds(session, chances)) {
        game_screen_free(&app->play);
        game_screen_say(app, ROLE_BAD, say_no_odds());
    }
}

static void toggle_odds(struct app *app)
{
    struct aids *aids = &app->play.aids;
    if (aids->chances) {
        game_screen_free(&app->play);
        game_screen_say(app, ROLE_PAGE, "");
        return;
    }
    aids->chances = allocate((size_t)seek_tile_count(app->session->game->setup.deal.grid),
                             sizeof *aids->chances);
    game_screen_say(app, ROLE_PAGE,
                    tr("Each hidden tile shows its chance of an operator, in percent. !! is 100."));
    seek_control_refresh(app);
}

static void give_hint(struct app *app)
{
    struct session *session = app->session;
    struct aids *aids = &app->play.aids;
    /* The second press must explain the first, wherever the cursor has gone since. */
    const bool again = aids->hinting;
    if (!again)
        aids->asked_at = session->cursor;
    struct seek_sight sight;
    const struct seek_hint hint = session_seek_hint(session, aids->asked_at, &sight);
    const bool tell_all = again || !seek_hint_has_nudge(&hint);
    aids->hinting = true;
    aids->lit[0] = hint.numbers[0];
    aids->lit[1] = hint.numbers[1];
    aids->hinted = tell_all && hint.reason != SEEK_BEST_GUESS ? hint.tile : NO_TILE;
    const int focus = tell_all ? hint.tile : hint.numbers[0];
    if (focus != NO_TILE)
        session->cursor = focus;
    game_screen_say(app, ROLE_STRONG,
                    (tell_all ? say_seek_hint : say_seek_nudge)(&sight, &hint).text);
}

static void step_cursor(struct session *session, struct point step)
{
    const struct seek_grid grid = session->game->setup.deal.grid;
    session->cursor =
        clamp(session->cursor / grid.width + step.y, 0, grid.height - 1) * grid.width +
        clamp(session->cursor % grid.width + step.x, 0, grid.width - 1);
}

static void next_hidden_tile(struct session *session, int step)
{
    const int tiles = seek_tile_count(session->game->setup.deal.grid);
    for (int tried = 0; tried < tiles; tried++) {
        session->cursor = (session->cursor + tiles + step) % tiles;
        if (session->game->seek.marks[session->cursor] == SEEK_HIDDEN)
            return;
    }
}

static void play_at(struct app *app, enum move_kind kind, int tile)
{
    app->session->cursor = tile;
    game_screen_move(app, kind, tile);
}

void seek_control_obey(struct app *app, struct command command)
{
    struct session *session = app->session;
    const struct seek *seek = &session->game->seek;
    struct aids *aids = &app->play.aids;
    const bool is_help = command.action == ACTION_HINT || command.action == ACTION_ODDS;
    if (is_help && seek->state != STATE_PLAYING) {
        game_screen_mention(app, ROLE_BAD, tr(refusal_text(REFUSED_OVER)));
        return;
    }
    switch (command.action) {
    case ACTION_ACT:
        play_at(app, MOVE_TURN, session->cursor);
        break;
    case ACTION_FLAG:
        play_at(app, MOVE_FLAG, session->cursor);
        break;
    case ACTION_POINT:
        play_at(app,
                aids->flag_mode && seek->marks[command.value] != SEEK_TURNED ? MOVE_FLAG
                                                                             : MOVE_TURN,
                command.value);
        break;
    case ACTION_POINT_RIGHT:
        play_at(app, MOVE_FLAG, command.value);
        break;
    case ACTION_FLAG_MODE:
        aids->flag_mode = !aids->flag_mode;
        game_screen_mention(app, ROLE_STRONG,
                            aids->flag_mode
                                ? tr("Flag mode is on: a click puts a flag on, or takes it off.")
                                : tr("Flag mode is off: a click turns a tile."));
        break;
    case ACTION_HINT:
        give_hint(app);
        break;
    case ACTION_ODDS:
        toggle_odds(app);
        break;
    case ACTION_NEXT:
        next_hidden_tile(session, command.value);
        break;
    default:
        step_cursor(session, command_step(command));
    }
}

void seek_control_draw_keys(const struct app *app, struct painter painter, struct area stage)
{
    const struct button playing[] = {
        {ACTION_ACT, N_("turn")}, {ACTION_FLAG, app->play.aids.flag_mode ? N_("FLAGGING") : NULL},
        {ACTION_HINT, NULL},      {ACTION_ODDS, NULL},
        {ACTION_UNDO, NULL},      {ACTION_NEW, NULL},
        {ACTION_PAUSE, NULL},     {ACTION_HELP, NULL},
        {ACTION_BACK, NULL}};
    static const struct button over[] = {{ACTION_NEW, NULL},
                                         {ACTION_RETRY, NULL},
                                         {ACTION_UNDO, NULL},
                                         {ACTION_HELP, NULL},
                                         {ACTION_BACK, NULL}};
    if (game_state(app->session->game) == STATE_PLAYING)
        draw_key_bar(painter, stage, playing, COUNT_OF(playing));
    else
        draw_key_bar(painter, stage, over, COUNT_OF(over));
}
