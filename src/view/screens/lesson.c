/* A lesson is a small game, shown beneath the idea that it teaches. */
#include "view/screens/screens.h"

#include "play/lesson.h"
#include "text/language.h"
#include "view/screens/playing.h"

struct lesson_screen {
    struct playing playing;
    /* A lesson has its own session, so that the player's game waits untouched. */
    struct session session;
    bool alone;
};

enum { LEAST_GAME_ROWS = 10 };

static bool is_done(const struct lesson_screen *screen)
{
    return game_state(screen->session.game) == STATE_WON;
}

static bool is_last(const struct lesson_screen *screen)
{
    return screen->alone || screen->session.lesson + 1 == lesson_count();
}

static const char *idea_of(const struct lesson_screen *screen)
{
    return tr(lesson_at(screen->session.lesson)->story);
}

/*
 * Returns the rows that the idea takes above the game, or 0 if the window is so small that the idea
 * has to be a message.
 */
static int idea_rows(const struct lesson_screen *screen, struct area window)
{
    const int rows = text_wrapped_rows(idea_of(screen), window.width - 2);
    return window.height - rows >= LEAST_GAME_ROWS ? rows : 0;
}

static struct scene scene_of(const struct lesson_screen *screen, const struct context *context)
{
    const int rows = idea_rows(screen, context->window);
    struct scene scene = game_view_scene(&screen->playing.view, context);
    scene.viewport.y += rows;
    scene.viewport.height -= rows;
    scene.title = phrase("%d/%d  %s", screen->session.lesson + 1, lesson_count(),
                         tr(lesson_at(screen->session.lesson)->name));
    if (is_done(screen) && !scene.moving)
        scene.message = (struct message){
            phrase("%s", is_last(screen) ? tr("Well done! Press Space to go on.")
                                         : tr("Well done! Press Space for the next lesson.")),
            ROLE_GOOD, ACTION_ACT};
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct lesson_screen *screen = state;
    const struct scene scene = scene_of(screen, context);
    playing_update(&screen->playing, &scene);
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
        playing_list_keys(&screen->playing, &scene, &keys);
    button_list_add(&keys, ACTION_RETRY, N_("start again"));
    button_list_add(&keys, ACTION_HELP, NULL);
    button_list_add(&keys, ACTION_BACK, screen->alone ? N_("back") : N_("lessons"));
    playing_draw(&screen->playing, &scene, painter, &keys, context->window.width);
    canvas_clip(painter.canvas, context->window);
    if (idea_rows(screen, context->window) > 0)
        draw_banner(painter, context->window, idea_of(screen), ROLE_CHIP, true);
}

static void begin(struct lesson_screen *screen, const struct context *context, int number)
{
    lesson_start(&screen->session, number);
    playing_open(&screen->playing, &screen->session);
    if (idea_rows(screen, context->window) == 0)
        game_view_mention(&screen->playing.view, ROLE_STRONG, idea_of(screen));
}

static struct route begin_another(struct lesson_screen *screen, const struct context *context,
                                  int number)
{
    if (number > screen->session.lesson && is_last(screen))
        return route_to(GO_BACK);
    begin(screen, context, number);
    return route_to(GO_NOWHERE);
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct lesson_screen *screen = state;
    if (command.action == ACTION_ACT && is_done(screen)) {
        return game_view_was_at_rest(&screen->playing.view)
                   ? begin_another(screen, context, screen->session.lesson + 1)
                   : route_to(GO_NOWHERE);
    }
    switch (command.action) {
    case ACTION_BACK:
        return route_to(GO_BACK);
    case ACTION_NEW:
    case ACTION_RETRY:
        return begin_another(screen, context, screen->session.lesson);
    case ACTION_PREVIOUS_LEVEL:
        return begin_another(screen, context, larger(screen->session.lesson - 1, 0));
    case ACTION_NEXT_LEVEL:
        return begin_another(screen, context, screen->session.lesson + 1);
    default:
        return playing_handle_command(&screen->playing, context, command);
    }
}

static void release(void *state)
{
    struct lesson_screen *screen = state;
    playing_release(&screen->playing);
    session_end(&screen->session, SAVE_KEEP);
}

struct screen lesson_screen(const struct context *context, int number, bool alone)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            PLAYING_INPUT,
                                            .think = playing_think,
                                            .activity = playing_activity,
                                            .release = release};
    struct lesson_screen *screen = allocate(1, sizeof *screen);
    screen->session = session_of(context->player, SESSION_LESSON);
    screen->alone = alone;
    begin(screen, context, number);
    return (struct screen){&type, screen};
}
