/* What a finished game leaves behind, and when. */
#include "play/records.h"
#include "store/arcade/leaderboard.h"
#include "unit/play/sitting.h"
#include "unit/store/locks.h"

enum { TODAY = 20812 };

static bool file_has(const char *name, const char *text)
{
    return scratch_has(folder.text, name) && strstr(scratch_read(folder.text, name), text);
}

static void win_sheep(void)
{
    const struct sheep_line line = session.game->guide.dealt;
    for (int i = session.game->move_count; i < line.length; i++)
        play(phrase("take %d", line.cards[i] + 1).text);
}

TEST(housekeeping_follows_the_move_and_then_has_nothing_to_do)
{
    arrive();
    assert_int_equal(pending_due_at(&player.pending), NEVER);
    begin_seek();
    assert_int_equal(pending_due_at(&player.pending), player.now.ms + 3000);
    win();
    assert_int_equal(counts()->won, 1);
    assert_false(scratch_has(folder.text, "peekabaa/history"));
    wait_seconds(0);
    assert_true(file_has("peekabaa/history", "seek-expert id"));
    wait_seconds(3);
    assert_int_equal(pending_due_at(&player.pending), NEVER);
    vanish();
}

TEST(results_wait_for_a_lock_in_order_and_in_silence)
{
    const struct holder holder = hold_lock("peekabaa/history");
    arrive();
    for (int game = 0; game < 3; game++) {
        begin_seek();
        (game == 0 ? lose : win)();
        wait_seconds(1);
    }
    assert_int_equal(counts()->played, 3);
    assert_false(scratch_has(folder.text, "peekabaa/history"));
    release(holder);
    wait_seconds(5);
    assert_true(file_has("peekabaa/history", "won 1"));
    assert_int_equal(count_files("peekabaa/records/seek-expert.replay"), 1);
    come_back();
    assert_int_equal(player.history.count, 3);
    assert_int_equal(records_streak(&player, category_of_preset(GAME_SEEK, 3)), 2);
    vanish();
}

TEST(what_is_still_locked_at_the_end_is_stored_at_the_next_start)
{
    const struct holder holder = hold_lock("peekabaa/history");
    arrive();
    deal(deal_default(GAME_SHEEP));
    win_sheep();
    begin_seek();
    vanish();
    release(holder);
    arrive();
    assert_int_equal(records_level_reached(&player, GAME_SHEEP), 1);
    come_back();
    assert_true(file_has("peekabaa/history", "sheep-1 id"));
    assert_int_equal(pending_due_at(&player.pending), NEVER);
    vanish();
}

TEST(a_setting_waits_for_its_lock)
{
    const struct holder holder = hold_lock("peekabaa/config");
    arrive();
    player_choose(&player, SETTING_THEME, 1);
    wait_seconds(1);
    release(holder);
    assert_false(scratch_has(folder.text, "peekabaa/config"));
    wait_seconds(1);
    assert_true(file_has("peekabaa/config", "theme = light"));
    vanish();
}

TEST(games_that_could_not_be_saved_are_saved_later_in_their_order)
{
    put_file("peekabaa/games", "in the way");
    arrive();
    begin_seek();
    lose();
    begin_seek();
    begin_seek();
    const uint64_t id = session.game->id;
    expect_warning(&player, "not saved");
    assert_int_equal(remove(in_folder("peekabaa/games").text), 0);
    come_back();
    assert_int_equal(count_files("peekabaa/games/*.replay"), 1);
    assert_int_equal(count_files("peekabaa/games/*.save"), 2);
    assert_true(filing_resume(&session) && session.game->id == id);
    assert_int_equal(counts()->played, 1);
    vanish();
}

TEST(each_win_adds_one_who_was_on_the_board_to_the_album)
{
    arrive();
    for (int wins = 0; wins < 3; wins++) {
        start_from_file(&session, game_from(BOARD));
        win();
        uint32_t faces[GAME_MAX_FACES];
        assert_int_equal(game_faces(session.game, faces), 2);
        assert_int_equal(player.awards.found, wins < 2 ? faces[wins] : 0);
        come_back();
        assert_true(history_has_found(&player.history, faces[0]));
    }
    vanish();
}

