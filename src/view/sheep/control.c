#include "view/sheep/control.h"

#include "play/keeper.h"
#include "play/sheep.h"
#include "text/games.h"
#include "text/language.h"
#include "text/sheep.h"
#include "view/pixels.h"
#include "view/sheep/state.h"

void sheep_control_greet(struct control *control)
{
    if (control->session->game->setup.deal.classic)
        control_mention(control, ROLE_BAD, say_classic(GAME_SHEEP));
}

void sheep_control_refresh(struct control *control)
{
    struct sheep_view_state *state = control->board.state;
    sheep_advice_forget(&state->advice);
    state->inspected = NO_CARD;
    state->trail.count = 0;
    labels_update(&state->labels, &control->session->game->sheep);
    struct session *session = control->session;
    session->cursor = sheep_cursor_near(&session->game->sheep, session->cursor);
    if (game_state(session->game) == STATE_LOST && session_check_help(session) == ACCEPTED)
        sheep_advice_ask(control, ADVICE_AFTER_LOSS);
}

static struct route change_level(struct control *control, int step)
{
    const int level = control->session->game->setup.deal.sheep.level;
    struct deal deal = keeper_next_deal(control->session);
    deal.sheep.level += level == SHEEP_NO_LEVEL ? 0 : step;
    if (deal.sheep.level >= 1 && deal.sheep.level <= SHEEP_LEVELS)
        return (struct route){GO_DEAL, .deal = deal};
    control_mention(control, ROLE_STRONG,
                    step < 0 ? tr("This is the first level.") : tr("This is the last level."));
    return route_to(GO_NOWHERE);
}

/* After a full slot, the way on is worth more than the news that the game is over. */
static bool play(struct control *control, struct move move)
{
    if (sheep_check_prop(&control->session->game->sheep, SHEEP_REVIVE) != ACCEPTED)
        return control_move(control, move);
    control_mention(control, ROLE_BAD, tr("The slot is full. Press v to revive, or u to undo."));
    return false;
}

static void take(struct control *control, int card)
{
    /* One key too many is the usual way to lose, and must not hide the report of the loss. */
    if (game_state(control->session->game) != STATE_LOST)
        control_move(control, (struct move){.kind = MOVE_TAKE, .target = card});
}

static void shuffle(struct control *control)
{
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    bool winnable;
    if (play(control, sheep_shuffle_move(control->session, kinds, &winnable)))
        control_mention(control, ROLE_STRONG, say_shuffled(winnable));
}

static void inspect(struct control *control, int card)
{
    struct sheep_view_state *state = control->board.state;
    const struct sheep *sheep = &control->session->game->sheep;
    if (sheep_is_free(sheep, card)) {
        control->session->cursor = card;
    } else if (sheep->in_pile[card] && sheep->state == STATE_PLAYING) {
        state->inspected = card;
        control_mention(control, ROLE_STRONG,
                        tr("That card is covered. Take the lit cards first."));
    }
}

/* Goes through the cards in sight that the cursor's card holds down, from the top. */
static void inspect_next(struct control *control, int last)
{
    const struct sheep *sheep = &control->session->game->sheep;
    const int cursor = control->session->cursor;
    struct sheep_showing showing;
    sheep_show(sheep, &showing);
    int card = (last == NO_CARD ? cursor : last) - 1;
    while (card >= 0 && !(showing.cards[card].in_sight && sheep_holds_down(sheep, cursor, card)))
        card--;
    if (card >= 0)
        inspect(control, card);
    else
        control_mention(control, ROLE_STRONG,
                        last == NO_CARD ? tr("No card in sight lies under this one.") : "");
}

static void click(struct control *control, int card)
{
    struct sheep_view_state *state = control->board.state;
    const struct sheep *sheep = &control->session->game->sheep;
    if (sheep->state == STATE_PLAYING && sheep->in_pile[card] && !sheep_is_free(sheep, card)) {
        inspect(control, card);
    } else {
        take(control, card);
        state->unmarked = true;
    }
}

/* Home and End go as far as the arrows would. */
static void move_cursor(struct control *control, struct command command)
{
    struct sheep_view_state *state = control->board.state;
    const struct cursor_field field = {&control->session->game->sheep, &state->layout};
    int *cursor = &control->session->cursor;
    if (command.action == ACTION_HOME || command.action == ACTION_END)
        command = (struct command){command.action == ACTION_HOME ? ACTION_LEFT : ACTION_RIGHT,
                                   TRAIL_LENGTH};
    const struct point direction = command_step((struct command){command.action, 1});
    if (command.action == ACTION_NEXT)
        *cursor = sheep_cursor_next(field, *cursor, command.value);
    if (direction.x == 0 && direction.y == 0) {
        state->trail.count = 0;
        return;
    }
    for (int i = 0; i < command.value; i++)
        *cursor = sheep_cursor_toward(field, &state->trail, *cursor, direction);
}

/* A stride of several steps scrolls a pile that does not fit, so that all of it can be seen. */
static bool pan(struct sheep_view_state *state, struct point step)
{
    const struct area pile = pixels_to_cells(state->layout.pile);
    const struct area table = state->layout.table;
    if (abs(step.x + step.y) <= 1 ||
        (step.x != 0 ? pile.width <= table.width : pile.height <= table.height))
        return false;
    state->scroll.x = clamp(state->scroll.x + step.x, 0, pile.width - table.width);
    state->scroll.y = clamp(state->scroll.y + step.y, 0, pile.height - table.height);
    return true;
}

