#include "view/screens/lesson.h"

#include "play/lesson.h"
#include "text/language.h"
#include "view/game_pane.h"

struct lesson_screen {
    struct game_pane pane;
    struct session session; /* so that the player's own game waits untouched */
    int number;
};

enum { LEAST_GAME_ROWS = 10 };

static bool is_done(const struct lesson_screen *screen)
{
    return game_state(screen->session.game) == STATE_WON;
}

static bool is_last(const struct lesson_screen *screen)
{
    return screen->number + 1 == lesson_count();
}

static const char *idea_of(const struct lesson_screen *screen)
{
    return tr(lesson_at(screen->number)->idea);
}

/* The rows above the game; none in a window so small that the idea has to be a message. */
static int idea_rows(const struct lesson_screen *screen, struct area window)
{
    const int rows = text_wrapped_rows(idea_of(screen), window.width - 2);
    return window.height - rows >= LEAST_GAME_ROWS ? rows : 0;
}

static struct scene scene_of(const struct lesson_screen *screen, const struct context *context)
{
    const int rows = idea_rows(screen, context->window);
    struct scene scene = game_pane_scene(&screen->pane, context);
    scene.stage.y += rows;
    scene.stage.height -= rows;
    scene.title = phrase("%d/%d  %s", screen->number + 1, lesson_count(),
                         tr(lesson_at(screen->number)->title));
    scene.for_practice = true;
    if (is_done(screen) && !scene.moving)
        scene.message = (struct message){
            phrase("%s", is_last(screen) ? tr("Well done. That was the last lesson!")
                                         : tr("Well done! Press Space for the next lesson.")),
            ROLE_GOOD, ACTION_ACT};
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct lesson_screen *screen = state;
    const struct scene scene = scene_of(screen, context);
    game_pane_update(&screen->pane, &scene);
    session_set_in_view(&screen->session, true);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct lesson_screen *screen = state;
    const struct scene scene = scene_of(screen, context);
    struct button_list keys = {0};
    if (is_done(screen))
        button_list_add(&keys, ACTION_ACT, is_last(screen) ? N_("done") : N_("next lesson"));
    else
        game_pane_list_keys(&screen->pane, &scene, &keys);
    button_list_remove(&keys, ACTION_NEW);
    button_list_add(&keys, ACTION_RETRY, N_("start again"));
    button_list_add(&keys, ACTION_HELP, NULL);
    button_list_add(&keys, ACTION_BACK, N_("lessons"));
    game_pane_draw(&screen->pane, &scene, painter, &keys);
    canvas_clip(painter.canvas, context->window);
    if (idea_rows(screen, context->window) > 0)
        draw_banner(painter, context->window, idea_of(screen), ROLE_PROP, true);
}

static void begin(struct lesson_screen *screen, const struct context *context, int number)
{
    screen->number = number;
    lesson_start(&screen->session, number);
    game_pane_open(&screen->pane, &screen->session);
    if (idea_rows(screen, context->window) == 0)
        control_mention(&screen->pane.control, ROLE_STRONG, idea_of(screen));
}

static struct route begin_another(struct lesson_screen *screen, const struct context *context,
                                  int number)
{
    if (number == lesson_count())
        return route_to(GO_BACK);
    game_pane_release(&screen->pane);
    begin(screen, context, number);
    return route_to(GO_NOWHERE);
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct lesson_screen *screen = state;
    if (command.action == ACTION_ACT && is_done(screen)) {
        if (context->stroke == STROKE_DOUBTFUL)
            return route_to(GO_ASK_AGAIN);
        return control_was_at_rest(&screen->pane.control)
                   ? begin_another(screen, context, screen->number + 1)
                   : route_to(GO_NOWHERE);
    }
    switch (command.action) {
    case ACTION_BACK:
        return route_to(GO_BACK);
    case ACTION_HELP:
        return (struct route){GO_HELP, .kind = lesson_game(screen->number)};
    case ACTION_NEW:
    case ACTION_RETRY:
        return begin_another(screen, context, screen->number);
    case ACTION_PREVIOUS_LEVEL:
        return begin_another(screen, context, larger(screen->number - 1, 0));
    case ACTION_NEXT_LEVEL:
        return begin_another(screen, context, screen->number + 1);
    default:
        return game_pane_obey(&screen->pane, context, command);
    }
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct lesson_screen *screen = state;
    struct activity activity = game_pane_activity(state, context);
    activity.change_at = sooner(activity.change_at, session_next_second(&screen->session));
    return activity;
}

static void release(void *state)
{
    struct lesson_screen *screen = state;
    game_pane_release(&screen->pane);
    session_end(&screen->session, SAVE_KEEP);
}

struct screen lesson_screen(const struct context *context, int number)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            .type = game_pane_type,
                                            .drag = game_pane_drag,
                                            .settle = game_pane_settle,
                                            .think = game_pane_think,
                                            .activity = activity,
                                            .release = release};
    struct lesson_screen *screen = allocate(1, sizeof *screen);
    screen->session.player = context->player;
    begin(screen, context, number);
    return (struct screen){&type, screen};
}
