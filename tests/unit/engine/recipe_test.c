#include "engine/recipe.h"
#include "unit/test.h"

TEST(every_set_of_ideas_is_read_as_it_is_named)
{
    for (unsigned ideas = 0; ideas < 1U << IDEA_COUNT; ideas++) {
        unsigned read;
        assert_true(ideas_parse(span_of(ideas_name(ideas).text), HIDEOUT_IDEAS | PEN_IDEAS, &read));
        assert_int_equal(read, ideas);
    }
}

TEST(ideas_come_in_any_order_and_case)
{
    unsigned read;
    assert_true(ideas_parse(span_of("Lines, SHY"), HIDEOUT_IDEAS, &read));
    assert_int_equal(read, IDEA_SHY | IDEA_LINES);
}

TEST(a_list_with_anything_else_in_it_is_refused)
{
    static const char *const lists[] = {"", "shy,", ",shy", "none,shy", "narrow", "shy lines"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        unsigned read;
        assert_false(ideas_parse(span_of(lists[i]), HIDEOUT_IDEAS, &read));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_of_ideas_is_read_as_it_is_named),
        cmocka_unit_test(ideas_come_in_any_order_and_case),
        cmocka_unit_test(a_list_with_anything_else_in_it_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
