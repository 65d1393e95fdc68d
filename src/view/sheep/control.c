/* Handles keys and clicks in Sheep, and fills in the game's struct game_hooks. */
#include "view/games.h"

#include "play/sheep.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/pixels.h"
#include "view/sheep/advice.h"
#include "view/sheep/draw.h"
#include "view/sheep/state.h"
#include "words/games.h"
#include "words/sheep.h"

static void refresh(struct game_view *view)
{
    struct sheep_view_state *state = view->state;
    sheep_advice_forget(&state->advice);
    state->inspected = NO_CARD;
    state->trail.count = 0;
    shortcuts_update(&state->shortcuts, &view->session->game->sheep);
    struct session *session = view->session;
    const struct sheep *sheep = &session->game->sheep;
    session->cursor = session->cursor == NO_CARD ? sheep_cursor_at_start(sheep)
                                                 : sheep_cursor_after_take(sheep, session->cursor);
    if (game_state(session->game) == STATE_LOST && session_check_help(session) == ACCEPTED)
        sheep_advice_ask(view, ADVICE_AFTER_LOSS);
}

static void park_cursor(struct game_view *view)
{
    const struct sheep *sheep = &view->session->game->sheep;
    view->session->cursor =
        sheep->step_count > 0 ? sheep->steps[sheep->step_count - 1].lifted : NO_CARD;
}

/* When the slot is full, saying how to go on is worth more than saying that the game is over. */
static bool play(struct game_view *view, struct move move)
{
    if (sheep_check_prop(&view->session->game->sheep, SHEEP_REVIVE) != ACCEPTED)
        return game_view_move(view, move);
    game_view_mention(view, ROLE_BAD, tr("The slot is full. Press v to revive, or u to undo."));
    return false;
}

static void take(struct game_view *view, int card)
{
    /* One key too many is the usual way to lose, and must not hide the report of the loss. */
    if (card != NO_CARD && game_state(view->session->game) != STATE_LOST)
        game_view_move(view, (struct move){.kind = MOVE_TAKE, .target = card});
}

static void shuffle(struct game_view *view)
{
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    bool winnable;
    if (play(view, sheep_shuffle_move(view->session, kinds, &winnable)))
        game_view_mention(view, ROLE_STRONG, say_shuffled(winnable));
}

static void inspect(struct game_view *view, int card)
{
    struct sheep_view_state *state = view->state;
    const struct sheep *sheep = &view->session->game->sheep;
    if (sheep_is_free(sheep, card)) {
        view->session->cursor = card;
    } else if (sheep->in_pile[card] && sheep->state == STATE_PLAYING) {
        state->inspected = card;
        game_view_mention(view, ROLE_STRONG,
                          sheep_sleep_left(sheep, card) > 0
                              ? tr(refusal_text(REFUSED_ASLEEP))
                              : tr("That card is covered. Take the marked cards first."));
    }
}

/* Goes through the cards in sight that the cursor's card holds down, from the top. */
static void inspect_next(struct game_view *view, int last)
{
    const struct sheep *sheep = &view->session->game->sheep;
    const int cursor = sheep_chosen_card(sheep, view->session->cursor);
    if (cursor == NO_CARD)
        return;
    struct sheep_showing showing;
    sheep_show(sheep, &showing);
    int card = (last == NO_CARD ? cursor : last) - 1;
    while (card >= 0 && !(showing.cards[card].in_sight && sheep_holds_down(sheep, cursor, card)))
        card--;
    if (card < 0) {
        game_view_mention(view, ROLE_STRONG,
                          last == NO_CARD ? tr("No card in sight lies under this one.") : "");
        return;
    }
    inspect(view, card);
    game_view_mention(view, ROLE_STRONG, tr("This lies beneath. The marked cards hold it down."));
}

static void click(struct game_view *view, int card)
{
    const struct sheep *sheep = &view->session->game->sheep;
    if (sheep->state == STATE_PLAYING && sheep->in_pile[card] && !sheep_is_free(sheep, card))
        inspect(view, card);
    else
        take(view, card);
}

