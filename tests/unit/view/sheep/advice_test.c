#include "unit/engine/sheep/phone.h"
#include "unit/view/playing.h"

static void think_it_through(struct app *app)
{
    while (app_activity(app).think_at != NEVER)
        app_think(app, app->session->player->now);
    app_draw(app);
}

TEST(a_hint_gives_a_reason_that_shows)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 1\ngame sheep\ncard 0 0 2\ncard 2 2 5\ncard 8 0 2\ncard 12 0 2\n"
                   "card 12 0 2\ncard 12 0 2\ncard 12 0 2\ncard 20 0 5\ncard 24 0 5\ntake 3\n");
    type(app, "i");
    assert_shows(&app->canvas, "Take the marked 😎: it leads straight to three 😎");
    assert_shows(&app->canvas, "assisted");
    close_app(app);
}

TEST(a_loss_names_the_move_that_lost_and_one_key_goes_back)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 1\ngame sheep\n");
    for (int card = 0; card < 21; card++)
        buffer_print(&text, "card %d %d %d\n", card % 7 * 4, card / 7 * 4, card % 7);
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, text.text);
    for (int card = 0; card < 7; card++)
        click_target(app, card);
    think_it_through(app);
    type(app, " ");
    assert_shows(&app->canvas, "Cleared 0 of");
    assert_shows(&app->canvas, "After move 6 it could not be won");
    type(app, "b");
    assert_int_equal(app->session->game->applied, 5);
    buffer_free(&text);
    close_app(app);
}

/* The first pile of the phone game's size whose hint outlasts the first slices. */
static struct app *ask_for_a_long_hint(void)
{
    for (uint64_t seed = 0;; seed++) {
        struct setup setup = {.deal = deal_default(GAME_SHEEP), .dealt = true};
        setup.sheep.pile = phone_pile(&phone_shapes[seed % COUNT_OF(phone_shapes)], seed);
        struct app *app = open_app(SETTING_THEME, THEME_DARK);
        play_game(app, game_new(&setup));
        type(app, "i");
        if (app_activity(app).think_at != NEVER)
            return app;
        close_app(app);
    }
}

TEST(a_long_search_shows_life_and_the_key_that_stops_it_does_no_more)
{
    struct app *app = ask_for_a_long_hint();
    assert_shows(&app->canvas, "Searching.");
    type(app, " ");
    assert_int_equal(app_activity(app).think_at, NEVER);
    assert_int_equal(app->session->game->move_count, 0);
    type(app, "i");
    think_it_through(app);
    assert_shows(&app->canvas, "Take the marked");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_gives_a_reason_that_shows),
        cmocka_unit_test(a_loss_names_the_move_that_lost_and_one_key_goes_back),
        cmocka_unit_test(a_long_search_shows_life_and_the_key_that_stops_it_does_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