TEST(a_level_of_logic_has_records_of_its_own)
{
    struct deal easy = deal_default(GAME_SEEK);
    easy.seek.logic = SEEK_LOGIC_EASY;
    arrive();
    assert_false(records_lists(&player, category_of(&easy)));
    deal(easy);
    play("turn e5");
    win();
    come_back();
    assert_true(records_lists(&player, category_of(&easy)));
    assert_true(file_has("peekabaa/history", "seek-secret-easy id"));
    vanish();
}

TEST(a_level_is_cleared_by_any_win_but_from_a_file)
{
    arrive();
    start_from_file(&session, game_from("peekabaa 1\ngame sheep\nlevel 9\ncard 0 0 0\ncard 4 0 0\n"
                                        "card 8 0 0\ntake 1\ntake 2\n"));
    play("take 3");
    assert_int_equal(records_level_reached(&player, GAME_SHEEP), 0);
    deal(deal_of_preset(GAME_SHEEP, 1));
    session_note_help(&session);
    win_sheep();
    assert_int_equal(records_level_reached(&player, GAME_SHEEP), 2);
    vanish();
}

TEST(each_day_has_its_status_and_a_past_day_counts_apart)
{
    arrive();
    deal(deal_of_day(DAILY_SEEK, TODAY - 2));
    win();
    deal(deal_of_day(DAILY_SEEK, TODAY - 1));
    play("flag a1");
    const uint64_t id = session.game->id;
    deal(deal_of_day(DAILY_SEEK, TODAY));
    win();
    deal(deal_of_day(DAILY_SEEK, TODAY - 1));
    assert_int_equal(session.game->id, id);
    come_back();
    struct daily_status days[4];
    daily_statuses(&player, DAILY_SEEK, TODAY - 3, COUNT_OF(days), days);
    assert_int_equal(days[0].state, DAILY_NOT_BEGUN);
    assert_true(days[1].state == DAILY_WON && !days[1].clean);
    assert_int_equal(days[2].state, DAILY_IN_PROGRESS);
    assert_true(days[3].state == DAILY_WON && days[3].clean);
    assert_int_equal(records_streak(&player, category_of_daily(DAILY_SEEK)), 1);
    assert_int_equal(daily_status(&player, DAILY_SHEEP, TODAY).state, DAILY_NOT_BEGUN);
    vanish();
}

TEST(a_daily_that_was_seen_ahead_of_its_day_has_no_first_try)
{
    arrive();
    deal(deal_of_day(DAILY_SEEK, TODAY + 1));
    win();
    wait_seconds(SECONDS_A_DAY);
    deal(daily());
    assert_false(session_is_clean(&session));
    vanish();
}

static struct arcade arcade;

static void visit_at(struct moment now)
{
    arcade = (struct arcade){.folder = folder, .home = in_folder("ann"), .nickname = {"Ann"}};
    arrive_at(&arcade, now);
}

static uint32_t leading_ms(void)
{
    static struct leaderboard board;
    board = leaderboard_read(folder.text, category_of(&session.game->setup.deal), TODAY);
    return board.count > 0 ? board.leaders[0].time_ms : 0;
}

TEST(a_game_faster_than_a_hand_sets_a_record_but_is_not_ranked)
{
    visit_at(christmas);
    deal(deal_default(GAME_SHEEP));
    session_set_in_view(&session, true);
    player.now.ms += 100;
    win_sheep();
    wait_seconds(1);
    assert_non_null(strstr(remarks_text().text, "too fast for the leaderboard"));
    assert_int_equal(leading_ms(), 0);
    vanish();
}

