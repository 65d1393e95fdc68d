#include "cli/options.h"

#include "unit/test.h"

#define PARSE(...) parse((char *[]){__VA_ARGS__, NULL})

static struct options parse(char *const words[])
{
    int count = 0;
    while (words[count])
        count++;
    struct options options;
    struct fault fault;
    if (!options_parse(&options, count, words, &fault))
        fail_msg("%s", fault.cause);
    return options;
}

TEST(options_stand_anywhere_with_or_without_an_equals_sign)
{
    const struct options options =
        PARSE("--seed=18446744073709551615", "deal", "--level", "7", "sheep", "--count=3");
    assert_int_equal(options.task, TASK_DEAL);
    assert_int_equal(options.deal.kind, GAME_SHEEP);
    assert_int_equal(options.deal.origin, ORIGIN_SEED);
    assert_true(options.deal.seed == UINT64_MAX);
    assert_int_equal(options.deal.sheep.level, 7);
    assert_int_equal(options.count, 3);
}

TEST(two_dashes_end_the_options)
{
    assert_string_equal(PARSE("play", "--", "--help").path, "--help");
}

TEST(a_size_keeps_the_presets_density_unless_told_otherwise)
{
    const struct deal scaled = PARSE("seek", "--size", "20×10", "--start", "T10").deal;
    assert_int_equal(scaled.seek.operators.least, 24);
    assert_int_equal(scaled.seek.operators.most, 36);
    assert_int_equal(scaled.seek.start, 199);
    const struct deal told = PARSE("seek", "--preset", "expert", "--operators", "5").deal;
    assert_int_equal(told.seek.grid.width, 30);
    assert_int_equal(told.seek.operators.most, 5);
}

TEST(only_the_settings_that_were_given_are_chosen)
{
    const struct options options = PARSE("--no-mouse", "--ascii", "--theme", "light");
    struct settings expected = settings_unchosen();
    expected.choices[SETTING_MOUSE] = false;
    expected.choices[SETTING_ASCII] = true;
    expected.choices[SETTING_THEME] = 1;
    assert_int_equal(options.task, TASK_RESUME);
    assert_memory_equal(&options.settings, &expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_stand_anywhere_with_or_without_an_equals_sign),
        cmocka_unit_test(two_dashes_end_the_options),
        cmocka_unit_test(a_size_keeps_the_presets_density_unless_told_otherwise),
        cmocka_unit_test(only_the_settings_that_were_given_are_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
