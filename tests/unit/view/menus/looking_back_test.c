/* What the menus show of games that have been played: dailies, records and the album. */
#include "engine/seek/rules/cast.h"
#include "unit/view/menus/browsing.h"
#include "view/game_view.h"
#include "view/menus/chart.h"
#include "words/times.h"

TEST(each_daily_is_one_key_from_todays_page)
{
    struct app *app = visit(NULL);
    click_on(app, "Today");
    for (int daily = 0; daily < DAILIES; daily++) {
        press(app, (uint32_t)('1' + daily));
        const struct deal *deal = &app->session->game->setup.deal;
        assert_ptr_equal(category_of(deal), category_of_daily((enum daily)daily));
        assert_int_equal(deal->seed, TODAY);
        type(app, " q");
        click_on(app, "Today");
        assert_shows(&app->canvas, "in progress");
    }
    close_app(app);
}

TEST(the_title_shows_the_result_and_the_streak_until_they_lapse)
{
    struct app *app = visit(NULL);
    for (int day = TODAY; day < TODAY + 2; day++) {
        set_clock(app, day, NOON);
        finish_seek(app, deal_of_day(DAILY_SEEK, (uint64_t)day), true);
    }
    assert_shows(&app->canvas, "1/3");
    type(app, "j\rj");
    assert_shows(&app->canvas, "won in ");
    assert_shows(&app->canvas, "2 days in a row");
    set_clock(app, TODAY + 2, 0);
    assert_lacks(&app->canvas, "won in ");
    assert_shows(&app->canvas, "2 days in a row");
    set_clock(app, TODAY + 3, 0);
    assert_lacks(&app->canvas, "in a row");
    close_app(app);
}

TEST(the_title_counts_down_and_wakes_once_a_minute)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_day(DAILY_SEEK, TODAY), true);
    set_clock(app, TODAY + 1, 0);
    set_clock(app, TODAY, NOON);
    type(app, "j\rj");
    assert_shows(&app->canvas, "12 h 0 min");
    assert_int_equal(app_activity(app).change_at - app->session->player->now.ms, 60000);
    set_clock(app, TODAY, SECONDS_A_DAY - 20);
    assert_shows(&app->canvas, "0 h 1 min");
    assert_int_equal(app_activity(app).change_at - app->session->player->now.ms, 20000);
    type(app, "q");
    click_on(app, "More");
    click_on(app, "Settings");
    assert_int_equal(app_activity(app).change_at, NEVER);
    close_app(app);
}

TEST(the_calendar_shows_past_days_and_plays_them_but_no_later_one)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_day(DAILY_SEEK, TODAY - 7), true);
    click_on(app, "Today");
    click_on(app, "Calendar");
    type(app, "\tlj]");
    assert_shows(&app->canvas, "2026-12-25: not begun");
    click_on(app, "26  ");
    assert_null(app->session->game);
    type(app, "k");
    assert_shows(&app->canvas, "2026-12-18: won in");
    type(app, "\t");
    assert_shows(&app->canvas, "2026-12-18: not begun");
    type(app, "\t\t[");
    click_on(app, "30");
    assert_true(app->session->game->setup.deal.mode == MODE_DAILY);
    assert_string_equal(say_date(app->session->game->setup.deal.seed).text, "2026-11-30");
    close_app(app);
}

TEST(a_win_adds_an_operator_to_the_album)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_preset(GAME_SEEK, 1), true);
    click_on(app, "More");
    assert_shows(&app->canvas, "1/18");
    click_on(app, "Album");
    for (int i = 0; i < SEEK_CAST_SIZE; i++) {
        const struct seek_operator *member = &seek_operators[i];
        const bool found = history_has_found(&app->session->player->history, member->face);
        click_target(app, i);
        assert_shows(&app->canvas, found ? member->job : "Still hiding");
        assert_int_equal(picture_find(&app->canvas, member->name).x >= 0, found);
    }
    close_app(app);
}

