#include "engine/seek/solving/verdict.h"

#include "engine/seek/dealing/deal.h"
#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static enum seek_verdict verdict(const char *rows, const char *start)
{
    const struct seek_board board = board_of(rows);
    return seek_verdict(&board, tile_at(board.grid, start));
}

/* The start must be a blank. Turning its neighbours at once spares most of the work. */
static enum seek_verdict brute_verdict(const struct seek_board *board, int start)
{
    struct seek_sight sight = unseen(board->grid, 0, SEEK_MAX_TILES);
    const struct seek_neighbours around = seek_neighbours(board->grid, start);
    int left = seek_tile_count(board->grid) - seek_operator_count(board) - 1 - around.count;
    show(&sight, board, start);
    for (int i = 0; i < around.count; i++)
        show(&sight, board, around.tiles[i]);
    for (int before = -1; left != before;) {
        double chances[BRUTE_MAX_TILES];
        before = left;
        brute_odds(&sight, chances);
        for (int tile = 0; tile < seek_tile_count(board->grid); tile++) {
            if (sight.numbers[tile] == SEEK_UNSEEN && chances[tile] == 0) {
                show(&sight, board, tile);
                left--;
            }
        }
    }
    return left == 0 ? SEEK_NO_GUESS : SEEK_NEEDS_A_GUESS;
}

TEST(starting_on_an_operator_is_a_guess)
{
    assert_int_equal(verdict("*..", "a1"), SEEK_NEEDS_A_GUESS);
}

TEST(the_start_may_be_a_number)
{
    assert_int_equal(verdict("*.*", "b1"), SEEK_NO_GUESS);
    assert_int_equal(verdict("*..", "b1"), SEEK_NEEDS_A_GUESS);
}

TEST(a_board_may_have_no_operators)
{
    assert_int_equal(verdict(".", "a1"), SEEK_NO_GUESS);
    assert_int_equal(verdict("... ...", "c2"), SEEK_NO_GUESS);
}

TEST(the_total_is_not_used)
{
    assert_int_equal(verdict("..*.", "a1"), SEEK_NEEDS_A_GUESS);
    assert_int_equal(verdict("..**", "a1"), SEEK_NO_GUESS);
}

TEST(verdicts_agree_with_brute_force_even_beyond_two_numbers)
{
    struct random random = random_from(1);
    int beyond_two_numbers = 0;
    for (int round = 0; round < 1500; round++) {
        const struct seek_board board = random_board(&random, (struct seek_grid){5, 4}, 20);
        if (board.hides[0] || seek_number(&board, 0) != 0)
            continue;
        const enum seek_verdict expected = brute_verdict(&board, 0);
        assert_int_equal(seek_verdict(&board, 0), expected);
        beyond_two_numbers += expected == SEEK_NO_GUESS && !is_fair(&board, 0);
    }
    assert_true(beyond_two_numbers > 0);
}

TEST(a_dealt_board_needs_no_guess)
{
    const struct seek_options options = {.grid = {100, 100}, .operators = {2500, 2500}};
    struct seek_board board;
    assert_int_equal(seek_deal(&options, 1, 0, &board), SEEK_DEALT);
    assert_int_equal(seek_verdict(&board, 0), SEEK_NO_GUESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_on_an_operator_is_a_guess),
        cmocka_unit_test(the_start_may_be_a_number),
        cmocka_unit_test(a_board_may_have_no_operators),
        cmocka_unit_test(the_total_is_not_used),
        cmocka_unit_test(verdicts_agree_with_brute_force_even_beyond_two_numbers),
        cmocka_unit_test(a_dealt_board_needs_no_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
