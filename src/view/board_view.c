#include "view/board_view.h"

#include "text/games.h"
#include "view/confetti.h"

#include <stdlib.h>

void board_view_open(struct board_view *view, const struct game_view *type, const struct game *game)
{
    *view = (struct board_view){.type = type, .state = allocate(1, type->state_size)};
    board_view_change(view, game, false, 0);
}

void board_view_close(struct board_view *view)
{
    if (view->type->release)
        view->type->release(view->state);
    free(view->state);
}

void board_view_remember(struct board_view *view)
{
    view->type->remember(view->state, view->game);
}

void board_view_change(struct board_view *view, const struct game *game, bool animated,
                       int64_t now_ms)
{
    view->game = game;
    view->moved_at = now_ms;
    view->rests_at = now_ms + (animated ? view->type->plan(view->state, game) : 0);
    view->cheering = animated && game_state(game) == STATE_WON;
    if (game_state(game) != STATE_PLAYING)
        view->ending = say_ending(game);
}

void board_view_settle(struct board_view *view, int64_t now_ms)
{
    if (view->rests_at > now_ms)
        view->rests_at = now_ms;
    view->cheering = false;
}

bool board_view_is_animating(const struct board_view *view, int64_t now_ms)
{
    return now_ms < view->rests_at + (view->cheering ? CONFETTI_MS : 0);
}

/* In a narrow window the game's name goes first, since the board tells it anyway. */
static struct phrase title_of(const struct board_view *view, const struct context *context)
{
    enum { CLOCK_COLUMNS = 8 };
    const struct deal *deal = &view->game->setup.deal;
    const struct phrase emblem = phrase("%s ", view->type->emblem);
    const char *start = context->look.emoji ? emblem.text : "";
    const struct phrase whole =
        phrase("%s%s   %s", start, say_game(deal->kind), say_deal(deal).text);
    return text_width(whole.text) + CLOCK_COLUMNS <= context->window.width
               ? whole
               : phrase("%s%s", start, say_deal(deal).text);
}

struct scene board_view_scene(const struct board_view *view, const struct context *context)
{
    const int64_t now_ms = context->player->now.ms;
    const bool moving = now_ms < view->rests_at;
    return (struct scene){.game = view->game,
                          .player = context->player,
                          .look = &context->look,
                          .ending = &view->ending,
                          .stage = context->window,
                          .title = title_of(view, context),
                          .moving = moving,
                          .elapsed_ms = moving ? (int)(now_ms - view->moved_at) : 0};
}

void board_view_draw(const struct board_view *view, const struct scene *scene,
                     struct painter painter, int64_t now_ms)
{
    view->type->draw(view->state, scene, painter);
    canvas_clip(painter.canvas, scene->stage);
    if (!scene->moving && board_view_is_animating(view, now_ms))
        draw_confetti(painter, stage_body(scene->stage), (int)(now_ms - view->rests_at));
}