TEST(records_show_recent_form_and_the_best_game)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_preset(GAME_SEEK, 1), true);
    finish_seek(app, deal_of_preset(GAME_SEEK, 1), false);
    const struct phrase best = say_time(app->session->player->history.finishes[0].time_ms);
    click_on(app, "More");
    click_on(app, "Records");
    assert_shows(&app->canvas, "1/2");
    assert_shows(&app->canvas, best.text);
    click_on(app, "Beginner");
    assert_shows(&app->canvas, "+  x");
    assert_shows(&app->canvas, "Best 3BV/s");
    click_on(app, "Watch the best game");
    assert_shows(&app->canvas, "Replay");
    close_app(app);
}

/* A move is spoilt, which only playing the game through would show. */
TEST(replays_are_listed_without_being_played_through)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_preset(GAME_SEEK, 1), true);
    struct archive archive = archive_list(app->session->player->games.text);
    const struct path path = archive_file(app->session->player->games.text, &archive.games[0]);
    archive_free(&archive);
    struct buffer text = {0};
    assert_true(disk_read(path.text, 1 << 16, &text));
    strstr(text.text, "\nturn ")[1] = 'b';
    assert_true(save_write_text(path.text, buffer_span(&text)));
    buffer_free(&text);
    click_on(app, "More");
    click_on(app, "Replays");
    click_on(app, "Hide and Seek: Beginner");
    assert_shows(&app->canvas, "missing or damaged");
    close_app(app);
}

/* Loses today's Sheep after clearing so many cards, and opens its leaderboard. */
static struct app *lose_daily(struct arcade *arcade, int cleared)
{
    struct app *app = visit_arcade(arcade, "ann");
    type(app, "Ann\r");
    struct session *session = app->session;
    assert_int_equal(start_deal(session, deal_of_day(DAILY_SHEEP, TODAY)), ACCEPTED);
    const struct setup *setup = &session->game->setup;
    for (int i = 0; game_progress(session->game).done < cleared; i++)
        session_move(session,
                     (struct move){.kind = MOVE_TAKE, .target = setup->sheep.solution.cards[i]});
    for (int card = 0; game_state(session->game) == STATE_PLAYING;
         card = (card + 1) % setup_target_count(setup)) {
        session->player->now.seconds++;
        session_move(session, (struct move){.kind = MOVE_TAKE, .target = card});
    }
    results_store_now(session->player);
    click_on(app, "Friends");
    click_on(app, "Leaderboards");
    if (cleared > 0)
        click_on(app, "Sheep: Daily");
    return app;
}

TEST(the_daily_board_of_sheep_shows_how_far_a_loser_got)
{
    struct arcade arcade;
    struct app *app = lose_daily(&arcade, 3);
    const struct game *game = app->session->game;
    assert_shows(&app->canvas, "1   Ann");
    assert_shows(&app->canvas,
                 phrase(" %d/%d", game_progress(game).done, game_progress(game).total).text);
    close_app(app);
}

TEST(a_daily_lost_with_nothing_cleared_is_not_ranked)
{
    struct arcade arcade;
    struct app *app = lose_daily(&arcade, 0);
    assert_int_equal(game_progress(app->session->game).done, 0);
    assert_lacks(&app->canvas, "Sheep: Daily");
    close_app(app);
}