static struct route act(struct control *control, bool was_panned)
{
    const struct game *game = control->session->game;
    /* One tap too many at the last triple must not skip the victory. */
    if (game->sheep.state == STATE_WON)
        return control_was_at_rest(control)
                   ? change_level(control, game->setup.deal.sheep.level < SHEEP_LEVELS)
                   : route_to(GO_NOWHERE);
    /* The card may be out of view, so this press only brings it back. */
    if (!was_panned)
        take(control, control->session->cursor);
    return route_to(GO_NOWHERE);
}

struct route sheep_control_obey(struct control *control, struct command command)
{
    struct sheep_view_state *state = control->board.state;
    if (sheep_advice_stop(control))
        return route_to(GO_NOWHERE);
    const int inspected = state->inspected;
    const bool was_panned = state->panned;
    const bool had_asked = state->labels.asked;
    state->inspected = NO_CARD;
    state->unmarked = state->labels.asked = false;
    state->panned = pan(state, command_step(command));
    switch (state->panned ? ACTION_NONE : command.action) {
    case ACTION_ACT:
        return act(control, was_panned);
    case ACTION_POINT:
        click(control, command.value);
        break;
    case ACTION_POINT_RIGHT:
        state->trail.count = 0;
        inspect(control, command.value);
        break;
    case ACTION_INSPECT:
        inspect_next(control, inspected);
        break;
    case ACTION_GO:
        state->labels.asked = !had_asked && game_state(control->session->game) == STATE_PLAYING;
        control_say(control, ROLE_STRONG,
                    state->labels.asked ? tr("Press a card's key to take it, or Esc.") : "");
        break;
    case ACTION_ASIDE:
        play(control, (struct move){.kind = MOVE_ASIDE});
        break;
    case ACTION_SHUFFLE:
        shuffle(control);
        break;
    case ACTION_REVIVE:
        control_move(control, (struct move){.kind = MOVE_REVIVE});
        break;
    case ACTION_HINT:
        sheep_advice_ask(control, ADVICE_HINT);
        break;
    case ACTION_REWIND:
        sheep_advice_ask(control, ADVICE_REWIND);
        break;
    case ACTION_PREVIOUS_LEVEL:
    case ACTION_NEXT_LEVEL:
        return change_level(control, command.action == ACTION_NEXT_LEVEL ? 1 : -1);
    case ACTION_NONE:
        break;
    default:
        move_cursor(control, command);
    }
    return route_to(GO_NOWHERE);
}

bool sheep_control_type(struct control *control, uint32_t key)
{
    struct sheep_view_state *state = control->board.state;
    const struct session *session = control->session;
    /* The repeats of the key that asked for a search do not stop it. */
    if (control->context->stroke == STROKE_TAP
            ? sheep_advice_stop(control)
            : state->advice.search && state->advice.purpose != ADVICE_AFTER_LOSS)
        return true;
    const bool awaited = state->labels.asked || state->labels.prefix;
    if (game_state(session->game) != STATE_PLAYING ||
        !(awaited || player_setting(session->player, SETTING_LABELS)))
        return false;
    /* The repeats of g, or of a label's key, must not be taken for more labels. */
    if (awaited && control->context->stroke != STROKE_TAP && key == 'g')
        return true;
    int card;
    const enum label_match match = labels_type(&state->labels, &session->game->sheep, key, &card);
    if (match == LABEL_FOUND && control->context->stroke != STROKE_HELD) {
        board_view_settle(&control->board, session->player->now.ms);
        take(control, card);
        state->unmarked = true;
    } else if (match == LABEL_UNKNOWN && awaited) {
        state->labels.asked = false;
        control_mention(control, ROLE_BAD,
                        key > ' ' && key < PRESS_LEFT && key != 'g' ? tr("No card has that key.")
                                                                    : "");
    }
    return match != LABEL_UNKNOWN || awaited;
}

void sheep_list_keys(const void *view_state, const struct scene *scene, struct button_list *keys)
{
    (void)view_state;
    static const enum action playing[] = {ACTION_UNDO, ACTION_HINT,   ACTION_NEW,
                                          ACTION_HELP, ACTION_ASIDE,  ACTION_SHUFFLE,
                                          ACTION_NEXT, ACTION_INSPECT};
    const struct sheep *sheep = &scene->game->sheep;
    if (sheep->state == STATE_WON) {
        button_list_add(keys, ACTION_ACT, N_("play on"));
    } else if (sheep->state == STATE_LOST) {
        if (sheep_check_prop(sheep, SHEEP_REVIVE) == ACCEPTED)
            button_list_add(keys, ACTION_REVIVE, NULL);
        button_list_add(keys, ACTION_REWIND, NULL);
    } else {
        /* In a narrow window these would crowd out undo, and a click on a card does as much. */
        if (scene->stage.width >= ROOM_FOR_FIGURES) {
            button_list_add(keys, ACTION_ACT, N_("take"));
            button_list_add(keys, ACTION_GO, N_("labels"));
        }
        for (int i = 0; i < COUNT_OF(playing); i++)
            button_list_add(keys, playing[i], NULL);
    }
    if (sheep->state != STATE_PLAYING)
        button_list_add(keys, ACTION_SHARE, NULL);
    button_list_add(keys, ACTION_NEW, NULL);
    button_list_add(keys, ACTION_RETRY, NULL);
    button_list_add(keys, ACTION_UNDO, NULL);
    if (scene->game->setup.deal.sheep.level != SHEEP_NO_LEVEL) {
        button_list_add(keys, ACTION_PREVIOUS_LEVEL, N_("previous level"));
        button_list_add(keys, ACTION_NEXT_LEVEL, N_("next level"));
    }
}
