#include "engine/seek/solving/bigfloat.h"

#include "unit/test.h"

static struct bigfloat power(double base, int exponent)
{
    struct bigfloat result = bigfloat_of(1);
    for (int i = 0; i < exponent; i++)
        result = bigfloat_product(result, bigfloat_of(base));
    return result;
}

TEST(products_outgrow_a_double_and_come_back)
{
    const struct bigfloat one = bigfloat_product(power(2, 10000), power(0.5, 10000));
    assert_true(bigfloat_fraction(one, bigfloat_of(3)) == 0.25);
}

TEST(sums_are_right_across_every_change_of_scale)
{
    for (int exponent = 0; exponent < 700; exponent++) {
        const struct bigfloat unit = power(2, exponent);
        const struct bigfloat three = bigfloat_sum(unit, power(2, exponent + 1));
        assert_true(bigfloat_fraction(unit, three) == 0.25);
    }
}

TEST(zero_adds_nothing_whatever_its_scale)
{
    const struct bigfloat tiny = power(0.5, 5000);
    const struct bigfloat zero = bigfloat_product(power(2, 5000), bigfloat_of(0));
    assert_true(bigfloat_fraction(bigfloat_sum(zero, tiny), bigfloat_sum(tiny, zero)) == 0.5);
}

TEST(only_a_certainty_is_zero_or_one)
{
    const struct bigfloat huge = power(2, 5000);
    assert_true(bigfloat_fraction(bigfloat_of(1), huge) > 0);
    assert_true(bigfloat_fraction(huge, bigfloat_of(1)) < 1);
    assert_true(bigfloat_fraction(bigfloat_of(0), huge) == 0);
    assert_true(bigfloat_fraction(huge, bigfloat_of(0)) == 1);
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