static void check_time_across_visits(struct moment second_visit, uint32_t expected_ms)
{
    visit_at(christmas);
    deal(deal_default(GAME_SHEEP));
    session_set_in_view(&session, true);
    vanish();
    visit_at(second_visit);
    assert_true(filing_resume(&session));
    win_sheep();
    wait_seconds(1);
    assert_int_equal(player.awards.rank, 1);
    assert_int_equal(leading_ms(), expected_ms);
    assert_int_equal(counts()->best_ms, 1);
    vanish();
}

TEST(the_leaderboard_goes_by_real_time_from_the_first_sight)
{
    const uint64_t seconds = christmas.seconds + 22;
    const int64_t after_a_restart_ms = 5;
    check_time_across_visits((struct moment){after_a_restart_ms, seconds}, 23000);
    check_time_across_visits((struct moment){christmas.ms + 22345, seconds}, 22345);
}

TEST(in_an_arcade_a_first_try_is_practice_once_a_retry_has_shown_more)
{
    enum { LOOKED, HINTED, LOST, WAYS };
    for (int way = 0; way < WAYS; way++) {
        visit_at((struct moment){christmas.ms, christmas.seconds + (uint64_t)way * SECONDS_A_DAY});
        deal(daily());
        flag_an_operator();
        const uint64_t id = session.game->id;
        start_retry(&session);
        if (way == HINTED)
            session_note_help(&session);
        if (way == LOST)
            lose();
        deal(daily());
        assert_true(session.game->id == id && !session.game->assisted);
        assert_int_equal(session_is_clean(&session), way == LOOKED);
        vanish();
    }
}

TEST(a_locked_leaderboard_tells_the_rank_now_and_takes_the_entry_later)
{
    const struct holder holder = hold_lock("boards/sheep-1/list");
    visit_at(christmas);
    deal(deal_default(GAME_SHEEP));
    session_set_in_view(&session, true);
    wait_seconds(9);
    win_sheep();
    results_store_now(&player);
    assert_int_equal(player.awards.rank, 1);
    assert_false(scratch_has(folder.text, "ann/history"));
    for (int i = 0; i < 10; i++)
        wait_seconds(1);
    assert_true(file_has("ann/history", "sheep-1 id"));
    assert_int_equal(leading_ms(), 0);
    release(holder);
    wait_seconds(5);
    assert_int_equal(leading_ms(), 9000);
    vanish();
}

TEST(a_lost_daily_of_sheep_is_ranked)
{
    visit_at(christmas);
    put_file("daily/2026-12-25/pile", "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 0\n"
                                      "card 8 0 0\ncard 12 0 1\n");
    deal(deal_of_day(DAILY_SHEEP, TODAY));
    for (int card = 1; card <= 4; card++) {
        wait_seconds(1);
        play(phrase("take %d", card).text);
    }
    wait_seconds(1);
    assert_true(file_has("daily/2026-12-25/sheep-daily/list", "lost 3/4 "));
    vanish();
}

TEST(an_arcade_deals_no_day_ahead_and_todays_by_no_other_name)
{
    visit_at(christmas);
    for (uint64_t day = TODAY - 1; day <= TODAY + 1; day++) {
        struct deal by_seed = deal_default(GAME_SEEK);
        by_seed.origin = ORIGIN_SEED;
        by_seed.seed = random_mix(~day);
        assert_int_equal(start_deal(&session, by_seed),
                         day < TODAY ? ACCEPTED : REFUSED_FUTURE_DAY);
        assert_int_equal(start_deal(&session, deal_of_day(DAILY_SEEK, day)),
                         day <= TODAY ? ACCEPTED : REFUSED_FUTURE_DAY);
    }
    vanish();
}

