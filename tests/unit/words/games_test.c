#include "engine/file/read.h"
#include "engine/seek/solving/odds.h"
#include "unit/test.h"
#include "words/games.h"
#include "words/seek.h"
#include "words/times.h"

static struct game *game_of(const char *text)
{
    struct fault fault;
    struct game *game = read_game(span_of(text), &fault);
    assert_non_null(game);
    return game;
}

TEST(times_and_dates)
{
    assert_string_equal(say_clock(67999).text, "1:07");
    assert_string_equal(say_time(3723450).text, "1:02:03.4");
    assert_string_equal(say_date(20812).text, "2026-12-25");
    assert_string_equal(say_date(UINT64_MAX).text, "18446744073709551615");
}

TEST(rounding_never_makes_a_risk_look_certain)
{
    assert_int_equal(seek_percent(0), 0);
    assert_int_equal(seek_percent(1e-9), 1);
    assert_int_equal(seek_percent(0.125), 13);
    assert_int_equal(seek_percent(1 - 1e-9), 99);
    assert_int_equal(seek_percent(1), 100);
}

TEST(a_win_gives_3bv_its_rate_and_the_efficiency)
{
    struct game *game = game_of("peekabaa 1\ngame seek\nsize 5x1\nrow ..*.*\n"
                                "turn a1 0ms\nflag c1 1000ms\nflag c1 2000ms\nturn d1 4000ms\n");
    static const char *const expected[] = {"0:04.0", "2", "2", "0.50", "50%"};
    const struct ending ending = say_ending(game);
    assert_int_equal(ending.figure_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(ending.figures[i].value, expected[i]);
    game_free(game);
}

TEST(each_kind_of_hint_has_its_sentence)
{
    static const struct seek_sight sight = {.grid = {3, 2}, .numbers = {2, 1, 0}};
    static const struct {
        struct seek_hint hint;
        const char *sentence;
    } cases[] = {
        {{SEEK_ONE_NUMBER, 4, false, {0, NO_TILE}, 0},
         "The 2 at a1 already touches two operators, so b2 is safe."},
        {{SEEK_ONE_NUMBER, 4, true, {2, NO_TILE}, 0},
         "The flag at b2 is wrong. The blank at c1 touches no operator, so b2 is safe."},
        {{SEEK_SHARED, 5, false, {0, 1}, 0},
         "To satisfy the 2 at a1, the tiles it shares with the 1 at b1 must hold all that the "
         "latter lacks, so c2 is safe."},
        {{SEEK_BEST_GUESS, 3, false, {NO_TILE, NO_TILE}, 0.25},
         "Nothing is certain. The safest tile is a2, with a 25.0% chance of an operator."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(say_seek_hint(&sight, &cases[i].hint).text, cases[i].sentence);
    assert_string_equal(say_seek_nudge(&sight, &cases[2].hint).text,
                        "A safe tile can be proved. Look at a1 and b1, or ask again.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_and_dates),
        cmocka_unit_test(rounding_never_makes_a_risk_look_certain),
        cmocka_unit_test(a_win_gives_3bv_its_rate_and_the_efficiency),
        cmocka_unit_test(each_kind_of_hint_has_its_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
