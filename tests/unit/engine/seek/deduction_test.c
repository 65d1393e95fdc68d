#include "engine/seek/solving/deduction.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

/* `?` is unknown, `*` is an operator, `s` is safe and `.` is a number. */
static void expect_facts(const char *numbers, const char *facts)
{
    const struct seek_sight sight = sight_of(numbers, 0, 0);
    struct seek_deduction deduction = seek_deduction_of(&sight);
    seek_deduce_all(&deduction);
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++)
        assert_int_equal("?*s."[seek_fact(&deduction, tile)], mark_at(facts, sight.grid, tile));
    seek_deduction_free(&deduction);
}

TEST(one_number_proves_operators_and_safe_tiles)
{
    expect_facts("1?1??", ".*.s?");
    expect_facts("3? ??", ".* **");
}

TEST(two_numbers_prove_what_neither_can)
{
    expect_facts("???? ?21?", "???? ?..?");
    expect_facts("??? 121", "*s* ...");
    expect_facts("???? 11??", "??s? ..s?");
}

TEST(numbers_at_opposite_edges_share_nothing)
{
    expect_facts("????1 2???? ?????", "????. .???? ?????");
}

TEST(steps_prove_nothing_that_brute_force_doubts)
{
    struct random random = random_from(1);
    for (int round = 0; round < 2000; round++) {
        struct seek_sight sight = small_sight(&random);
        sight.operators = (struct seek_range){0, SEEK_MAX_TILES};
        double chances[BRUTE_MAX_TILES];
        assert_true(brute_odds(&sight, chances));
        struct seek_deduction deduction = seek_deduction_of(&sight);
        seek_deduce_all(&deduction);
        for (int tile = 0; tile < seek_tile_count(sight.grid); tile++)
            if (seek_fact(&deduction, tile) != FACT_UNKNOWN)
                assert_true(chances[tile] == (seek_fact(&deduction, tile) == FACT_OPERATOR));
        seek_deduction_free(&deduction);
    }
}

TEST(steps_prove_just_what_pencil_and_paper_can)
{
    struct random random = random_from(2);
    for (int round = 0; round < 1000; round++) {
        const struct seek_grid grid = {1 + round % 12, 1 + round % 7};
        const struct seek_board board = random_board(&random, grid, 25);
        const struct seek_sight sight = glimpse(&random, &board, 50);
        struct pencil pencil = pencil_of(&sight);
        while (pencil_pass(&pencil))
            continue;
        struct seek_deduction deduction = seek_deduction_of(&sight);
        seek_deduce_all(&deduction);
        for (int tile = 0; tile < seek_tile_count(grid); tile++)
            assert_int_equal(seek_fact(&deduction, tile) != FACT_UNKNOWN, pencil.known[tile]);
        seek_deduction_free(&deduction);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_number_proves_operators_and_safe_tiles),
        cmocka_unit_test(two_numbers_prove_what_neither_can),
        cmocka_unit_test(numbers_at_opposite_edges_share_nothing),
        cmocka_unit_test(steps_prove_nothing_that_brute_force_doubts),
        cmocka_unit_test(steps_prove_just_what_pencil_and_paper_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
