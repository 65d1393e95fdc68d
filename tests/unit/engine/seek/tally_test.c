#include "engine/seek/tally.h"

#include "unit/test.h"

static struct tally power(double base, int exponent)
{
    struct tally result = tally_of(1);
    for (int i = 0; i < exponent; i++)
        result = tally_product(result, tally_of(base));
    return result;
}

TEST(products_outgrow_a_double_and_come_back)
{
    const struct tally one = tally_product(power(2, 10000), power(0.5, 10000));
    assert_true(tally_share(one, tally_of(3)) == 0.25);
}

TEST(sums_are_right_across_every_change_of_scale)
{
    for (int exponent = 0; exponent < 700; exponent++) {
        const struct tally unit = power(2, exponent);
        const struct tally three = tally_sum(unit, power(2, exponent + 1));
        assert_true(tally_share(unit, three) == 0.25);
    }
}

TEST(zero_adds_nothing_whatever_its_scale)
{
    const struct tally tiny = power(0.5, 5000);
    const struct tally zero = tally_product(power(2, 5000), tally_of(0));
    assert_true(tally_share(tally_sum(zero, tiny), tally_sum(tiny, zero)) == 0.5);
}

TEST(only_a_certainty_is_zero_or_one)
{
    const struct tally huge = power(2, 5000);
    assert_true(tally_share(tally_of(1), huge) > 0);
    assert_true(tally_share(huge, tally_of(1)) < 1);
    assert_true(tally_share(tally_of(0), huge) == 0);
    assert_true(tally_share(huge, tally_of(0)) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_outgrow_a_double_and_come_back),
        cmocka_unit_test(sums_are_right_across_every_change_of_scale),
        cmocka_unit_test(zero_adds_nothing_whatever_its_scale),
        cmocka_unit_test(only_a_certainty_is_zero_or_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
