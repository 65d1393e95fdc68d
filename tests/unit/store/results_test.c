#include "store/results.h"

#include "engine/day.h"
#include "unit/engine/games.h"

#include <string.h>

#define TRIPLE "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 0\ncard 8 0 0\n"
#define WIN "take 1\ntake 2\ntake 3 "
#define FRESH_WIN TRIPLE "level 2\norigin fresh\n" WIN
#define FRESH_LOSS "peekabaa 1\ngame sheep\ncard 0 0 0\nlevel 2\norigin fresh\ntake 1\n"

/* Returns whether it has lowered the best time. */
static bool count_game(struct results *results, const char *text, uint64_t id)
{
    struct game *game = game_from(text);
    game->id = id;
    const struct finish finish = finish_of(game, 0);
    const uint64_t before_ms = results->counts[finish.category].best_ms;
    results_count(results, &finish);
    game_free(game);
    return results->counts[finish.category].best_ms != before_ms;
}

static const struct counts *level_2(const struct results *results)
{
    return &results->counts[category_of_preset(GAME_SHEEP, 2 - 1)];
}

TEST(clean_games_make_streaks_and_best_times)
{
    struct results results = {0};
    assert_false(results_has_played(&results, GAME_SHEEP));
    assert_true(count_game(&results, FRESH_WIN "900ms", 1));
    assert_false(count_game(&results, FRESH_WIN "900ms", 2));
    assert_false(count_game(&results, FRESH_LOSS, 3));
    assert_true(count_game(&results, FRESH_WIN "899ms", 4));
    const struct counts expected = {
        .played = 4, .won = 3, .streak = 1, .longest = 2, .best_ms = 899, .last_id = 4};
    assert_memory_equal(level_2(&results), &expected, sizeof expected);
    assert_true(results_has_played(&results, GAME_SHEEP));
    assert_false(results_has_played(&results, GAME_SEEK));
}

TEST(help_retries_seeds_and_files_are_counted_apart)
{
    const char *const texts[] = {FRESH_WIN "\nassisted", TRIPLE "level 2\norigin retry\n" WIN,
                                 TRIPLE "level 2\norigin seed\n" WIN, TRIPLE "level 2\n" WIN};
    struct results results = {0};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_false(count_game(&results, texts[i], (uint64_t)i + 1));
    const struct counts expected = {.apart_played = 4, .apart_won = 4, .last_id = 4};
    assert_memory_equal(level_2(&results), &expected, sizeof expected);
}

TEST(no_game_counts_twice)
{
    struct results results = {0};
    count_game(&results, FRESH_LOSS, 1);
    assert_false(count_game(&results, FRESH_WIN, 1));
    assert_int_equal(level_2(&results)->played, 1);
}

TEST(a_win_after_an_undone_loss_is_a_loss)
{
    struct results results = {0};
    count_game(&results, BOARD "turn d1\nundo\nturn a1\nturn d2\n", 1);
    assert_int_equal(results.counts[CATEGORY_SEEK_OTHER].apart_played, 1);
    assert_int_equal(results.counts[CATEGORY_SEEK_OTHER].apart_won, 0);
}

TEST(custom_and_classic_games_have_no_best_time)
{
    struct results results = {0};
    assert_false(count_game(&results, BOARD "origin fresh\nturn a1\nturn d2 5ms\n", 1));
    assert_false(count_game(&results, TRIPLE "level 2\nclassic\norigin fresh\n" WIN, 2));
    assert_int_equal(results.counts[CATEGORY_SEEK_OTHER].won, 1);
    assert_int_equal(results.counts[CATEGORY_SHEEP_OTHER].won, 1);
}

/* Returns the streak as it then stands. */
static uint64_t end_daily(struct results *results, uint64_t day, uint64_t today, struct finish how)
{
    how.id = results->counts[CATEGORY_SEEK_DAILY].last_id + 1;
    how.category = CATEGORY_SEEK_DAILY;
    how.seed = day;
    how.ended_at = today * SECONDS_A_DAY;
    results_count(results, &how);
    return results_streak(results, CATEGORY_SEEK_DAILY, today);
}

static const struct finish win = {.won = true};

TEST(a_daily_streak_is_of_days_in_a_row_and_lapses)
{
    struct results results = {0};
    for (uint64_t day = 1; day <= 3; day++)
        assert_int_equal(end_daily(&results, 100 + day, 100 + day, win), day);
    assert_int_equal(results_streak(&results, CATEGORY_SEEK_DAILY, 104), 3);
    assert_int_equal(results_streak(&results, CATEGORY_SEEK_DAILY, 105), 0);
    assert_int_equal(end_daily(&results, 135, 135, win), 1);
    assert_int_equal(end_daily(&results, 136, 136, (struct finish){.won = true, .assisted = true}),
                     0);
    assert_int_equal(end_daily(&results, 137, 137, win), 1);
    assert_int_equal(results.counts[CATEGORY_SEEK_DAILY].longest, 3);
}

