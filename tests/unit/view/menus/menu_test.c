/* Getting about the menus and the help. */
#include "play/lesson.h"
#include "unit/view/menus/browsing.h"
#include "view/app/state.h"
#include "words/games.h"

TEST(a_menu_wraps_around_and_has_home_and_end)
{
    struct app *app = visit(NULL);
    press(app, PRESS_UP);
    assert_string_equal(selected_label(app), "More");
    press(app, PRESS_DOWN);
    assert_string_equal(selected_label(app), "Journey");
    press(app, PRESS_END);
    assert_string_equal(selected_label(app), "More");
    press(app, PRESS_HOME);
    assert_string_equal(selected_label(app), "Journey");
    close_app(app);
}

TEST(the_scroll_bar_takes_a_mouse_to_both_ends)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "Learn");
    resize(app, 32, 10);
    assert_lacks(&app->canvas, "Blind");
    const struct area list = menu_of(app)->layout.list;
    for (int i = 0; i < 10; i++)
        click_at(app, (struct point){31, list.y + list.height - 1});
    assert_shows(&app->canvas, "Blind");
    for (int i = 0; i < 10; i++)
        click_at(app, (struct point){31, list.y});
    assert_shows(&app->canvas, "Counting");
    close_app(app);
}

TEST(a_larger_window_moves_the_selection_off_text)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "Settings");
    resize(app, 32, 10);
    press(app, PRESS_END);
    assert_shows(&app->canvas, "> 🐑");
    resize(app, 80, 24);
    assert_true(menu_row_is_live(&menu_of(app)->rows[menu_selected(menu_of(app))]));
    close_app(app);
}

TEST(the_logo_grows_with_the_window)
{
    static const struct point sizes[] = {{45, 30}, {80, 24}, {120, 36}, {200, 60}};
    struct app *app = visit(NULL);
    int rows_before = 0;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        resize(app, sizes[i].x, sizes[i].y);
        assert_shows(&app->canvas, "▀");
        assert_true(menu_of(app)->layout.picture.height >= rows_before + 3 * (i > 1));
        rows_before = menu_of(app)->layout.picture.height;
        assert_false(app_activity(app).animating);
    }
    app->abilities.palette = PALETTE_8;
    resize(app, 80, 24);
    assert_shows(&app->canvas, "│ P │");
    close_app(app);
}

TEST(a_click_in_the_help_of_a_game_presses_that_key)
{
    struct app *app = visit(NULL);
    play_deal(app, deal_of_preset(GAME_SHEEP, 0));
    type(app, "?\t");
    click_on(app, "new deal");
    assert_shows(&app->canvas, "How to play Hide and Seek");
    type(app, "\t");
    press(app, PRESS_END);
    click_on(app, "pause");
    assert_shows(&app->canvas, "No peeking!");
    type(app, "q?");
    click_on(app, "new deal");
    assert_shows(&app->canvas, "How to play");
    close_app(app);
}

TEST(every_lesson_is_listed_and_leads_to_its_number)
{
    struct app *home = visit(NULL);
    struct app *app = app_new(home->session, route_to(GO_LESSON));
    resize(app, STANDARD_WIDTH, STANDARD_HEIGHT);
    struct menu *menu = menu_of(app);
    for (int number = 0; number < lesson_count(); number++, press(app, PRESS_DOWN)) {
        const struct menu_row *row = &menu->rows[menu_selected(menu)];
        const struct route route = row->choose(menu, row->value);
        assert_shows(&app->canvas, lesson_at(number)->name);
        assert_int_equal(route.to, GO_LESSON);
        assert_int_equal(route.lesson, number);
    }
    app_free(app);
    close_app(home);
}

TEST(a_paste_of_several_lines_waits_for_enter_and_deals_the_friends_game)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "A friend's deal");
    paste(app, "Beat this! 🐑\npeekabaa sheep --level 3 --seed 7\nIn 2 minutes\n");
    assert_null(app->session->game);
    assert_shows(&app->canvas, "Sheep: Level 3");
    click_on(app, "Enter begin");
    assert_int_equal(deal_preset(&app->session->game->setup.deal), 2);
    assert_int_equal(app->session->game->setup.deal.seed, 7);
    close_app(app);
}

