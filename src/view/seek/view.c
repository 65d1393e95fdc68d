#include "view/seek/view.h"

#include "view/seek/control.h"
#include "view/seek/draw.h"
#include "view/seek/menu.h"
#include "view/seek/state.h"

static void remember(void *view_state, const struct game *game)
{
    struct seek_view_state *state = view_state;
    seek_flip_remember(&state->flip, &game->seek);
}

static int plan(void *view_state, const struct game *game)
{
    struct seek_view_state *state = view_state;
    return seek_flip_plan(&state->flip, &game->seek, game_last_target(game));
}

const struct game_view seek_view = {
    .emblem = "🚩",
    .about = N_("Find the operators who hide under the tiles."),
    .key_helps = {[ACTION_ACT] = N_("turn a tile (click)"),
                  [ACTION_NEXT] = N_("next hidden tile"),
                  [ACTION_GO] = N_("go to a tile by name")},
    .page = seek_page,
    .state_size = sizeof(struct seek_view_state),
    .remember = remember,
    .plan = plan,
    .arrange = seek_arrange,
    .draw = seek_draw,
    .list_keys = seek_list_keys,
    .greet = seek_control_greet,
    .refresh = seek_control_refresh,
    .obey = seek_control_obey,
    .type = seek_control_type,
    .drag = seek_control_drag,
};
