#include "text/option.h"

#include "unit/test.h"

static const char *meant_by(const char *typed)
{
    static const char *const words[] = {"seek", "sheep", "shuffle", "no-animation"};
    const char *meant = suggest(span_of(typed), words, COUNT_OF(words));
    return meant ? meant : "nothing";
}

TEST(a_slip_a_swap_or_a_beginning_finds_its_word)
{
    assert_string_equal(meant_by("SEK"), "seek");
    assert_string_equal(meant_by("hseep"), "sheep");
    assert_string_equal(meant_by("shufel"), "shuffle");
    assert_string_equal(meant_by("no-a"), "no-animation");
}

TEST(a_word_that_is_far_from_all_finds_none)
{
    assert_string_equal(meant_by(""), "nothing");
    assert_string_equal(meant_by("sock"), "nothing");
    assert_string_equal(meant_by("no-animation-whatever-anyone-says"), "nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_a_swap_or_a_beginning_finds_its_word),
        cmocka_unit_test(a_word_that_is_far_from_all_finds_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
