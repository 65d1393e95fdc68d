#include "store/results.h"

#include "unit/engine/games.h"

#define TRIPLE "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 0\ncard 8 0 0\n"
#define WIN "take 1\ntake 2\ntake 3 "
#define FRESH_WIN TRIPLE "level 2\norigin fresh\n" WIN
#define FRESH_LOSS "peekabaa 1\ngame sheep\ncard 0 0 0\nlevel 2\norigin fresh\ntake 1\n"

static bool count_game(struct results *results, const char *text, uint64_t id)
{
    struct game *game = game_from(text);
    game->id = id;
    const bool best = results_count(results, game);
    game_free(game);
    return best;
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
    const struct counts expected = {.played = 4,
                                    .won = 3,
                                    .streak = 1,
                                    .longest = 2,
                                    .best_ms = 899,
                                    .cleared = 1,
                                    .last_id = 4};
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
    const struct counts expected = {.apart_played = 4, .apart_won = 4, .cleared = 1, .last_id = 4};
    assert_memory_equal(level_2(&results), &expected, sizeof expected);
}

TEST(no_game_counts_twice)
{
    struct results results = {0};
    count_game(&results, FRESH_LOSS, 1);
    assert_false(count_game(&results, FRESH_WIN, 1));
    assert_false(count_game(&results, FRESH_WIN "\ncounted", 2));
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

TEST(any_win_but_from_a_file_raises_the_level_reached)
{
    struct results results = {0};
    count_game(&results, TRIPLE "level 9\n" WIN, 1);
    assert_int_equal(results_preset_reached(&results, GAME_SHEEP) + 1, 1);
    count_game(&results, FRESH_WIN "\nassisted", 2);
    assert_int_equal(results_preset_reached(&results, GAME_SHEEP) + 1, 3);
    count_game(&results, TRIPLE "level 10\norigin seed\n" WIN, 3);
    assert_int_equal(results_preset_reached(&results, GAME_SHEEP) + 1, 10);
}

TEST(every_count_reads_back)
{
    struct results results;
    struct results again;
    struct buffer text = {0};
    struct fault fault;
    struct random random = random_from(1);
    for (size_t i = 0; i < sizeof results; i++)
        ((unsigned char *)&results)[i] = (unsigned char)random_next(&random);
    results_write(&text, &results);
    assert_true(results_parse(buffer_span(&text), &again, &fault));
    assert_memory_equal(&results, &again, sizeof results);
    buffer_free(&text);
}

TEST(the_first_bad_line_is_named_and_the_good_ones_are_kept)
{
    const struct {
        const char *text;
        int line;
    } cases[] = {{"peekabaa-results 2\nsheep-2 won 5\n", 1},
                 {"peekabaa-results 1\nchess won 1\nsheep-2 won 5\nsheep-3 won\n", 2},
                 {"peekabaa-results 1\nsheep-2 won 5\nsheep-2 won 18446744073709551616\n", 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct results results;
        struct fault fault;
        assert_false(results_parse(span_of(cases[i].text), &results, &fault));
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
    assert_false(results_parse(buffer_span(&text), &results, &fault));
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
        cmocka_unit_test(any_win_but_from_a_file_raises_the_level_reached),
        cmocka_unit_test(every_count_reads_back),
        cmocka_unit_test(the_first_bad_line_is_named_and_the_good_ones_are_kept),
        cmocka_unit_test(a_file_too_long_to_have_been_read_whole_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
