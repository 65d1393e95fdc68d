#include "engine/seek/solving/odds.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static double chances[SEEK_MAX_TILES];

static bool is_close(double a, double b)
{
    return a - b <= 1e-9 * b && b - a <= 1e-9 * b;
}

static enum seek_odds_status solve(const char *rows, int least, int most)
{
    const struct seek_sight sight = sight_of(rows, least, most);
    return seek_odds(&sight, BUDGET_PLAY, chances);
}

static void expect_as_brute_force(const struct seek_sight *sight)
{
    double expected[BRUTE_MAX_TILES];
    const bool possible = brute_odds(sight, expected);
    assert_int_equal(seek_odds(sight, BUDGET_PLAY, chances),
                     possible ? SEEK_SOLVED : SEEK_NO_BOARD_FITS);
    for (int tile = 0; possible && tile < seek_tile_count(sight->grid); tile++) {
        assert_true(is_close(chances[tile], expected[tile]));
        assert_int_equal(chances[tile] == 1, expected[tile] == 1);
    }
}

TEST(odds_agree_with_brute_force_for_a_known_total)
{
    struct random random = random_from(1);
    for (int round = 0; round < 2000; round++) {
        const struct seek_sight sight = small_sight(&random);
        expect_as_brute_force(&sight);
    }
}

TEST(odds_agree_with_brute_force_for_any_range)
{
    struct random random = random_from(2);
    for (int round = 0; round < 2000; round++) {
        struct seek_sight sight = small_sight(&random);
        sight.operators.least = random_below(&random, 6);
        sight.operators.most = sight.operators.least + random_below(&random, 8);
        expect_as_brute_force(&sight);
    }
}

TEST(odds_agree_with_brute_force_for_a_range_on_a_board_with_gaps_and_shy_tiles)
{
    struct random random = random_from(5);
    for (int round = 0; round < 2000; round++) {
        struct seek_sight sight = small_sight(&random);
        for (int tile = 0; tile < seek_tile_count(sight.grid); tile++) {
            if (sight.numbers[tile] != SEEK_UNSEEN && random_below(&random, 3) > 0) {
                sight.numbers[tile] = SEEK_NO_NUMBER;
                sight.gaps += random_below(&random, 4) > 0;
            }
        }
        sight.operators.least = random_below(&random, 4);
        sight.operators.most = sight.operators.least + 1 + random_below(&random, 6);
        expect_as_brute_force(&sight);
    }
}

TEST(odds_agree_with_brute_force_when_a_number_is_false)
{
    struct random random = random_from(3);
    for (int round = 0; round < 3000; round++) {
        struct seek_sight sight = small_sight(&random);
        const int tile = random_below(&random, seek_tile_count(sight.grid));
        sight.numbers[tile] = (int8_t)random_below(&random, 5);
        sight.operators = (struct seek_range){0, SEEK_MAX_TILES};
        expect_as_brute_force(&sight);
    }
}

/* One of the 4 boards with one operator fits, and two of the 6 with two. */
TEST(a_secret_makes_counts_equally_likely_not_boards)
{
    assert_int_equal(solve("1...", 1, 2), SEEK_SOLVED);
    assert_true(chances[0] == 0 && chances[1] == 1);
    assert_true(is_close(chances[2], (1.0 / 6) / (1.0 / 4 + 2.0 / 6)));
}

TEST(impossible_positions_are_named)
{
    assert_int_equal(solve("1", 0, 1), SEEK_NO_BOARD_FITS);
    assert_int_equal(solve("1.0", 0, 3), SEEK_NO_BOARD_FITS);
    assert_int_equal(solve(".1.", 2, 2), SEEK_NO_BOARD_FITS);
    assert_int_equal(solve("...", 4, 9), SEEK_NO_BOARD_FITS);
}

TEST(the_largest_unseen_board_has_even_odds)
{
    const struct seek_sight sight = unseen((struct seek_grid){100, 100}, 1, 4999);
    assert_int_equal(seek_odds(&sight, BUDGET_PLAY, chances), SEEK_SOLVED);
    assert_true(is_close(chances[0], 0.25));
}

TEST(odds_on_the_largest_board_add_up_to_each_number_and_the_total)
{
    struct random random = random_from(4);
    const struct seek_board board = random_board(&random, (struct seek_grid){100, 100}, 20);
    const struct seek_sight sight = glimpse(&random, &board, 12);
    assert_int_equal(seek_odds(&sight, BUDGET_SOLVE, chances), SEEK_SOLVED);
    double total = 0;
    for (int tile = 0; tile < SEEK_MAX_TILES; tile++) {
        const struct seek_neighbours around = seek_neighbours(sight.grid, tile);
        double number = 0;
        for (int i = 0; i < around.count; i++)
            number += chances[around.tiles[i]];
        assert_true(sight.numbers[tile] == SEEK_UNSEEN || is_close(number, sight.numbers[tile]));
        assert_true(chances[tile] != !board.hides[tile]);
        total += chances[tile];
    }
    assert_true(is_close(total, seek_operator_count(&board)));
}

TEST(a_wide_front_is_beyond_the_budget)
{
    const struct seek_sight sight = lattice();
    assert_int_equal(seek_odds(&sight, BUDGET_PLAY, chances), SEEK_TOO_HARD);
}

TEST(solving_may_try_harder_than_play)
{
    struct seek_sight sight = lattice();
    sight.grid.height = 9;
    assert_int_equal(seek_odds(&sight, BUDGET_PLAY, chances), SEEK_TOO_HARD);
    assert_int_equal(seek_odds(&sight, BUDGET_SOLVE, chances), SEEK_SOLVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_agree_with_brute_force_for_a_known_total),
        cmocka_unit_test(odds_agree_with_brute_force_for_any_range),
        cmocka_unit_test(
            odds_agree_with_brute_force_for_a_range_on_a_board_with_gaps_and_shy_tiles),
        cmocka_unit_test(odds_agree_with_brute_force_when_a_number_is_false),
        cmocka_unit_test(a_secret_makes_counts_equally_likely_not_boards),
        cmocka_unit_test(impossible_positions_are_named),
        cmocka_unit_test(the_largest_unseen_board_has_even_odds),
        cmocka_unit_test(odds_on_the_largest_board_add_up_to_each_number_and_the_total),
        cmocka_unit_test(a_wide_front_is_beyond_the_budget),
        cmocka_unit_test(solving_may_try_harder_than_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
