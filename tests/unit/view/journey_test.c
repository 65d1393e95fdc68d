/* The journey on the screen: its map, the way from puzzle to puzzle, and its end. */
#include "engine/seek/rules/cast.h"
#include "play/progress.h"
#include "unit/in_scratch.h"
#include "unit/view/playing.h"
#include "view/farm/map.h"
#include "view/farm/plan.h"
#include "view/mascot.h"
#include "words/journey.h"

static const struct category *stop_in_play(const struct app *app)
{
    return category_of(&app->session->game->setup.deal);
}

static struct app *open_map(void)
{
    struct app *app = open_app_in(folder.text, SETTING_THEME, THEME_DARK);
    click_on(app, "Journey");
    return app;
}

static void win(struct app *app)
{
    const struct game *game = app->session->game;
    for (int tile = 0; game->setup.deal.kind == GAME_SEEK && game_state(game) == STATE_PLAYING;
         tile++)
        if (game->seek.board.hides[tile])
            type(app, phrase("g%sf", seek_tile_name(game->seek.board.grid, tile).text).text);
    for (int taken = 0; game_state(game) == STATE_PLAYING && taken < 60; taken++)
        type(app, "i ");
    assert_int_equal(game_state(game), STATE_WON);
}

static int stop_count(void)
{
    return category_journey_count(GAME_SEEK) + category_journey_count(GAME_SHEEP);
}

TEST(space_leads_through_every_stop_to_the_party_and_each_chapter_has_its_gift)
{
    struct app *app = open_map();
    int gifts = 0;
    FOR_EACH_STOP (stop) {
        if (!app_activity(app).shows_game)
            type(app, " ");
        assert_ptr_equal(stop_in_play(app), stop);
        win(app);
        const bool ends_chapter = app->session->player->awards.chapter;
        const struct phrase gift = say_gift(app->session->player);
        type(app, " ");
        if (ends_chapter) {
            gifts++;
            assert_false(app_activity(app).shows_game);
            assert_shows(&app->canvas, phrase("%.30s", gift.text).text);
            type(app, " ");
        }
    }
    assert_int_equal(gifts, journey_chapter_count());
    assert_int_equal(journey_progress(app->session->player, WHOLE_JOURNEY).stars,
                     category_journey_count(GAME_SEEK) * 3 +
                         category_journey_count(GAME_SHEEP) * 2);
    assert_shows(&app->canvas, "The harvest party");
    app->abilities.palette = PALETTE_NONE;
    wait_ms(app, 0);
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        assert_shows(&app->canvas, text_of_character(seek_operators[i].face).text);
    type(app, "c");
    assert_shows(&app->canvas, phrase("Solved %d of %d", stop_count(), stop_count()).text);
    close_app(app);
}

TEST(n_never_leaves_the_journey_and_a_puzzle_that_is_left_waits)
{
    struct app *app = open_map();
    type(app, "l \t ");
    assert_int_equal(app->session->game->move_count, 1);
    for (int i = 2; i <= stop_count(); i++) {
        type(app, "n");
        assert_int_equal(category_stop(stop_in_play(app)), i % stop_count());
    }
    type(app, "ql ");
    assert_int_equal(app->session->game->move_count, 1);
    close_app(app);
}

TEST(every_stop_can_be_reached_and_clicked_at_every_size)
{
    static const struct point sizes[] = {{32, 10}, {45, 30}, {80, 24}, {120, 36}, {200, 60}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct app *app = open_map();
        resize(app, sizes[i].x, sizes[i].y);
        FOR_EACH_STOP (stop) {
            const struct command command =
                canvas_command_at(&app->canvas, app->canvas.focus.x, app->canvas.focus.y);
            assert_int_equal(command.action, ACTION_POINT);
            assert_int_equal(command.value, category_stop(stop));
            assert_no_halves(&app->canvas);
            type(app, "\t");
            wait_ms(app, 1000);
        }
        close_app(app);
    }
}

TEST(the_plan_has_each_stop_in_its_chapter_and_every_picture_exists)
{
    int last_column = -3;
    FOR_EACH_STOP (stop) {
        const struct point place = plan_place_of(stop);
        assert_true(place.x >= last_column + 3);
        assert_in_range(place.y, 4, 8);
        assert_int_equal(plan_chapter_at(place.x), stop->puzzle->chapter);
        assert_true(prize_of(stop).sprite.width > 0);
        last_column = place.x;
    }
    for (struct point place = {0, 0}; place.x < plan_width(); place.x++)
        for (place.y = 0; place.y < PLAN_ROWS; place.y++)
            if (plan_scenery_at(place))
                assert_true(farm_art_find(plan_scenery_at(place)->picture).width > 0);
    for (int chapter = 0; chapter < journey_chapter_count(); chapter++)
        assert_true(gift_of(chapter).width > 0 &&
                    farm_art_find(phrase("typed-gift-%d", chapter + 1).text).width > 0);
}

static int selected_stop(const struct app *app)
{
    return canvas_command_at(&app->canvas, app->canvas.focus.x, app->canvas.focus.y).value;
}