TEST(form_comes_from_the_clean_games_of_one_category)
{
    put_file("peekabaa/history", "seek-expert id 1 won 1 time-ms 9000 done 90 total 90\n"
                                 "seek-expert id 2 time-ms 10 done 120 total 150\n"
                                 "seek-expert id 3 won 1 time-ms 5 assisted 1\n"
                                 "seek-expert id 4 won 1 time-ms 5 origin 1\n"
                                 "seek-expert-hard id 5 won 1 time-ms 5\n"
                                 "seek-expert id 6 won 1 time-ms 4000 done 80 total 80\n");
    arrive();
    const struct recent_results form = records_form(&player, category_of_preset(GAME_SEEK, 3));
    assert_int_equal(form.recent_count, 3);
    assert_int_equal(form.recent[0]->id, 1);
    assert_int_equal(form.recent[2]->id, 6);
    assert_int_equal(form.median_ms, 6500);
    assert_int_equal((int)form.best_rate, 20);
    assert_int_equal(form.furthest.done, 120);
    assert_int_equal(records_form(&player, category_of_daily(DAILY_SHEEP)).median_ms, 0);
    vanish();
}

TEST(a_daily_begun_before_midnight_and_won_after_the_next_keeps_the_streak)
{
    arrive();
    deal(daily());
    play("flag a1");
    wait_seconds(SECONDS_A_DAY);
    deal(daily());
    win();
    deal(deal_of_day(DAILY_SEEK, TODAY));
    play("flag a1");
    win();
    assert_int_equal(records_streak(&player, category_of_daily(DAILY_SEEK)), 2);
    vanish();
}

TEST(dailies_that_an_old_streak_proves_are_no_practice)
{
    struct daily_status days[4];
    put_file("peekabaa/results", "peekabaa-results 1\nseek-daily won 3 streak 3 ended-day 20811\n");
    arrive();
    daily_statuses(&player, DAILY_SEEK, TODAY - 4, COUNT_OF(days), days);
    assert_int_equal(days[0].state, DAILY_NOT_BEGUN);
    for (int i = 1; i < COUNT_OF(days); i++)
        assert_true(days[i].state == DAILY_WON && days[i].clean);
    vanish();
}

TEST(a_daily_won_after_the_following_day_is_practice)
{
    arrive();
    deal(daily());
    play("flag a1");
    wait_seconds(2 * SECONDS_A_DAY);
    play("flag a1");
    assert_false(session_is_clean(&session));
    win();
    assert_int_equal(counts()->practice_won, 1);
    assert_int_equal(counts()->best_ms, 0);
    assert_false(history_has_won_day(&player.history, DAILY_SEEK, TODAY));
    vanish();
}

TEST(a_win_counts_once_wherever_its_line_is_cut)
{
    arrive();
    begin_seek();
    win();
    const struct category *expert = category_of(&session.game->setup.deal);
    vanish();
    const struct path file = in_folder("peekabaa/history");
    struct buffer whole = {0};
    assert_true(disk_read(file.text, 1000, &whole));
    for (size_t cut = 0; cut < whole.length; cut++) {
        assert_true(disk_replace(file.text, (struct span){whole.text, cut}, DISK_QUICK));
        arrive();
        come_back();
        assert_int_equal(records_tally(&player, expert)->played, 1);
        assert_int_equal(records_tally(&player, expert)->won, 1);
        vanish();
        expect_file("peekabaa/history", whole.text);
    }
    buffer_free(&whole);
}

TEST(a_day_that_was_never_played_is_not_lost_in_a_trimmed_history)
{
    put_file("peekabaa/history", "baseline seek-daily played 9 begun-day 20812 ended-day 20811\n");
    arrive();
    assert_int_equal(daily_status(&player, DAILY_SEEK, TODAY - 1).state, DAILY_NOT_BEGUN);
    vanish();
}

TEST(a_star_won_after_an_undone_loss_is_recovered_from_the_save)
{
    arrive();
    deal(deal_of_journey(GAME_SEEK, 1));
    lose();
    wait_seconds(1);
    const struct path file = in_folder("peekabaa/history");
    struct buffer with_loss = {0};
    assert_true(disk_read(file.text, 1000, &with_loss));
    play("undo");
    win();
    const struct category *hideout = category_of(&session.game->setup.deal);
    vanish();
    put_file("peekabaa/history", with_loss.text);
    arrive();
    assert_int_equal(records_tally(&player, hideout)->stars, 1);
    assert_int_equal(records_tally(&player, hideout)->practice_played, 1);
    vanish();
    buffer_free(&with_loss);
}

