#include "engine/random.h"
#include "play/start.h"
#include "unit/view/playing.h"
#include "view/app/state.h"
#include "view/game_view.h"
#include "view/menus/page.h"

#include <uniwidth.h>

static const struct menu *menu_of(const struct app *app)
{
    return app->screens[0].state;
}

static bool has_button(const struct app *app, enum action action)
{
    return find_command(app, command_for_button(action)).x >= 0;
}

static void assert_has_buttons(struct app *app, const char *keys)
{
    for (; *keys; keys++) {
        const enum action action = command_for_key((uint32_t)*keys).action;
        for (int page = 0; page < 20 && !has_button(app, action) && has_button(app, ACTION_MORE);
             page++)
            click_at(app, find_command(app, command_for_button(ACTION_MORE)));
        if (!has_button(app, action))
            fail_msg("at %dx%d no button does what '%c' does", app->canvas.width,
                     app->canvas.height, *keys);
    }
}

static const char seven_kinds[] =
    "peekabaa 1\ngame sheep\nclassic\nlevel 5\ncard 0 0 0\ncard 4 0 1\ncard 8 0 2\n"
    "card 12 0 3\ncard 16 0 4\ncard 20 0 5\ncard 24 0 6\ncard 28 0 7\n";

TEST(escape_leafs_the_buttons_back_before_it_leaves_the_game)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, seven_kinds);
    type(app, ".\033");
    assert_int_equal(app->key_page, 0);
    assert_true(app_activity(app).shows_game);
    close_app(app);
}

TEST(every_action_has_a_button_at_every_size_in_both_languages)
{
    static const struct point sizes[] = {{32, 10}, {45, 30}, {80, 24}, {120, 36}, {200, 60}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct app *app = open_app(SETTING_LANG, i % 2 ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
        resize(app, sizes[i / 2].x, sizes[i / 2].y);
        play_file(app, seven_kinds);
        type(app, " u");
        assert_has_buttons(app, "uUixasnr[]p?q");
        type(app, " \t \t \t \t \t \t ");
        assert_has_buttons(app, "vubcnr[]?q");
        play_file(app, "peekabaa 1\ngame seek\nsize 3x1\nrow .*.\n");
        assert_has_buttons(app, "fiouUnrp?q");
        type(app, " ");
        assert_has_buttons(app, "ucnr?q");
        close_app(app);
    }
}

TEST(a_game_that_can_be_revived_waits_in_the_menu)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, seven_kinds);
    type(app, " \t \t \t \t \t \t q");
    click_on(app, "Continue");
    type(app, "v");
    assert_int_equal(game_state(app->session->game), STATE_PLAYING);
    close_app(app);
}

TEST(one_tap_too_many_does_not_skip_the_victory)
{
    struct app *app = open_app(SETTING_ANIMATION, true);
    play_file(app, "peekabaa 1\ngame sheep\nlevel 1\ncard 0 0 0\ncard 4 0 0\ncard 8 0 0\n");
    for (int tap = 0; tap < 5; tap++)
        send_at_once(app, (struct event){.kind = EVENT_KEY, .key = ' '});
    app_draw(app);
    assert_shows(&app->canvas, "You win!");
    type(app, " ");
    assert_shows(&app->canvas, "Level 2");
    close_app(app);
}

TEST(a_loss_is_reviewed_once_and_not_for_every_frame)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 1\ngame seek\nsize 3x1\nrow .*.\nturn b1\n");
    struct game_view *view = top_state(app);
    view->ending.story = phrase("Worked out before.");
    type(app, "hl");
    assert_shows(&app->canvas, "Worked out before.");
    close_app(app);
}

