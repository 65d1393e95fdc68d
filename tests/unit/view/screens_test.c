/* Lessons and sharing. */
#include "play/lesson.h"
#include "play/records.h"
#include "unit/view/playing.h"
#include "view/screens/playing.h"
#include "view/screens/screens.h"

static const struct session *open_lesson(struct app *app, int number)
{
    const struct context context = {app->session, app->session->player, app_look(app),
                                    canvas_area(&app->canvas)};
    app->screens[app->depth++] = lesson_screen(&context, number, false);
    wait_ms(app, 0);
    const struct game_view *view = top_state(app);
    return view->session;
}

/* The judge refuses every wrong move, so trying each target in turn must win. */
static void blunder_through(struct app *app, const struct session *session)
{
    const struct game *game = session->game;
    for (int try = 0; game_state(game) == STATE_PLAYING; try++) {
        const struct point at = find_command(
            app, (struct command){ACTION_POINT, try % setup_target_count(&game->setup)});
        if (try == 5000)
            assert_shows(&app->canvas, "You win!");
        if (at.x >= 0) {
            click_at(app, at);
            /* Some lessons are won only by flags. */
            send(app, (struct event){.kind = EVENT_RIGHT_CLICK, .x = at.x, .y = at.y});
            send(app, (struct event){.kind = EVENT_RELEASE, .x = at.x, .y = at.y});
            type(app, "l");
        }
    }
}

TEST(every_lesson_is_won_by_mouse_and_leads_to_the_next)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    const struct session *session = open_lesson(app, 0);
    for (int number = 0; number < lesson_count(); number++) {
        assert_shows(&app->canvas, phrase("%.20s", lesson_at(number)->story).text);
        blunder_through(app, session);
        assert_int_equal(game_state(session->game), STATE_WON);
        click_on(app, number + 1 < lesson_count() ? "Space next lesson" : "Space done");
    }
    assert_int_equal(app->depth, 1);
    assert_null(app->session->game);
    assert_false(records_has_played(app->session->player, GAME_SEEK));
    close_app(app);
}

TEST(a_result_is_offered_to_the_clipboard_and_can_be_selected)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 0\ncard 8 0 0\n");
    type(app, "c");
    assert_false(app->wants_copy);
    type(app, "   ");
    click_on(app, "c share");
    assert_true(app->wants_copy);
    assert_non_null(strstr(app->shared.text, "🟩"));
    assert_shows(&app->canvas, "🟩");
    click_on(app, "select text");
    assert_true(app_activity(app).frees_mouse);
    type(app, "q");
    assert_false(app_activity(app).frees_mouse);
    assert_shows(&app->canvas, "You win!");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_is_won_by_mouse_and_leads_to_the_next),
        cmocka_unit_test(a_result_is_offered_to_the_clipboard_and_can_be_selected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
