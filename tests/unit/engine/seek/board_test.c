#include "engine/seek/rules/board.h"

#include "unit/engine/seek/sketch.h"
#include "unit/test.h"

static int least_clicks(const char *rows)
{
    const struct seek_board board = board_of(rows);
    return seek_least_clicks(&board);
}

TEST(a_number_counts_the_eight_neighbours)
{
    const struct seek_board board = board_of("***. *.*. ***.");
    assert_int_equal(seek_operator_count(&board), 8);
    assert_int_equal(seek_number(&board, tile_at(board.grid, "b2")), 8);
    assert_int_equal(seek_number(&board, tile_at(board.grid, "d1")), 2);
    assert_int_equal(seek_number(&board, tile_at(board.grid, "a1")), 2);
}

TEST(an_opening_is_one_click_with_its_border)
{
    assert_int_equal(least_clicks("."), 1);
    assert_int_equal(least_clicks("*.. ... ..."), 1);
    assert_int_equal(least_clicks("..*.."), 2);
}

TEST(blanks_that_meet_at_a_corner_are_one_opening)
{
    assert_int_equal(least_clicks("...* .... .... *..."), 1);
}

TEST(each_number_away_from_an_opening_is_a_click)
{
    assert_int_equal(least_clicks("... .*. ..."), 8);
    assert_int_equal(least_clicks(".*... ....."), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_counts_the_eight_neighbours),
        cmocka_unit_test(an_opening_is_one_click_with_its_border),
        cmocka_unit_test(blanks_that_meet_at_a_corner_are_one_opening),
        cmocka_unit_test(each_number_away_from_an_opening_is_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