TEST(a_lost_hideout_shows_only_the_operator_who_was_turned)
{
    arrive();
    deal(deal_of_journey(GAME_SEEK, 9));
    const struct seek *seek = &session.game->seek;
    for (int tile = 0; seek->flags == 0; tile++)
        if (!seek->board.hides[tile])
            session_move(&session, (struct move){.kind = MOVE_FLAG, .target = tile});
    lose();
    int shown[SIDE_FATAL + 1] = {0};
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        shown[seek_side_of(seek, tile)]++;
    assert_int_equal(shown[SIDE_FATAL], 1);
    assert_int_equal(shown[SIDE_OPERATOR] + shown[SIDE_FOUND] + shown[SIDE_WRONG_FLAG], 0);
    vanish();
}

TEST(a_label_that_a_kill_left_a_move_behind_does_not_shorten_the_real_time)
{
    arrive();
    begin_seek();
    const struct path file = path_add(session.save.stem.text, ".label");
    struct buffer before = {0};
    assert_true(disk_read(file.text, 1000, &before));
    session_set_in_view(&session, true);
    wait_seconds(9);
    flag_an_operator();
    vanish();
    assert_true(disk_overwrite(file.text, buffer_span(&before)));
    arrive();
    assert_true(filing_resume(&session));
    assert_true(session.save.summary.timing.real_ms >= 9000);
    vanish();
    buffer_free(&before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(housekeeping_follows_the_move_and_then_has_nothing_to_do),
        IN_SCRATCH(results_wait_for_a_lock_in_order_and_in_silence),
        IN_SCRATCH(what_is_still_locked_at_the_end_is_stored_at_the_next_start),
        IN_SCRATCH(a_setting_waits_for_its_lock),
        IN_SCRATCH(games_that_could_not_be_saved_are_saved_later_in_their_order),
        IN_SCRATCH(each_win_adds_one_who_was_on_the_board_to_the_album),
        IN_SCRATCH(a_level_of_logic_has_records_of_its_own),
        IN_SCRATCH(a_level_is_cleared_by_any_win_but_from_a_file),
        IN_SCRATCH(each_day_has_its_status_and_a_past_day_counts_apart),
        IN_SCRATCH(a_daily_that_was_seen_ahead_of_its_day_has_no_first_try),
        IN_SCRATCH(a_game_faster_than_a_hand_sets_a_record_but_is_not_ranked),
        IN_SCRATCH(the_leaderboard_goes_by_real_time_from_the_first_sight),
        IN_SCRATCH(in_an_arcade_a_first_try_is_practice_once_a_retry_has_shown_more),
        IN_SCRATCH(a_locked_leaderboard_tells_the_rank_now_and_takes_the_entry_later),
        IN_SCRATCH(a_lost_daily_of_sheep_is_ranked),
        IN_SCRATCH(an_arcade_deals_no_day_ahead_and_todays_by_no_other_name),
        IN_SCRATCH(form_comes_from_the_clean_games_of_one_category),
        IN_SCRATCH(a_daily_begun_before_midnight_and_won_after_the_next_keeps_the_streak),
        IN_SCRATCH(dailies_that_an_old_streak_proves_are_no_practice),
        IN_SCRATCH(a_daily_won_after_the_following_day_is_practice),
        IN_SCRATCH(a_win_counts_once_wherever_its_line_is_cut),
        IN_SCRATCH(a_day_that_was_never_played_is_not_lost_in_a_trimmed_history),
        IN_SCRATCH(a_star_won_after_an_undone_loss_is_recovered_from_the_save),
        IN_SCRATCH(a_lost_hideout_shows_only_the_operator_who_was_turned),
        IN_SCRATCH(a_label_that_a_kill_left_a_move_behind_does_not_shorten_the_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
