#include "view/sheep/view.h"

#include "view/sheep/control.h"
#include "view/sheep/draw.h"
#include "view/sheep/menu.h"
#include "view/sheep/state.h"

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

const struct game_view sheep_view = {
    .emblem = "🐑",
    .about = N_("Clear a pile of cards, three of a kind at a time."),
    .key_helps = {[ACTION_ACT] = N_("take a card (click)"),
                  [ACTION_NEXT] = N_("next free card"),
                  [ACTION_GO] = N_("take a card by its label")},
    .page = sheep_page,
    .state_size = sizeof(struct sheep_view_state),
    .remember = remember,
    .plan = plan,
    .arrange = sheep_arrange,
    .draw = sheep_draw,
    .list_keys = sheep_list_keys,
    .greet = sheep_control_greet,
    .refresh = sheep_control_refresh,
    .obey = sheep_control_obey,
    .type = sheep_control_type,
    .think = sheep_advice_think,
    .release = release,
};