TEST(a_better_game_has_a_taller_bar)
{
    static const struct finish fast = {.won = true, .time_ms = 9999, .progress = {80, 80}};
    static const struct finish slow = {.won = true, .time_ms = 19999, .progress = {80, 80}};
    static const struct finish early = {.time_ms = 10, .progress = {20, 80}};
    static const struct finish late = {.time_ms = 10, .progress = {79, 80}};
    const struct recent_results form = {{&fast, &slow, &early, &late}, .recent_count = 4};
    const struct look look = {.boxes = true};
    struct canvas canvas = {0};
    canvas_resize(&canvas, 4, 2);
    canvas_clear(&canvas, look_style(&look, ROLE_PAGE));
    const struct painter painter = {.canvas = &canvas, .look = &look};
    draw_chart(painter, canvas_area(&canvas), &form, MEASURE_SPEED);
    assert_string_equal(picture_row(&canvas, 0), "█▄  ");
    draw_chart(painter, canvas_area(&canvas), &form, MEASURE_PROGRESS);
    assert_string_equal(picture_row(&canvas, 0), "██▂▇");
    assert_string_equal(picture_row(&canvas, 1), "++xx");
    canvas_free(&canvas);
}

TEST(a_finished_daily_opens_on_its_result_to_share_replay_or_retry)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_day(DAILY_SEEK, TODAY), true);
    click_on(app, "Today");
    type(app, "2");
    assert_shows(&app->canvas, "You win!");
    type(app, "c");
    assert_shows(&app->canvas, "with no help");
    type(app, "q ");
    assert_shows(&app->canvas, "Replay 0/");
    type(app, "q2r");
    assert_int_equal(app->session->game->setup.deal.origin, ORIGIN_RETRY);
    close_app(app);
}

TEST(replays_and_records_list_only_what_has_been_played)
{
    struct app *app = visit(NULL);
    finish_seek(app, deal_of_preset(GAME_SEEK, 1), true);
    click_on(app, "Today");
    type(app, "3q");
    click_on(app, "More");
    click_on(app, "Records");
    assert_shows(&app->canvas, "Beginner");
    assert_lacks(&app->canvas, "Expert");
    assert_lacks(&app->canvas, "Sheep");
    type(app, "q");
    click_on(app, "Replays");
    assert_shows(&app->canvas, "Beginner");
    assert_lacks(&app->canvas, "Sheep");
    close_app(app);
}

TEST(the_title_starts_a_newcomer_on_the_journey_and_has_six_rows_with_a_game_in_progress)
{
    struct app *app = visit(NULL);
    assert_int_equal(menu_of(app)->count, 5);
    type(app, "\r\r");
    assert_ptr_equal(category_of(&app->session->game->setup.deal), category_of_stop(0));
    type(app, "qq");
    assert_int_equal(menu_of(app)->count, 6);
    assert_string_equal(selected_label(app), "Continue");
    click_on(app, "More");
    click_on(app, "Learn");
    type(app, "\rf");
    const struct game_view *view = top_state(app);
    assert_int_equal(view->session->game->move_count, 1);
    assert_lacks(&app->canvas, "1-9");
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_daily_is_one_key_from_todays_page),
        IN_SCRATCH(the_title_shows_the_result_and_the_streak_until_they_lapse),
        IN_SCRATCH(the_title_counts_down_and_wakes_once_a_minute),
        IN_SCRATCH(the_calendar_shows_past_days_and_plays_them_but_no_later_one),
        IN_SCRATCH(a_win_adds_an_operator_to_the_album),
        IN_SCRATCH(records_show_recent_form_and_the_best_game),
        IN_SCRATCH(replays_are_listed_without_being_played_through),
        IN_SCRATCH(the_daily_board_of_sheep_shows_how_far_a_loser_got),
        IN_SCRATCH(a_daily_lost_with_nothing_cleared_is_not_ranked),
        IN_SCRATCH(a_better_game_has_a_taller_bar),
        IN_SCRATCH(a_finished_daily_opens_on_its_result_to_share_replay_or_retry),
        IN_SCRATCH(replays_and_records_list_only_what_has_been_played),
        IN_SCRATCH(
            the_title_starts_a_newcomer_on_the_journey_and_has_six_rows_with_a_game_in_progress),
        IN_SCRATCH(
            the_title_starts_a_newcomer_on_the_journey_and_has_six_rows_with_a_game_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
