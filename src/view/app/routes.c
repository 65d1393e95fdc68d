#include "view/app/state.h"

#include "arcade/race_finder.h"
#include "play/progress.h"
#include "view/menus/pages.h"
#include "view/screens/screens.h"
#include "words/journey.h"

#include <stdlib.h>

static void push(struct app *app, struct screen screen)
{
    app->screens[app->depth++] = screen;
}

static void pop_to(struct app *app, int depth)
{
    for (; app->depth > depth; app->depth--) {
        if (app_top(app).type->release)
            app_top(app).type->release(app_top(app).state);
        free(app_top(app).state);
    }
}

static void share(struct app *app, const struct game *game)
{
    /* Stars are among the characters that some terminals draw too wide. */
    const bool ascii = !app_look(app).emoji || !app_look(app).boxes;
    const struct share share =
        game ? say_share(game, ascii) : say_journey_share(app->session->player, ascii);
    buffer_free(&app->shared);
    share_write(&app->shared, &share);
    app->wants_copy = true;
    push(app, share_screen(&share));
}

/* Enters a race or the field. If the guest is refused, the menu shows why. */
static void join_others(struct app *app, struct route route)
{
    const struct context context = app_context(app);
    struct screen screen;
    pop_to(app, 1);
    const char *objection = route.to == GO_RACE
                                ? race_screen(&context, route.race, &screen)
                                : field_screen(&context, route.to == GO_LAST_FIELD, &screen);
    if (objection)
        menu_refuse(app_top(app).state, objection);
    else
        push(app, screen);
}

/* Unless the app opens on a replay, the menu lies under every other screen. */
void app_follow(struct app *app, struct route route)
{
    const struct context context = app_context(app);
    switch (route.to) {
    case GO_NOWHERE:
        break;
    case GO_BACK:
    case GO_BACK_WITH_COMMAND:
        app->quitting = app->depth == 1;
        pop_to(app, larger(app->depth - 1, 1));
        break;
    case GO_OUT:
        app->quitting = true;
        break;
    case GO_TITLE:
        pop_to(app, 1);
        menu_restart(app_top(app).state);
        break;
    case GO_MENU:
        pop_to(app, 1);
        menu_refuse(app_top(app).state, route.objection);
        break;
    case GO_GAME:
        pop_to(app, 1);
        push(app, game_screen(&context, command_for_key(app->last_key).action == ACTION_ACT));
        break;
    case GO_DEAL:
        pop_to(app, 1);
        push(app, dealing_screen(route.deal));
        break;
    case GO_HELP:
        push(app, help_screen(&route));
        break;
    case GO_CALENDAR:
        push(app, calendar_screen(&context));
        break;
    case GO_JOURNEY:
        pop_to(app, 1);
        menu_restart(app_top(app).state);
        push(app, journey_screen(&context,
                                 route.category ? route.category : journey_next(context.player)));
        break;
    case GO_CHAPTER:
        pop_to(app, 1);
        push(app, chapter_screen(&context, route.category));
        break;
    case GO_PARTY:
        pop_to(app, 1);
        push(app, party_screen(&context, route.category));
        break;

    case GO_ALBUM:
        push(app, album_screen());
        break;
    case GO_NICKNAME:
        push(app, nickname_screen());
        break;
    case GO_FRIEND:
        push(app, friend_screen());
        break;
    case GO_LESSON:
        push(app, lesson_screen(&context, route.lesson, app->depth > 1));
        break;
    case GO_WATCH:
        push(app, watch_screen(&context, &route.nickname));
        break;
    case GO_RACE:
    case GO_FIELD:
    case GO_LAST_FIELD:
        join_others(app, route);
        break;
    case GO_SHARE:
        share(app, route.game);
        break;
    case GO_DETAILS:
        push(app, details_screen(route.game));
        break;
    case GO_REPLAY:
        push(app, replay_screen(&context, route.replay, app->depth == 0));
        break;
    }
}

struct app *app_new(struct session *session, struct route opening)
{
    struct app *app = allocate(1, sizeof *app);
    const struct arcade *arcade = session->player->arcade;
    const uint64_t race = arcade ? race_of_own(session->player) : 0;
    const struct headlines headlines = headlines_for(session->player);
    app->session = session;
    if (opening.to != GO_REPLAY)
        push(app, menu_screen(opening.to == GO_LESSON ? lessons_page : title_page, headlines));
    if (arcade && !arcade->nickname.text[0])
        push(app, nickname_screen());
    else if (race != 0)
        join_others(app, (struct route){GO_RACE, .race = race});
    else if (headlines.was_in_field)
        join_others(app, route_to(GO_FIELD));
    /* A guest with headlines stays on the title to read them. Their game is selected there. */
    else if (opening.to != GO_LESSON && !(opening.to == GO_GAME && headlines.count > 0))
        app_follow(app, opening);
    return app;
}

void app_free(struct app *app)
{
    pop_to(app, 0);
    canvas_free(&app->canvas);
    buffer_free(&app->shared);
    free(app);
}
