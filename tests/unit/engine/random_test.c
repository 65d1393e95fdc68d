#include "engine/random.h"

#include "engine/basics.h"
#include "unit/test.h"

enum { ITEMS = 4, ORDERS = 24, SHUFFLES = 48000 };

/* Chance alone exceeds these once in a thousand seeds. */
static const double limit_for_3_cells = 13.82;
static const double limit_for_24_cells = 49.73;

static double chi_squared(const int *counts, int cells, int draws)
{
    const double expected = (double)draws / cells;
    double sum = 0;
    for (int i = 0; i < cells; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

TEST(seed_0_gives_the_published_splitmix64_sequence)
{
    struct random random = random_from(0);
    assert_true(random_next(&random) == 0xe220a8397b1dcdafU);
    assert_true(random_next(&random) == 0x6e789e6aa1b965f4U);
    assert_true(random_next(&random) == 0x06c45d188009454fU);
}

TEST(draws_and_shuffles_are_pinned)
{
    struct random random = random_from(2026);
    const int draws[] = {865, 644, 207, 117, 75};
    for (int i = 0; i < COUNT_OF(draws); i++)
        assert_int_equal(random_below(&random, 1000), draws[i]);
    char letters[] = "abcdefgh";
    random_shuffle(&random, letters, 8, 1);
    assert_string_equal(letters, "behcagfd");
}

TEST(draws_stay_below_their_bound)
{
    struct random random = random_from(1);
    for (int bound = 1; bound < 1000; bound++)
        assert_in_range(random_below(&random, bound), 0, bound - 1);
    assert_in_range(random_below(&random, INT32_MAX), 0, INT32_MAX - 1);
}

/* 2^32 is 8/3 of this bound, so scaling without rejection gives remainders in the ratio 3:3:2. */
TEST(draws_are_unbiased_where_plain_scaling_is_not)
{
    enum { BOUND = 3 << 29, DRAWS = 30000 };
    struct random random = random_from(1);
    int drawn[3] = {0};
    int scaled[3] = {0};
    for (int i = 0; i < DRAWS; i++) {
        drawn[random_below(&random, BOUND) % 3]++;
        scaled[((random_next(&random) >> 32) * BOUND >> 32) % 3]++;
    }
    assert_true(chi_squared(drawn, 3, DRAWS) < limit_for_3_cells);
    assert_true(chi_squared(scaled, 3, DRAWS) > limit_for_3_cells);
}

/* Each order has its own rank, from 0 to ORDERS - 1. */
static int rank_of(const int items[ITEMS])
{
    int rank = 0;
    for (int i = 0; i < ITEMS; i++) {
        rank *= ITEMS - i;
        for (int later = i + 1; later < ITEMS; later++)
            rank += items[later] < items[i];
    }
    return rank;
}

static double unevenness(void (*shuffle)(struct random *random, int items[ITEMS]))
{
    struct random random = random_from(1);
    int counts[ORDERS] = {0};
    for (int i = 0; i < SHUFFLES; i++) {
        int items[ITEMS] = {0, 1, 2, 3};
        shuffle(&random, items);
        counts[rank_of(items)]++;
    }
    return chi_squared(counts, ORDERS, SHUFFLES);
}

static void shuffle_ours(struct random *random, int items[ITEMS])
{
    random_shuffle(random, items, ITEMS, sizeof *items);
}

/* The usual mistake: each item changes places with any at all. */
static void shuffle_naively(struct random *random, int items[ITEMS])
{
    for (int i = 0; i < ITEMS; i++) {
        const int other = random_below(random, ITEMS);
        const int kept = items[i];
        items[i] = items[other];
        items[other] = kept;
    }
}

TEST(the_shuffle_passes_a_test_that_a_biased_one_fails)
{
    assert_true(unevenness(shuffle_ours) < limit_for_24_cells);
    assert_true(unevenness(shuffle_naively) > limit_for_24_cells);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seed_0_gives_the_published_splitmix64_sequence),
        cmocka_unit_test(draws_and_shuffles_are_pinned),
        cmocka_unit_test(draws_stay_below_their_bound),
        cmocka_unit_test(draws_are_unbiased_where_plain_scaling_is_not),
        cmocka_unit_test(the_shuffle_passes_a_test_that_a_biased_one_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
