#include "view/sheep/control.h"

#include "text/language.h"
#include "text/phrases.h"
#include "view/sheep/cursor.h"
#include "view/sheep/panel.h"

void sheep_control_refresh(struct app *app)
{
    struct session *session = app->session;
    session->cursor = sheep_cursor_near(&session->game->sheep, session->cursor);
}

static void give_hint(struct app *app)
{
    struct session *session = app->session;
    if (game_state(session->game) == STATE_WON) {
        game_screen_mention(app, ROLE_BAD, tr(refusal_text(REFUSED_OVER)));
        return;
    }
    const struct sheep_hint hint = session_sheep_hint(session);
    app->play.aids.hinting = hint.card != NO_CARD;
    app->play.aids.hinted = hint.card;
    app->play.undos_to_winnable = hint.undos;
    if (hint.card != NO_CARD) {
        session->cursor = hint.card;
        game_screen_say(app, ROLE_STRONG, tr("The marked card is the next of a winning line."));
    } else if (hint.undos > 0) {
        game_screen_say(app, ROLE_STRONG,
                        phrase(tr("%s Press b to undo %d and be able to win."),
                               say_sheep_stuck(&hint), hint.undos)
                            .text);
        app->play.message.offer = ACTION_REWIND;
    } else {
        game_screen_say(app, ROLE_STRONG, say_sheep_stuck(&hint));
    }
}

static void rewind_to_winnable(struct app *app)
{
    if (app->play.undos_to_winnable == 0)
        give_hint(app);
    const int undos = app->play.undos_to_winnable;
    for (int i = 0; i < undos; i++)
        game_screen_move(app, MOVE_UNDO, 0);
    if (undos > 0)
        game_screen_mention(app, ROLE_GOOD, tr("From here it can be won."));
}

static void change_level(struct app *app, int step)
{
    const int level = app->session->game->setup.deal.level;
    struct deal deal = session_next_deal(app->session);
    deal.level += level > 0 ? step : 0;
    if (deal.level < 1)
        game_screen_mention(app, ROLE_STRONG, tr("This is the first level."));
    else if (deal.level > SHEEP_LEVELS)
        game_screen_mention(app, ROLE_STRONG, tr("This is the last level."));
    else
        game_screen_deal(app, deal);
}

/* After a full slot, the way on is worth more than the news that the game is over. */
static bool play(struct app *app, enum move_kind kind, int card)
{
    if (sheep_check_prop(&app->session->game->sheep, SHEEP_REVIVE) != ACCEPTED)
        return game_screen_move(app, kind, card);
    game_screen_mention(app, ROLE_BAD, tr("The slot is full. Press v to revive, or u to undo."));
    return false;
}

void sheep_control_obey(struct app *app, struct command command)
{
    struct session *session = app->session;
    const struct sheep *sheep = &session->game->sheep;
    switch (command.action) {
    case ACTION_ACT:
        /* One tap too many at the last triple must not skip the victory. */
        if (sheep->state != STATE_WON)
            play(app, MOVE_TAKE, session->cursor);
        else if (app->play.table.seen_at_rest)
            change_level(app, session->game->setup.deal.level < SHEEP_LEVELS);
        break;
    case ACTION_POINT:
        play(app, MOVE_TAKE, command.value);
        break;
    case ACTION_ASIDE:
        play(app, MOVE_ASIDE, 0);
        break;
    case ACTION_SHUFFLE:
        if (play(app, MOVE_SHUFFLE, 0))
            game_screen_mention(app, ROLE_STRONG, say_shuffled(session->shuffle_winnable));
        break;
    case ACTION_REVIVE:
        game_screen_move(app, MOVE_REVIVE, 0);
        break;
    case ACTION_HINT:
        give_hint(app);
        break;
    case ACTION_REWIND:
        rewind_to_winnable(app);
        break;
    case ACTION_PREVIOUS_LEVEL:
    case ACTION_NEXT_LEVEL:
        change_level(app, command.action == ACTION_NEXT_LEVEL ? 1 : -1);
        break;
    case ACTION_NEXT:
        session->cursor = sheep_cursor_next(sheep, session->cursor, command.value);
        break;
    default:
        session->cursor = sheep_cursor_toward(sheep, session->cursor, command_step(command));
    }
}

void sheep_control_draw_keys(const struct app *app, struct painter painter, struct area stage)
{
    const struct button deal = sheep_deal_button(app->session->game);
    /* Without the panel beside the pile, the props have no other buttons. */
    const struct button narrow[] = {{ACTION_UNDO, NULL},
                                    {ACTION_ASIDE, NULL},
                                    {ACTION_SHUFFLE, NULL},
                                    {ACTION_HINT, NULL},
                                    deal,
                                    {ACTION_HELP, NULL},
                                    {ACTION_BACK, NULL}};
    static const struct button playing[] = {
        {ACTION_ACT, N_("take")}, {ACTION_NEXT, NULL},  {ACTION_UNDO, NULL}, {ACTION_REDO, NULL},
        {ACTION_HINT, NULL},      {ACTION_PAUSE, NULL}, {ACTION_HELP, NULL}, {ACTION_BACK, NULL}};
    const struct button lost[] = {{ACTION_REVIVE, NULL},
                                  {ACTION_UNDO, NULL},
                                  {ACTION_REWIND, NULL},
                                  {ACTION_RETRY, NULL},
                                  deal,
                                  {ACTION_HELP, NULL},
                                  {ACTION_BACK, NULL}};
    static const struct button won[] = {{ACTION_ACT, N_("play on")},
                                        {ACTION_RETRY, NULL},
                                        {ACTION_HELP, NULL},
                                        {ACTION_BACK, NULL}};
    const enum state state = game_state(app->session->game);
    if (state == STATE_WON)
        draw_key_bar(painter, stage, won, COUNT_OF(won));
    else if (state == STATE_LOST)
        draw_key_bar(painter, stage, lost, COUNT_OF(lost));
    else if (stage.width < STAGE_WIDTH)
        draw_key_bar(painter, stage, narrow, COUNT_OF(narrow));
    else
        draw_key_bar(painter, stage, playing, COUNT_OF(playing));
}