TEST(drawing_expires_no_message_and_takes_no_warning)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, seven_kinds);
    type(app, "u");
    player_warn(app->session->player, (struct warning){.kind = WARNING_OPEN_ELSEWHERE});
    app->session->player->now.ms += 60000;
    app_draw(app);
    assert_shows(&app->canvas, "nothing to undo");
    assert_lacks(&app->canvas, "open elsewhere");
    wait_ms(app, 0);
    assert_lacks(&app->canvas, "nothing to undo");
    assert_shows(&app->canvas, "open elsewhere");
    close_app(app);
}

TEST(numbers_can_be_typed_and_mended)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    click_on(app, "Hide and Seek");
    click_on(app, "Custom board");
    type(app, "25\1770j1520j12j5j");
    click_on(app, "Play");
    const struct deal *deal = &app->session->game->setup.deal;
    assert_int_equal(deal->seek.grid.width, 20);
    assert_int_equal(deal->seek.grid.height, 20);
    assert_string_equal(seek_range_name(deal->seek.operators).text, "5-12");
    close_app(app);
}

TEST(boards_that_look_alike_give_the_same_screen_hints_and_odds)
{
#define IN_VIEW                                                                                    \
    "peekabaa 1\ngame seek\nsize 6x5\noperators 3-9\nstart a1\n"                                   \
    "row ......\nrow ......\nrow .*..*.\nrow ......\n"
    struct app *few = open_app(SETTING_THEME, THEME_DARK);
    struct app *many = open_app(SETTING_THEME, THEME_DARK);
    play_file(few, IN_VIEW "row *.....\n");
    play_file(many, IN_VIEW "row *.**.*\n");
    for (const char *key = "liiojjjfii"; *key; key++) {
        type(few, (char[]){*key, '\0'});
        type(many, (char[]){*key, '\0'});
        assert_true(same_picture(&few->canvas, &many->canvas));
    }
    assert_shows(&few->canvas, "%");
    close_app(few);
    close_app(many);
}

static void assert_sound(const struct app *app)
{
    const struct look look = app_look(app);
    assert_no_halves(&app->canvas);
    for (int i = 0; i < app->canvas.width * app->canvas.height; i++) {
        const uint32_t character = app->canvas.cells[i].text[0];
        const bool ambiguous =
            character > 127 && uc_width(character, "UTF-8") != uc_width(character, "GBK");
        if ((character > 127 && player_setting(app->session->player, SETTING_ASCII)) ||
            (ambiguous && !look.boxes))
            fail_msg("U+%04X is on a screen that cannot show it", character);
    }
}

static void mash(struct app *app, uint64_t seed)
{
    static const char keys[] = "hjkljj   \r\r\r\tfmgxtec.uUiobasvnr[]p?q+-12\f";
    struct random random = random_from(seed);
    for (int step = 0; step < 1200; step++) {
        const int dice = random_below(&random, 40);
        struct event event = {.kind = dice < 2    ? EVENT_RIGHT_CLICK
                                      : dice < 14 ? EVENT_CLICK
                                                  : EVENT_KEY,
                              .key = (uint32_t)keys[random_below(&random, sizeof keys - 1)],
                              .x = random_below(&random, app->canvas.width + 2),
                              .y = random_below(&random, app->canvas.height + 2)};
        if (dice == 39)
            app_resize(app, 1 + random_below(&random, 120), 1 + random_below(&random, 40));
        /* Settings would undo the look that is under test. */
        if (app->depth == 1 && menu_of(app)->depth > 1 && menu_of(app)->count == SETTING_COUNT + 2)
            event = (struct event){.kind = EVENT_KEY, .key = 'q'};
        send(app, event);
        assert_sound(app);
    }
    close_app(app);
}

TEST(mashing_at_any_size_draws_only_what_the_terminal_can_show)
{
    mash(open_app(SETTING_ANIMATION, true), 1);
    mash(open_app(SETTING_ASCII, true), 2);
    mash(open_app(SETTING_COLOR, false), 3);
    for (int language = LANGUAGE_ENGLISH; language <= LANGUAGE_CHINESE; language++) {
        struct app *app = open_app(SETTING_LANG, language);
        app->abilities = (struct terminal_features){PALETTE_8, true, false};
        mash(app, 4 + (uint64_t)language);
    }
}

