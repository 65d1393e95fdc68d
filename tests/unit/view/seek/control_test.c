/* What the mouse and the keys do on Seek's board. */
#include "unit/view/seek/boards.h"

/* On the tile of this name, or off the board for NULL. */
static void mouse(struct app *app, enum event_kind kind, const char *name)
{
    const struct point at =
        name ? find_command(app, (struct command){ACTION_POINT, tile_named(app, name)})
             : (struct point){-1, -1};
    send_at_once(app, (struct event){.kind = kind, .x = at.x, .y = at.y});
}

static int moves(const struct app *app)
{
    return app->session->game->move_count;
}

TEST(a_press_only_shows_and_the_release_acts_where_the_drag_has_gone)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_FLAT);
    play_file(app, SMALL_BOARD);
    mouse(app, EVENT_CLICK, "d1");
    assert_true(tile_has_paper(app, "d1", ROLE_PRESSED));
    mouse(app, EVENT_DRAG, "e2");
    assert_true(tile_has_paper(app, "e2", ROLE_PRESSED));
    assert_false(tile_has_paper(app, "d1", ROLE_PRESSED));
    assert_cursor(app, "e2");
    assert_int_equal(moves(app), 0);
    mouse(app, EVENT_RELEASE, "e2");
    assert_int_equal(mark_at(app, "e2"), SEEK_TURNED);
    assert_int_equal(moves(app), 1);
    close_app(app);
}

TEST(letting_go_off_the_board_cancels_either_button)
{
    struct app *app = open_board(SMALL_BOARD);
    for (enum event_kind kind = EVENT_CLICK; kind <= EVENT_RIGHT_CLICK; kind++) {
        mouse(app, kind, "d1");
        mouse(app, EVENT_DRAG, NULL);
        assert_true(tile_has_paper(app, "d1", ROLE_CURSOR));
        mouse(app, EVENT_RELEASE, NULL);
        mouse(app, EVENT_RELEASE, "d1");
    }
    assert_int_equal(moves(app), 0);
    close_app(app);
}

TEST(both_buttons_chord_in_either_order_and_say_nothing)
{
    for (int right_first = 0; right_first < 2; right_first++) {
        struct app *app = open_app(SETTING_VIEW, VIEW_FLAT);
        play_file(app, SMALL_BOARD "turn a1\nflag d1\n");
        mouse(app, right_first ? EVENT_RIGHT_CLICK : EVENT_CLICK, "c1");
        mouse(app, right_first ? EVENT_CLICK : EVENT_RIGHT_CLICK, "c1");
        assert_true(tile_has_paper(app, "d2", ROLE_PRESSED));
        assert_false(tile_has_paper(app, "d1", ROLE_PRESSED) ||
                     tile_has_paper(app, "d3", ROLE_PRESSED));
        mouse(app, EVENT_RELEASE, "c1");
        mouse(app, EVENT_RELEASE, "c1");
        assert_int_equal(mark_at(app, "d2"), SEEK_TURNED);
        assert_lacks(&app->canvas, "already turned");
        assert_lacks(&app->canvas, "Nothing is left");
        assert_int_equal(app->session->game->wasted, 0);
        close_app(app);
    }
}

TEST(both_buttons_on_a_hidden_tile_do_nothing)
{
    struct app *app = open_board(SMALL_BOARD);
    mouse(app, EVENT_RIGHT_CLICK, "d1");
    mouse(app, EVENT_CLICK, "d1");
    mouse(app, EVENT_RELEASE, "d1");
    mouse(app, EVENT_RELEASE, "d1");
    assert_int_equal(moves(app), 0);
    close_app(app);
}

TEST(a_press_with_no_release_is_forgotten_and_clicks_ahead_count_in_order)
{
    static const char *const names[] = {"e1", "a1", "e4"};
    struct app *app = open_app(SETTING_ANIMATION, true);
    play_file(app, SMALL_BOARD);
    mouse(app, EVENT_CLICK, "d1");
    type(app, "j");
    mouse(app, EVENT_RELEASE, "d1");
    mouse(app, EVENT_RIGHT_CLICK, "d3");
    for (int i = 0; i < COUNT_OF(names); i++) {
        mouse(app, EVENT_CLICK, names[i]);
        mouse(app, EVENT_RELEASE, names[i]);
    }
    assert_int_equal(moves(app), COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(app->session->game->log[i].target, tile_named(app, names[i]));
    close_app(app);
}

TEST(home_end_and_leaps_cross_the_board)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\nflag d2\n");
    press(app, PRESS_HOME);
    assert_cursor(app, "a2");
    press(app, PRESS_SHIFT_RIGHT);
    assert_cursor(app, "e2");
    press(app, PRESS_SHIFT_DOWN);
    assert_cursor(app, "e3");
    press(app, PRESS_SHIFT_LEFT);
    press(app, PRESS_SHIFT_LEFT);
    assert_cursor(app, "a3");
    press(app, PRESS_END);
    assert_cursor(app, "e3");
    close_app(app);
}