TEST(other_days_and_second_tries_leave_the_streak_alone)
{
    struct results results = {0};
    end_daily(&results, 100, 101, win);
    results.counts[CATEGORY_SEEK_DAILY].begun_day = 101;
    assert_int_equal(end_daily(&results, 101, 101, win), 2);
    assert_int_equal(end_daily(&results, 101, 101, (struct finish){.origin = ORIGIN_RETRY}), 2);
    assert_int_equal(end_daily(&results, 102, 101, (struct finish){.origin = ORIGIN_SEED}), 2);
    assert_int_equal(end_daily(&results, 90, 101, (struct finish){0}), 2);
}

TEST(a_daily_won_under_a_clock_far_ahead_holds_up_no_later_streak)
{
    struct results results = {0};
    end_daily(&results, 500, 500, win);
    end_daily(&results, 100, 100, win);
    assert_int_equal(end_daily(&results, 101, 101, win), 2);
}

TEST(every_count_reads_back)
{
    struct results results;
    struct results again;
    struct fault fault;
    struct random random = random_from(1);
    for (size_t i = 0; i < sizeof results; i++)
        ((unsigned char *)&results)[i] = (unsigned char)random_next(&random);
    for (int part = 0; part < RESULTS_PARTS; part++) {
        struct buffer text = {0};
        results_write(&text, span_of(""), (enum results_part)part, &results);
        assert_true(results_parse(buffer_span(&text), (enum results_part)part, &again, &fault));
        assert_int_equal(strstr(text.text, "seek-expert-hard") != NULL, part == RESULTS_MORE);
        buffer_free(&text);
    }
    assert_memory_equal(&results, &again, sizeof results);
}

TEST(what_a_later_version_wrote_is_kept)
{
    const struct span old = span_of(
        "peekabaa-results 2\nchess won 1\n# a note\rsheep-2 played 7 mood calm won 5 stars 3\n");
    struct results results = {0};
    struct buffer text = {0};
    struct fault fault;
    assert_true(results_parse(old, RESULTS_FIRST, &results, &fault));
    count_game(&results, FRESH_LOSS, 1);
    results_write(&text, old, RESULTS_FIRST, &results);
    assert_non_null(strstr(text.text, "peekabaa-results 2\n"));
    assert_non_null(strstr(text.text, "\nsheep-2 played 8 won 5 last-id 1 mood calm stars 3\n"));
    assert_non_null(strstr(text.text, "\nchess won 1\n# a note\n"));
    buffer_free(&text);
}

TEST(the_first_bad_line_is_named_and_the_good_counts_are_kept)
{
    const struct {
        const char *text;
        int line;
    } cases[] = {{"peekabaa-result 1\nsheep-2 won 5\n", 1},
                 {"peekabaa-results 1\nrubbish\nsheep-2 won 5\nsheep-3 won\n", 2},
                 {"peekabaa-results 1\n\nsheep-2 played 18446744073709551616 won 5\n", 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct results results;
        struct fault fault;
        assert_false(results_parse(span_of(cases[i].text), RESULTS_FIRST, &results, &fault));
        assert_int_equal(fault.line, cases[i].line);
        assert_int_equal(level_2(&results)->won, 5);
    }
}

TEST(a_file_too_long_to_have_been_read_whole_is_damaged)
{
    struct results results;
    struct buffer text = {0};
    struct fault fault;
    buffer_print(&text, "peekabaa-results 1\n%*s", RESULTS_MAX_BYTES, "");
    assert_false(results_parse(buffer_span(&text), RESULTS_FIRST, &results, &fault));
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clean_games_make_streaks_and_best_times),
        cmocka_unit_test(help_retries_seeds_and_files_are_counted_apart),
        cmocka_unit_test(no_game_counts_twice),
        cmocka_unit_test(a_win_after_an_undone_loss_is_a_loss),
        cmocka_unit_test(custom_and_classic_games_have_no_best_time),
        cmocka_unit_test(a_daily_streak_is_of_days_in_a_row_and_lapses),
        cmocka_unit_test(other_days_and_second_tries_leave_the_streak_alone),
        cmocka_unit_test(a_daily_won_under_a_clock_far_ahead_holds_up_no_later_streak),
        cmocka_unit_test(every_count_reads_back),
        cmocka_unit_test(what_a_later_version_wrote_is_kept),
        cmocka_unit_test(the_first_bad_line_is_named_and_the_good_counts_are_kept),
        cmocka_unit_test(a_file_too_long_to_have_been_read_whole_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