/* Home and End go as far as the arrows would. */
static void move_cursor(struct game_view *view, struct command command)
{
    struct sheep_view_state *state = view->state;
    const struct cursor_surroundings field = {&view->session->game->sheep, &state->layout};
    int *cursor = &view->session->cursor;
    if (command.action == ACTION_HOME || command.action == ACTION_END)
        command = (struct command){command.action == ACTION_HOME ? ACTION_LEFT : ACTION_RIGHT,
                                   TRAIL_LENGTH};
    const struct point direction = command_step((struct command){command.action, 1});
    if (*cursor == NO_CARD &&
        (command.action == ACTION_NEXT || direction.x != 0 || direction.y != 0)) {
        *cursor = sheep_cursor_at_start(field.sheep);
        return;
    }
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

static struct route act(struct game_view *view, bool was_panned)
{
    const struct sheep *sheep = &view->session->game->sheep;
    const int card = sheep_chosen_card(sheep, view->session->cursor);
    if (sheep->state == STATE_WON)
        return game_view_go_on(view);
    if (card == NO_CARD && sheep->state == STATE_PLAYING)
        game_view_mention(view, ROLE_STRONG, tr("Choose a card with the arrows or Tab."));
    /* After a pan the card may be out of view, so this press only brings it back. */
    if (!was_panned)
        take(view, card);
    return route_to(GO_NOWHERE);
}

/* A key that asks for advice may be held, and must not stop the search that it began. */
static bool asks_for_advice(struct command command)
{
    return command.action == ACTION_HINT || command.action == ACTION_REWIND;
}

static struct route handle_command(struct game_view *view, struct command command)
{
    struct sheep_view_state *state = view->state;
    if (!asks_for_advice(command) && sheep_advice_stop(view))
        return route_to(GO_NOWHERE);
    const int inspected = state->inspected;
    const bool was_panned = state->panned;
    const bool had_asked = state->shortcuts.asked;
    state->inspected = NO_CARD;
    state->shortcuts.asked = false;
    state->panned = pan(state, command_step(command));
    switch (state->panned ? ACTION_NONE : command.action) {
    case ACTION_ACT:
        return act(view, was_panned);
    case ACTION_POINT:
        click(view, command.value);
        break;
    case ACTION_POINT_RIGHT:
        state->trail.count = 0;
        inspect(view, command.value);
        break;
    case ACTION_INSPECT:
        inspect_next(view, inspected);
        break;
    case ACTION_GO:
        state->shortcuts.asked = !had_asked && game_state(view->session->game) == STATE_PLAYING;
        game_view_say(view, ROLE_STRONG,
                      state->shortcuts.asked ? tr("Press a card's key to take it, or Esc.") : "");
        break;
    case ACTION_ASIDE:
        play(view, (struct move){.kind = MOVE_ASIDE});
        break;
    case ACTION_SHUFFLE:
        shuffle(view);
        break;
    case ACTION_REVIVE:
        game_view_move(view, (struct move){.kind = MOVE_REVIVE});
        break;
    case ACTION_HINT:
        sheep_advice_ask(view, ADVICE_HINT);
        break;
    case ACTION_REWIND:
        sheep_advice_ask(view, ADVICE_REWIND);
        break;
    case ACTION_NONE:
        break;
    default:
        move_cursor(view, command);
    }
    return route_to(GO_NOWHERE);
}

static bool type_key(struct game_view *view, struct event event)
{
    const uint32_t key = event.key;
    struct sheep_view_state *state = view->state;
    const struct session *session = view->session;
    const bool awaited = state->shortcuts.asked || state->shortcuts.prefix;
    if (!asks_for_advice(command_for_key(key)) && sheep_advice_stop(view))
        return true;
    if (game_state(session->game) != STATE_PLAYING ||
        !(awaited || player_setting(session->player, SETTING_LABELS)))
        return false;
    /* A second g may be the player starting again to type the whole label. */
    if (key == 'g' && state->shortcuts.asked)
        return true;

    int card;
    const enum shortcut_match match =
        shortcuts_type(&state->shortcuts, &session->game->sheep, key, &card);
    if (match == SHORTCUT_FOUND) {
        game_view_settle(view);
        take(view, card);
    } else if (match == SHORTCUT_UNKNOWN && awaited) {
        state->shortcuts.asked = false;
        game_view_mention(view, ROLE_BAD,
                          key > ' ' && key < PRESS_LEFT ? tr("No card has that key.") : "");
    }
    return match != SHORTCUT_UNKNOWN || awaited;
}

static void list_keys(const void *view_state, const struct scene *scene, struct button_list *keys)
{
    (void)view_state;
    static const enum action playing[] = {ACTION_HINT,    ACTION_UNDO, ACTION_HELP,   ACTION_ASIDE,
                                          ACTION_SHUFFLE, ACTION_NEXT, ACTION_INSPECT};
    const struct sheep *sheep = &scene->game->sheep;
    if (sheep->state == STATE_WON) {
        button_list_add(keys, ACTION_ACT, way_on_label(scene->session));
    } else if (sheep->state == STATE_LOST) {
        if (sheep_check_prop(sheep, SHEEP_REVIVE) == ACCEPTED)
            button_list_add(keys, ACTION_REVIVE, NULL);
        button_list_add(keys, ACTION_REWIND, NULL);
    } else {
        /* In a narrow window this button would crowd out undo, and a click takes a card anyway. */
        if (scene->viewport.width >= ROOM_FOR_FIGURES)
            button_list_add(keys, ACTION_ACT, N_("take"));
        for (int i = 0; i < COUNT_OF(playing); i++)
            button_list_add(keys, playing[i], NULL);
        button_list_add(keys, ACTION_GO, N_("labels"));
    }
    button_list_add(keys, ACTION_NEW, NULL);
    button_list_add(keys, ACTION_RETRY, NULL);
    if (sheep->state != STATE_PLAYING) {
        button_list_add(keys, ACTION_SHARE, NULL);
        button_list_add(keys, ACTION_DETAILS, NULL);
    }
    button_list_add(keys, ACTION_UNDO, NULL);
    if (scene->game->setup.deal.sheep.level != SHEEP_NO_LEVEL) {
        button_list_add(keys, ACTION_PREVIOUS_LEVEL, N_("previous level"));
        button_list_add(keys, ACTION_NEXT_LEVEL, N_("next level"));
    }
}

static void point_out(struct game_view *view, struct move move)
{
    view->session->cursor = move.target;
}

static void remember(void *view_state, const struct game *game)
{
    struct sheep_view_state *state = view_state;
    sheep_motion_remember(&state->motion, &game->sheep);
}

static int plan(void *view_state, const struct game *game)
{
    struct sheep_view_state *state = view_state;
    return sheep_motion_plan(&state->motion, &game->sheep);
}

static void release(void *view_state)
{
    struct sheep_view_state *state = view_state;
    sheep_advice_forget(&state->advice);
}

const struct game_hooks sheep_hooks = {
    .emblem = "🐑",
    .about = N_("Clear a pile of cards, three of a kind at a time."),
    .key_helps = {[ACTION_ACT] = N_("take a card (click)"),
                  [ACTION_NEXT] = N_("next free card"),
                  [ACTION_GO] = N_("take a card by its label")},
    .marks = {N_("> < is the cursor, and = = marks its kind. A double frame is a "
                 "card that it would free. +4 counts the cards beneath. Cards set aside wait on "
                 "the shelf, next to the slot."),
              N_("The ring is the cursor, and an underline marks its kind. Cards that it would "
                 "free are lit. Dots count the cards beneath. Cards set aside wait on the shelf, "
                 "next to the slot.")},
    .page = sheep_page,
    .state_size = sizeof(struct sheep_view_state),
    .remember = remember,
    .plan = plan,
    .arrange = sheep_arrange,
    .draw = sheep_draw,
    .list_keys = list_keys,
    .refresh = refresh,
    .park_cursor = park_cursor,
    .point_out = point_out,
    .handle_command = handle_command,
    .type = type_key,
    .think = sheep_advice_think,
    .release = release,
};