TEST(g_goes_once_the_name_is_plain_and_enter_turns_nothing)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 3, 1, "e5");
    type(app, "gQ");
    assert_shows(&app->canvas, "Go to: q_");
    type(app, "7");
    assert_cursor(app, "q7");
    assert_lacks(&app->canvas, "Go to");
    type(app, "\rgab1");
    assert_shows(&app->canvas, "Go to: ab1_");
    type(app, "\r");
    assert_cursor(app, "ab1");
    type(app, "gz9\rgz16\r");
    assert_cursor(app, "z16");
    assert_int_equal(moves(app), 0);
    type(app, "gz1f");
    assert_int_equal(mark_at(app, "z1"), SEEK_FLAGGED);
    close_app(app);
}

TEST(the_prompt_can_be_mended_or_left_and_takes_no_name_that_is_none)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 0, 3, "e5");
    type(app, "ge5gz0a1\177\177b");
    assert_shows(&app->canvas, "Go to: b_");
    type(app, "1\033");
    assert_cursor(app, "e5");
    assert_lacks(&app->canvas, "Go to");
    type(app, "ga g\r");
    assert_shows(&app->canvas, refusal_text(REFUSED_NO_TILE));
    assert_int_equal(moves(app), 0);
    assert_int_equal(app->session->game->wasted, 0);
    close_app(app);
}

TEST(a_hint_walks_its_chain_and_lights_only_what_each_step_names)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 0, 3, "e5");
    type(app, "i");
    assert_shows(&app->canvas, "A safe tile can be proved.");
    assert_false(tile_has_paper(app, "h3", ROLE_DANGER));
    type(app, "i");
    assert_true(tile_has_paper(app, "h3", ROLE_DANGER));
    assert_lacks(&app->canvas, "is safe");
    assert_cursor(app, "h3");
    type(app, "fi");
    assert_shows(&app->canvas, "The 1 at g3 already touches");
    assert_true(!tile_has_paper(app, "h3", ROLE_DANGER) &&
                tile_has_paper(app, "g3", ROLE_SELECTED));
    int lit = 0;
    for (int tile = 0; tile < 100; tile++)
        lit +=
            tile_has_paper(app, seek_tile_name((struct seek_grid){10, 10}, tile).text, ROLE_SAFE);
    assert_int_equal(lit, 1);
    assert_cursor(app, "f2");
    type(app, " ");
    assert_false(tile_has_paper(app, "h3", ROLE_DANGER));
    close_app(app);
}

TEST(an_operator_that_a_hint_has_just_proved_is_not_turned)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    play_preset(app, 0, 3, "e5");
    type(app, "ii ");
    assert_cursor(app, "h3");
    assert_shows(&app->canvas, "An operator is proved to be here");
    assert_int_equal(game_state(app->session->game), STATE_PLAYING);
    close_app(app);
}

TEST(the_review_steps_through_the_guesses_on_the_board_as_it_was)
{
    struct app *app = open_board(SMALL_BOARD "operators 1-6\nturn a1\nturn e4\n");
    resize(app, 80, 14); /* so that numbers are characters */
    type(app, "e");
    assert_shows(&app->canvas, "after the game");
    type(app, "gd3 ");
    click_on(app, "e review");
    assert_shows(&app->canvas, "Guess 2 of 2");
    press(app, PRESS_LEFT);
    assert_cursor(app, "e4");
    assert_string_equal(text_on(app, tile_named(app, "e4")).text, "");
    click_on(app, "next guess");
    assert_shows(&app->canvas, "showed that d3");
    assert_string_equal(text_on(app, tile_named(app, "e4")).text, "1");
    click_on(app, "why");
    assert_shows(&app->canvas, "blue");
    press(app, PRESS_LEFT);
    assert_shows(&app->canvas, "Guess 1 of 2");
    press(app, PRESS_ESCAPE);
    assert_shows(&app->canvas, "You lose.");
    assert_false(app->session->game->assisted);
    close_app(app);
}

TEST(a_game_without_a_guess_says_so)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\nflag d1\nflag d3\n");
    type(app, "e");
    assert_shows(&app->canvas, "No guesses");
    close_app(app);
}

TEST(the_menu_deals_the_chosen_logic_and_shows_its_best_times)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_AUTO);
    struct deal hard = deal_of_preset(GAME_SEEK, 1);
    hard.seek.logic = SEEK_LOGIC_HARD;
    app->session->player->history.tallies[category_number(category_of(&hard))].best_ms = 61500;
    click_on(app, "Hide and Seek");
    assert_lacks(&app->canvas, "1:01.5");
    for (int i = 0; i < 3; i++)
        click_on(app, "Logic");
    assert_shows(&app->canvas, "1:01.5");
    click_on(app, "Beginner");
    assert_int_equal(category_of(&app->session->game->setup.deal), category_of(&hard));
    close_app(app);
}

