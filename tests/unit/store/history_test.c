#include "store/history.h"

#include "text/text.h"
#include "unit/engine/games.h"
#include "unit/store/files.h"

#include <string.h>

static struct history history;
static struct fault fault;

static void open_history(void)
{
    history_free(&history);
    history.folder = folder;
    assert_true(history_read(&history, &fault));
}

static void open_text(const char *text)
{
    put_file("history", text);
    open_history();
}

static const struct tally *tally_of(const char *key)
{
    return history_tally(&history, category_named(span_of(key)));
}

static uint64_t streak_on(uint64_t day)
{
    return history_streak(&history, category_of_daily(DAILY_SEEK), day);
}

static void end_daily(uint64_t day, struct finish how)
{
    how.id = (uint64_t)history.count + 1;
    how.category = category_of_daily(DAILY_SEEK);
    how.seed = day;
    history_add(&history, &how);
}

static const struct finish win = {.won = true};

TEST(a_line_is_added_after_whatever_is_there_and_reads_back)
{
    const struct finish finish = {9,
                                  1000,
                                  category_of_daily(DAILY_SHEEP),
                                  ORIGIN_RETRY,
                                  true,
                                  20812,
                                  true,
                                  true,
                                  4500,
                                  {3, 210},
                                  0,
                                  0x1F411};
    open_text("chess id 1\nseek-expert id 2 mood 7 won 1\nsheep-1 i");
    history_add(&history, &finish);
    assert_true(history_store(&history));
    expect_file("history", "chess id 1\nseek-expert id 2 mood 7 won 1\n"
                           "sheep-daily id 9 ended-at 1000 origin 3 seeded 1 seed 20812 won 1 "
                           "assisted 1 time-ms 4500 done 3 total 210 found 128017\n");
    open_history();
    assert_int_equal(history.count, 2);
    assert_int_equal(history.finishes[1].progress.total, 210);
    assert_true(history_has_found(&history, 0x1F411));
}

TEST(clean_games_make_streaks_and_best_times_and_others_count_apart)
{
    open_text("sheep-2 id 1 won 1 time-ms 900\nsheep-2 id 2 won 1 time-ms 901\nsheep-2 id 3\n"
              "sheep-2 id 4 won 1 time-ms 899\nsheep-2 id 5 won 1 time-ms 1 assisted 1\n"
              "sheep-2 id 6 origin 1\nsheep-2 id 7 won 1 time-ms 1 origin 3\n"
              "sheep-3 id 8 won 1 origin 2\nseek-other id 9 won 1 time-ms 5\n");
    const struct tally expected = {.played = 4,
                                   .won = 3,
                                   .streak = 1,
                                   .longest = 2,
                                   .best_ms = 899,
                                   .practice_played = 3,
                                   .practice_won = 2,
                                   .stars = 3};
    assert_memory_equal(tally_of("sheep-2"), &expected, sizeof expected);
    assert_false(tally_of("sheep-3")->stars);
    assert_int_equal(tally_of("seek-other")->best_ms, 0);
}

TEST(a_win_after_an_undone_loss_is_a_loss)
{
    struct game *game = game_from(BOARD "turn d1\nundo\nturn a1\nturn d2\n");
    assert_int_equal(game_state(game), STATE_WON);
    assert_false(finish_of(game, 0).won);
    game_free(game);
}

TEST(a_game_that_another_window_stores_first_counts_once)
{
    open_history();
    end_daily(100, win);
    end_daily(100, win);
    put_file("history", "seek-daily id 77 seed 100\n");
    assert_true(history_store(&history));
    expect_file("history", "seek-daily id 77 seed 100\n");
    assert_int_equal(tally_of("seek-daily")->played, 1);
}

TEST(a_daily_streak_is_of_days_in_a_row_and_lapses)
{
    open_history();
    for (uint64_t day = 1; day <= 3; day++) {
        end_daily(100 + day, win);
        assert_int_equal(streak_on(100 + day), day);
    }
    end_daily(103, (struct finish){.origin = ORIGIN_RETRY});
    end_daily(90, (struct finish){.origin = ORIGIN_SEED});
    assert_int_equal(streak_on(104), 3);
    assert_int_equal(streak_on(105), 0);
    end_daily(135, win);
    end_daily(136, (struct finish){.won = true, .assisted = true});
    assert_int_equal(streak_on(136), 0);
    end_daily(137, win);
    assert_int_equal(streak_on(137), 1);
    assert_int_equal(history_longest_streak(&history, category_of_daily(DAILY_SEEK)), 3);
}

TEST(a_streak_does_not_depend_on_the_order_in_which_its_days_ended)
{
    static const uint64_t days[] = {500, 101, 102, 103, 105, 104};
    open_history();
    for (int i = 0; i < COUNT_OF(days); i++)
        end_daily(days[i], win);
    assert_int_equal(streak_on(105), 5);
    assert_int_equal(history_longest_streak(&history, category_of_daily(DAILY_SEEK)), 5);
}