static int stop_after_key(struct app *app, uint32_t key)
{
    press(app, key);
    wait_ms(app, 1000);
    return selected_stop(app);
}

TEST(arrows_go_the_way_they_point_and_the_wheel_follows_the_path)
{
    struct app *app = open_map();
    assert_int_equal(stop_after_key(app, PRESS_LEFT), 0);
    assert_int_equal(stop_after_key(app, PRESS_DOWN), 0);
    const int lowest_row = app->canvas.focus.y;
    assert_int_equal(stop_after_key(app, PRESS_RIGHT), 1);
    assert_int_equal(stop_after_key(app, PRESS_UP), 2);
    assert_true(app->canvas.focus.y < lowest_row);
    assert_int_equal(stop_after_key(app, PRESS_DOWN), 1);
    assert_int_equal(stop_after_key(app, PRESS_WHEEL_DOWN), 2);
    assert_int_equal(stop_after_key(app, PRESS_END), 5);
    assert_int_equal(stop_after_key(app, PRESS_END), 13);
    assert_int_equal(stop_after_key(app, PRESS_HOME), 6);
    click_at(app, find_command(app, (struct command){ACTION_HOME, 1}));
    wait_ms(app, 1000);
    assert_int_equal(selected_stop(app), 0);
    assert_int_equal(stop_after_key(app, PRESS_PAGE_DOWN), 5);
    assert_int_equal(stop_after_key(app, PRESS_LEFT), 4);
    assert_int_equal(stop_after_key(app, PRESS_PAGE_UP), 0);
    close_app(app);
}

TEST(a_begun_stop_has_a_flag)
{
    struct app *app = open_map();
    app->abilities.palette = PALETTE_NONE;
    wait_ms(app, 0);
    assert_lacks(&app->canvas, "|>");
    type(app, "l \t q");
    assert_shows(&app->canvas, "|>");
    close_app(app);
}

TEST(leaving_a_chapter_shows_its_scene_at_every_size_and_then_the_next_stop)
{
    static const struct point sizes[] = {{32, 10}, {45, 30}, {200, 60}, {120, 36}, {80, 24}};
    struct app *app = open_map();
    for (int stop = 0; stop < 5; stop++)
        history_add_cleared(&app->session->player->history, category_of_stop(stop), 1);
    play_deal(app, category_deal(category_of_stop(5)));
    win(app);
    type(app, "q");
    player_override(app->session->player, SETTING_ANIMATION, true);
    assert_true(app_activity(app).animating);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        resize(app, sizes[i].x, sizes[i].y);
        assert_shows(&app->canvas, "scarf");
        assert_no_halves(&app->canvas);
    }
    player_override(app->session->player, SETTING_ANIMATION, false);
    assert_false(app_activity(app).animating);
    type(app, " ");
    assert_int_equal(selected_stop(app), 6);
    close_app(app);
}

TEST(a_lesson_is_offered_until_it_is_finished_and_leads_back_to_the_map)
{
    struct app *app = open_map();
    type(app, "\t\t");
    click_on(app, "i lesson: The 1-1 pattern");
    for (int i = 0; i < 200 && picture_find(&app->canvas, "Well done").x < 0; i++)
        type(app, "iii ");
    type(app, " ");
    assert_shows(&app->canvas, "Dumpling is steaming");
    assert_lacks(&app->canvas, "lesson");
    close_app(app);
}

TEST(pointing_at_a_count_lights_its_tiles_and_one_that_is_met_goes_quiet)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(
        app,
        "peekabaa 3\ngame seek\nsize 3x3\nrow *..\nrow ...\nrow ..*\ncount row 1\npatch c2 c3\n");
    const struct look look = app_look(app);
    const struct point count = find_command(app, (struct command){ACTION_INSPECT, -1});
    const struct point tile = find_command(app, (struct command){ACTION_POINT, 2});
    click_at(app, count);
    assert_shows(&app->canvas, "Operators in row 1: 1");
    assert_int_equal(canvas_cell(&app->canvas, tile.x, tile.y)->style.paper,
                     look_style(&look, ROLE_LIT).paper);
    type(app, "ga1f");
    assert_int_equal(canvas_cell(&app->canvas, count.x, count.y)->style.paper,
                     look_style(&look, ROLE_FELT).paper);
    type(app, "gc2x");
    assert_shows(&app->canvas, "Operators in patch P: 1");
    close_app(app);
}

TEST(a_sleeper_shows_how_many_triples_it_waits_for)
{
    struct app *app = open_app(SETTING_THEME, THEME_DARK);
    play_file(app, "peekabaa 3\ngame sheep\nslot 4\ncard 0 0 1\ncard 4 0 1\ncard 8 0 1\ncard 12 0 "
                   "2\ncard 16 0 3\nasleep 4 2\n");
    assert_shows(&app->canvas, "z2");
    for (int card = 0; card < 3; card++)
        click_at(app, find_command(app, (struct command){ACTION_POINT, card}));
    assert_shows(&app->canvas, "z1");
    close_app(app);
}