TEST(a_hint_lights_every_number_and_tints_the_tiles_that_they_share)
{
    struct app *app = open_app(SETTING_VIEW, VIEW_FLAT);
    struct deal deal = deal_default(GAME_SEEK);
    deal.seed = 7;
    deal.seek.logic = SEEK_LOGIC_HARD;
    play_deal(app, deal);
    type(app, " i");
    assert_shows(&app->canvas, "e4, f4 and e5");
    type(app, "i");
    assert_shows(&app->canvas, "blue tiles");
    assert_true(tile_has_paper(app, "e3", ROLE_LIT) && tile_has_paper(app, "d5", ROLE_LIT));
    assert_false(tile_has_paper(app, "d3", ROLE_LIT));
    assert_cursor(app, "d6");
    close_app(app);
}

TEST(a_pencilled_tile_is_no_move_by_key_or_by_mouse)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\n");
    type(app, "ge1w.");
    click_on(app, "w pencil");
    click_target(app, tile_named(app, "d1"));
    assert_string_equal(text_on(app, tile_named(app, "e1")).text, "?");
    assert_string_equal(text_on(app, tile_named(app, "d1")).text, "?");
    assert_int_equal(app->session->game->move_count + app->session->game->wasted, 1);
    type(app, "w");
    assert_string_equal(text_on(app, tile_named(app, "d1")).text, "");
    close_app(app);
}

TEST(flag_mode_outlasts_the_menu_and_a_retry)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\n");
    type(app, "mq\r");
    click_target(app, tile_named(app, "d1"));
    assert_int_equal(mark_at(app, "d1"), SEEK_FLAGGED);
    type(app, "r");
    click_target(app, tile_named(app, "d3"));
    assert_int_equal(mark_at(app, "d3"), SEEK_FLAGGED);
    close_app(app);
}

TEST(brackets_leap_as_shift_and_an_arrow_do)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\n");
    type(app, "ga2>");
    assert_cursor(app, "d2");
    type(app, "}<");
    assert_cursor(app, "a3");
    close_app(app);
}

TEST(a_letter_guessed_from_another_layout_must_be_pressed_twice_to_cost_anything)
{
    struct app *app = open_board(SMALL_BOARD "turn a1\n");
    press(app, U'ш');
    assert_shows(&app->canvas, "Press ш again for: hint");
    press(app, U'к');
    press(app, U'й');
    assert_false(app->session->game->assisted);
    assert_int_equal(app->session->game->move_count, 1);
    press(app, U'д');
    assert_cursor(app, "b1");
    press(app, U'ш');
    press(app, U'ш');
    assert_true(app->session->game->assisted);
    close_app(app);
}

TEST(a_hidden_clock_shows_at_the_end_and_the_figures_are_a_key_away)
{
    struct app *app = open_app(SETTING_CLOCK, false);
    play_file(app, SMALL_BOARD "turn a1 5000ms\n");
    assert_lacks(&app->canvas, "0:0");
    type(app, "gd1 ");
    assert_shows(&app->canvas, "0:09");
    assert_lacks(&app->canvas, "3BV");
    type(app, "d");
    assert_shows(&app->canvas, "3BV solved");
    assert_shows(&app->canvas, "Hiding:");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_only_shows_and_the_release_acts_where_the_drag_has_gone),
        cmocka_unit_test(letting_go_off_the_board_cancels_either_button),
        cmocka_unit_test(both_buttons_chord_in_either_order_and_say_nothing),
        cmocka_unit_test(both_buttons_on_a_hidden_tile_do_nothing),
        cmocka_unit_test(a_press_with_no_release_is_forgotten_and_clicks_ahead_count_in_order),
        cmocka_unit_test(home_end_and_leaps_cross_the_board),
        cmocka_unit_test(g_goes_once_the_name_is_plain_and_enter_turns_nothing),
        cmocka_unit_test(the_prompt_can_be_mended_or_left_and_takes_no_name_that_is_none),
        cmocka_unit_test(a_hint_walks_its_chain_and_lights_only_what_each_step_names),
        cmocka_unit_test(an_operator_that_a_hint_has_just_proved_is_not_turned),
        cmocka_unit_test(the_review_steps_through_the_guesses_on_the_board_as_it_was),
        cmocka_unit_test(a_game_without_a_guess_says_so),
        cmocka_unit_test(the_menu_deals_the_chosen_logic_and_shows_its_best_times),
        cmocka_unit_test(a_hint_lights_every_number_and_tints_the_tiles_that_they_share),
        cmocka_unit_test(a_pencilled_tile_is_no_move_by_key_or_by_mouse),
        cmocka_unit_test(flag_mode_outlasts_the_menu_and_a_retry),
        cmocka_unit_test(brackets_leap_as_shift_and_an_arrow_do),
        cmocka_unit_test(
            a_letter_guessed_from_another_layout_must_be_pressed_twice_to_cost_anything),
        cmocka_unit_test(a_hidden_clock_shows_at_the_end_and_the_figures_are_a_key_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