TEST(a_pasted_code_is_named_by_its_title_and_played)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "A friend's deal");
    paste(app, "peekabaa play baa:1uzleg8yqnfw7yvwh");
    type(app, "\r");
    assert_shows(&app->canvas, "mistyped or cut short");
    paste(app, "\nosg0cacpaktw\n");
    assert_shows(&app->canvas, "Hide and Seek: Yard");
    type(app, "\r");
    assert_int_equal(app->session->game->setup.deal.origin, ORIGIN_FILE);
    assert_shows(&app->canvas, "Yard");
    close_app(app);
}

TEST(each_games_page_deals_each_grade)
{
    struct app *app = visit(NULL);
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        for (int grade = GRADE_EASY; grade <= GRADE_FIENDISH; grade++) {
            click_on(app, say_game((enum game_kind)kind));
            click_on(app,
                     phrase("  %s   ", say_grade((enum game_kind)kind, (enum grade)grade)).text);
            assert_ptr_equal(category_of(&app->session->game->setup.deal),
                             category_of_grade((enum game_kind)kind, (enum grade)grade));
            filing_close(app->session, true);
            app_follow(app, route_to(GO_TITLE));
            type(app, "j");
        }
    }
    close_app(app);
}

TEST(a_level_is_chosen_on_sheeps_page)
{
    struct app *app = visit(NULL);
    click_on(app, "Sheep");
    type(app, "12l");
    assert_shows(&app->canvas, "Boat");
    type(app, "\r");
    assert_int_equal(app->session->game->setup.deal.sheep.level, 13);
    close_app(app);
}

TEST(a_bad_deal_is_explained_and_can_be_mended_or_cleared)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "A friend's deal");
    type(app, "sheep --level 33\r");
    assert_null(app->session->game);
    assert_shows(&app->canvas, "'33'");
    press(app, PRESS_BACKSPACE);
    assert_shows(&app->canvas, "Sheep: Level 3");
    for (int i = 0; i < 300; i++)
        paste(app, " far too long");
    click_on(app, "Tab clear");
    assert_lacks(&app->canvas, "long");
    close_app(app);
}

TEST(a_first_visit_offers_the_language_and_keeps_the_choice)
{
    struct arcade arcade;
    struct app *app = visit_arcade(&arcade, "ann");
    type(app, "An\t");
    assert_shows(&app->canvas, "(*) 中文");
    click_on(app, "English");
    assert_shows(&app->canvas, "Pick a nickname");
    click_on(app, "中文");
    paste(app, "n\n");
    assert_string_equal(arcade.nickname.text, "");
    type(app, "\r");
    assert_string_equal(arcade.nickname.text, "Ann");
    close_app(app);
    language_use(LANGUAGE_ENGLISH);
    app = visit(&arcade);
    assert_shows(&app->canvas, "捉迷藏");
    close_app(app);
}

TEST(the_wheel_stops_at_the_end)
{
    struct app *app = visit(NULL);
    for (int i = 0; i < 5; i++)
        press(app, PRESS_WHEEL_DOWN);
    assert_string_equal(selected_label(app), "More");
    close_app(app);
}

TEST(help_lists_only_the_keys_that_the_game_beneath_allows)
{
    struct app *app = visit(NULL);
    click_on(app, "More");
    click_on(app, "Learn");
    press(app, PRESS_ENTER);
    resize(app, 120, 50);
    press(app, '?');
    assert_shows(&app->canvas, "retry this deal");
    assert_lacks(&app->canvas, "new deal");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_menu_wraps_around_and_has_home_and_end),
        IN_SCRATCH(the_scroll_bar_takes_a_mouse_to_both_ends),
        IN_SCRATCH(a_larger_window_moves_the_selection_off_text),
        IN_SCRATCH(the_logo_grows_with_the_window),
        IN_SCRATCH(a_click_in_the_help_of_a_game_presses_that_key),
        IN_SCRATCH(every_lesson_is_listed_and_leads_to_its_number),
        IN_SCRATCH(a_paste_of_several_lines_waits_for_enter_and_deals_the_friends_game),
        IN_SCRATCH(a_pasted_code_is_named_by_its_title_and_played),
        IN_SCRATCH(each_games_page_deals_each_grade),
        IN_SCRATCH(a_level_is_chosen_on_sheeps_page),
        IN_SCRATCH(a_bad_deal_is_explained_and_can_be_mended_or_cleared),
        IN_SCRATCH(a_first_visit_offers_the_language_and_keeps_the_choice),
        IN_SCRATCH(the_wheel_stops_at_the_end),
        IN_SCRATCH(help_lists_only_the_keys_that_the_game_beneath_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