TEST(older_totals_become_a_baseline_once_and_prove_the_days_of_their_streak)
{
    put_file("results",
             "peekabaa-results 1\nrubbish\nseek-expert\nsheep-2 played 7 won many last-id 5\n"
             "seek-daily played 3 won 3 streak 3 longest 3 ended-day 100\n");
    put_file("more-results", "peekabaa-results 1\nseek-expert-hard played 2\n");
    open_text("seek-daily id 50 won 1 seed 100\n");
    assert_true(
        history_has(&history, &(struct finish){5, .category = category_of_preset(GAME_SHEEP, 1)}));
    for (uint64_t day = 101; day <= 102; day++) {
        end_daily(day, win);
        assert_true(history_store(&history));
        open_history();
    }
    assert_int_equal(tally_of("seek-daily")->won, 5);
    assert_int_equal(tally_of("sheep-2")->played, 7);
    assert_int_equal(tally_of("seek-expert-hard")->played, 2);
    assert_int_equal(streak_on(102), 5);
    assert_true(history_has_won_day(&history, DAILY_SEEK, 98));
    assert_false(history_has_won_day(&history, DAILY_SEEK, 97));
}

TEST(a_file_in_utf16_is_named_and_never_added_to)
{
    put_file("history", "\xff\xfes");
    history_free(&history);
    history.folder = folder;
    assert_false(history_read(&history, &fault));
    assert_non_null(strstr(fault.cause, "UTF-16"));
    end_daily(100, win);
    assert_false(history_store(&history));
    expect_file("history", "\xff\xfes");

    put_file("history", "sheep-1 id 9\n");
    assert_true(history_store(&history));
    assert_int_equal(history.count, 2);
}

static bool is_eleven(const struct finish *finish, const void *context)
{
    (void)context;
    return finish->id == 11;
}

TEST(trimming_keeps_every_figure_the_album_and_the_dailies)
{
    struct buffer text = {0};
    buffer_print(&text,
                 "seek-expert id 2 found 65\nseek-daily id 3 won 1 seed 9\nopened seek-daily 9\n");
    for (int id = 10; id < 29; id++)
        buffer_print(&text, "sheep-1 id %d won 1 time-ms %d\n", id, id);
    open_text(text.text);
    const struct tally before = *tally_of("sheep-1");
    assert_true(history_trim(&history, 20, is_eleven, NULL));
    open_history();
    assert_int_equal(history.count, 18);
    assert_true(history_find(&history, 2) && history_find(&history, 3) &&
                history_find(&history, 11));
    assert_memory_equal(tally_of("sheep-1"), &before, sizeof before);
    assert_int_equal(streak_on(9), 1);
    buffer_free(&text);
}

TEST(a_cut_anywhere_in_the_baseline_keeps_the_older_totals)
{
    put_file("results", "peekabaa-results 1\nseek-expert played 12 won 10\nsheep-2 played 34\n");
    open_history();
    end_daily(100, win);
    assert_true(history_store(&history));
    const struct path file = in_folder("history");
    struct buffer whole = {0};
    assert_true(disk_read(file.text, 1000, &whole));
    for (size_t cut = 0; cut < whole.length; cut++) {
        assert_true(disk_replace(file.text, (struct span){whole.text, cut}, DISK_QUICK));
        open_history();
        end_daily(100, win);
        assert_true(history_store(&history));
        open_history();
        assert_int_equal(tally_of("seek-expert")->won, 10);
        assert_int_equal(tally_of("sheep-2")->played, 34);
        assert_int_equal(tally_of("seek-daily")->won, 1);
    }
    buffer_free(&whole);
}

TEST(an_unaided_retry_keeps_three_stars_under_an_older_baseline)
{
    put_file("results", "peekabaa-results 1\nsheep-2 apart-played 1 apart-won 1 cleared 1\n");
    open_text("sheep-2 id 1 origin 3 won 1\n");
    assert_int_equal(tally_of("sheep-2")->stars, MOST_STARS);
    assert_int_equal(tally_of("sheep-2")->practice_won, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_line_is_added_after_whatever_is_there_and_reads_back),
        IN_SCRATCH(clean_games_make_streaks_and_best_times_and_others_count_apart),
        IN_SCRATCH(a_win_after_an_undone_loss_is_a_loss),
        IN_SCRATCH(a_game_that_another_window_stores_first_counts_once),
        IN_SCRATCH(a_daily_streak_is_of_days_in_a_row_and_lapses),
        IN_SCRATCH(a_streak_does_not_depend_on_the_order_in_which_its_days_ended),
        IN_SCRATCH(older_totals_become_a_baseline_once_and_prove_the_days_of_their_streak),
        IN_SCRATCH(a_file_in_utf16_is_named_and_never_added_to),
        IN_SCRATCH(trimming_keeps_every_figure_the_album_and_the_dailies),
        IN_SCRATCH(a_cut_anywhere_in_the_baseline_keeps_the_older_totals),
        IN_SCRATCH(an_unaided_retry_keeps_three_stars_under_an_older_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
