#include "engine/file/read.h"
#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/position.h"
#include "unit/test.h"
#include "words/games.h"
#include "words/seek.h"
#include "words/times.h"

#include <string.h>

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
    const struct ending ending = say_ending(game, NULL);
    assert_int_equal(ending.figure_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(ending.figures[i].value, expected[i]);
    game_free(game);
}

/* Of a position of two rows, whose first is hidden. */
static struct phrase last_sentence(const char *position, const char *tinted)
{
    static struct seek_advice advice;
    static const bool no_flags[SEEK_MAX_TILES];
    struct fault fault;
    assert_true(seek_read_position(span_of(position), &advice.sight, &fault));
    advice.hint = seek_hint(&advice.sight, no_flags, 0);
    advice.chain = seek_prove(&advice.sight, advice.hint.tile);
    const struct phrase sentence = say_seek_advice(&advice, advice.chain.count - 1, tinted);
    seek_chain_free(&advice.chain);
    return sentence;
}

TEST(each_kind_of_hint_has_its_sentence)
{
    assert_string_equal(last_sentence("3x1x1\n0HH\n", NULL).text,
                        "The blank at a1 touches no operator, so b1 is safe.");
    assert_string_equal(last_sentence("4x2x2\nHHHH\n11HH\n", "the blue tiles").text,
                        "It is the 1-1 pattern. Because of the 1 at a2, the blue tiles hold at "
                        "least one operator. That is enough for the 1 at b2, so c1 is safe.");
    assert_non_null(
        strstr(last_sentence("4x2x2\nHHHH\n11HH\n", NULL).text, "the tiles a1 and b1 hold"));
    assert_string_equal(
        last_sentence("3x1x1\nH1H\n", NULL).text,
        "Nothing is certain. The safest tile is a1, with a 50.0% chance of an operator.");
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