TEST(a_nickname_in_another_script_does_not_break_into_ascii)
{
    static struct arcade arcade = {.nickname = {"小羊e\xcc\x81"}};
    struct app *app = open_app(SETTING_ASCII, true);
    app->session->player->arcade = &arcade;
    app_draw(app);
    assert_shows(&app->canvas, "????e ");
    close_app(app);
}

TEST(a_window_that_is_too_small_stops_the_clock_and_takes_no_moves)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 1\ngame seek\nsize 4x1\nstart a1\nrow .*..\n");
    type(app, "l");
    assert_true(app->session->clock.running);
    resize(app, 20, 6);
    type(app, " ");
    assert_shows(&app->canvas, "32x10");
    assert_false(app->session->clock.running);
    assert_int_equal(app->session->game->move_count, 0);
    close_app(app);
}

TEST(a_finished_lesson_has_a_tick)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    click_on(app, "More");
    click_on(app, "Learn");
    assert_lacks(&app->canvas, "✓");
    type(app, " ");
    assert_shows(&app->canvas, "The 1 at b2 touches");
    type(app, "f  lfl l lf");
    assert_shows(&app->canvas, "Well done");
    type(app, "q");
    assert_int_equal(picture_find(&app->canvas, "✓").y, picture_find(&app->canvas, "Counting").y);
    close_app(app);
}

TEST(a_prompt_is_cleared_by_control_u_and_outlives_no_complaint)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 1\ngame seek\nsize 3x2\nrow .*.\nrow ...\n");
    type(app, "ga\r");
    assert_shows(&app->canvas, "no such tile");
    type(app, "ga\025c2");
    assert_int_equal(app->session->cursor, 5);
    assert_lacks(&app->canvas, "no such tile");

    type(app, "q");
    click_on(app, "More");
    click_on(app, "A friend's deal");
    type(app, "nonsense\025");
    assert_lacks(&app->canvas, "nonsense");
    close_app(app);
}

TEST(space_goes_on_after_a_win_in_both_games)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    start_deal(app->session, deal_of_journey(GAME_SEEK, 1));
    app_follow(app, route_to(GO_GAME));
    wait_ms(app, 0);
    for (int tile = 0; game_state(app->session->game) == STATE_PLAYING; tile++)
        if (!app->session->game->seek.board.hides[tile])
            session_move(app->session, (struct move){.kind = MOVE_TURN, .target = tile});
    app_follow(app, route_to(GO_GAME));
    type(app, " ");
    assert_shows(&app->canvas, "2 The First Flock");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escape_leafs_the_buttons_back_before_it_leaves_the_game),
        cmocka_unit_test(every_action_has_a_button_at_every_size_in_both_languages),
        cmocka_unit_test(a_game_that_can_be_revived_waits_in_the_menu),
        cmocka_unit_test(one_tap_too_many_does_not_skip_the_victory),
        cmocka_unit_test(a_loss_is_reviewed_once_and_not_for_every_frame),
        cmocka_unit_test(drawing_expires_no_message_and_takes_no_warning),
        cmocka_unit_test(numbers_can_be_typed_and_mended),
        cmocka_unit_test(boards_that_look_alike_give_the_same_screen_hints_and_odds),
        cmocka_unit_test(mashing_at_any_size_draws_only_what_the_terminal_can_show),
        cmocka_unit_test(a_nickname_in_another_script_does_not_break_into_ascii),
        cmocka_unit_test(a_window_that_is_too_small_stops_the_clock_and_takes_no_moves),
        cmocka_unit_test(a_finished_lesson_has_a_tick),
        cmocka_unit_test(a_prompt_is_cleared_by_control_u_and_outlives_no_complaint),
        cmocka_unit_test(space_goes_on_after_a_win_in_both_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