TEST(the_story_of_a_pen_fits_the_row_above_its_cards)
{
    FOR_EACH_CATEGORY (category)
        if (category->puzzle && category->kind == GAME_SHEEP)
            assert_int_equal(text_wrapped_rows(category->puzzle->story, STANDARD_WIDTH - 2), 1);
}

TEST(a_lost_hideout_offers_another_try_before_the_next_puzzle)
{
    struct app *app = open_map();
    type(app, " ga2 ");
    wait_ms(app, 5000);
    assert_int_equal(game_state(app->session->game), STATE_LOST);
    assert_shows(&app->canvas, "r retry");
    assert_lacks(&app->canvas, "next puzzle");
    close_app(app);
}

TEST(help_from_the_map_tells_of_the_journey_first)
{
    struct app *app = open_map();
    type(app, "?");
    assert_shows(&app->canvas, "A bush is a hideout");
    assert_lacks(&app->canvas, "undo, redo");
    type(app, "\t");
    assert_shows(&app->canvas, "How to play Hide and Seek");
    type(app, "qq?");
    assert_lacks(&app->canvas, "A bush is a hideout");
    press(app, 'q');
    play_deal(app, deal_of_journey(GAME_SHEEP, 5));
    assert_shows(&app->canvas, "10 The Duck Pond");
    assert_shows(&app->canvas, "The ducks have");
    assert_lacks(&app->canvas, "Work round");
    type(app, "i");
    assert_shows(&app->canvas, "Work round");
    type(app, "?");
    assert_shows(&app->canvas, "The ducks have gone visiting");
    close_app(app);
}

TEST(one_key_deals_a_fresh_puzzle_with_the_ideas_of_a_stop)
{
    struct app *app = open_map();
    play_deal(app, category_deal(category_of_stop(6)));
    win(app);
    assert_shows(&app->canvas, "a another like this");
    type(app, "a");
    const struct deal *deal = &app->session->game->setup.deal;
    assert_int_equal(deal->journey_number, 0);
    assert_int_equal(deal->recipe.grade, GRADE_EASY);
    assert_true(deal->recipe.ideas & IDEA_SHY);
    close_app(app);
}

TEST(a_count_is_turned_by_a_click_or_by_space_while_it_is_lit)
{
    struct app *app = open_map();
    play_deal(app, deal_of_journey(GAME_SEEK, 19));
    const struct seek *seek = &app->session->game->seek;
    type(app, " ");
    assert_int_equal(seek->state, STATE_PLAYING);
    type(app, "f ");
    assert_int_equal(seek->marks[3], SEEK_TURNED);
    assert_shows(&app->canvas, "Your turn!");
    type(app, "ge5f");
    assert_int_equal(app->session->game->move_count, 3);
    type(app, "uuge1");
    click_at(app, find_command(app, (struct command){ACTION_INSPECT, -3}));
    assert_int_equal(seek->marks[3], SEEK_TURNED);
    close_app(app);
}

TEST(a_fresh_puzzle_with_a_new_idea_offers_its_stop)
{
    struct app *app = open_map();
    start_deal(app->session,
               deal_of_recipe(GAME_SHEEP, (struct recipe){GRADE_EASY, true, IDEA_SLEEPERS}));
    reopen(app);
    assert_shows(&app->canvas, "New to sleepers?");
    type(app, "y");
    assert_shows(&app->canvas, "31 Nap Time");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(space_leads_through_every_stop_to_the_party_and_each_chapter_has_its_gift),
        IN_SCRATCH(n_never_leaves_the_journey_and_a_puzzle_that_is_left_waits),
        IN_SCRATCH(every_stop_can_be_reached_and_clicked_at_every_size),
        cmocka_unit_test(the_plan_has_each_stop_in_its_chapter_and_every_picture_exists),
        IN_SCRATCH(arrows_go_the_way_they_point_and_the_wheel_follows_the_path),
        IN_SCRATCH(a_begun_stop_has_a_flag),
        IN_SCRATCH(leaving_a_chapter_shows_its_scene_at_every_size_and_then_the_next_stop),
        IN_SCRATCH(a_lesson_is_offered_until_it_is_finished_and_leads_back_to_the_map),
        cmocka_unit_test(pointing_at_a_count_lights_its_tiles_and_one_that_is_met_goes_quiet),
        cmocka_unit_test(a_sleeper_shows_how_many_triples_it_waits_for),
        cmocka_unit_test(the_story_of_a_pen_fits_the_row_above_its_cards),
        IN_SCRATCH(a_lost_hideout_offers_another_try_before_the_next_puzzle),
        IN_SCRATCH(help_from_the_map_tells_of_the_journey_first),
        IN_SCRATCH(one_key_deals_a_fresh_puzzle_with_the_ideas_of_a_stop),
        IN_SCRATCH(a_count_is_turned_by_a_click_or_by_space_while_it_is_lit),
        IN_SCRATCH(a_fresh_puzzle_with_a_new_idea_offers_its_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
