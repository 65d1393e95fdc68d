#include "engine/seek/dealing/repair.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static void expect_repaired(const char *rows)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct random random = random_from(seed);
        struct seek_board board = board_of(rows);
        const int operators = seek_operator_count(&board);
        assert_false(is_fair(&board, 0));
        assert_true(seek_repair(&board, 0, 2, &random));
        assert_true(is_fair(&board, 0));
        assert_int_equal(seek_operator_count(&board), operators);
    }
}

TEST(a_fair_board_is_left_alone)
{
    struct random random = random_from(1);
    const struct seek_board fair = board_of("..... ..... ..... ....*");
    struct seek_board board = fair;
    assert_true(seek_repair(&board, 0, 2, &random));
    assert_memory_equal(board.hides, fair.hides, sizeof board.hides);
}

TEST(a_toss_up_is_mended)
{
    expect_repaired("...... ...... ....** ....*. ....** ....*.");
    expect_repaired(".....* ...... ....** ......");
}

TEST(a_wall_is_broken)
{
    expect_repaired("..*... ..*... ***... ......");
    expect_repaired("..*.*..*....");
}

TEST(a_hopeless_board_runs_out_of_budget)
{
    struct random random = random_from(1);
    struct seek_board board = board_of("...*. .....");
    assert_false(seek_repair(&board, 0, 2, &random));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_board_is_left_alone),
        cmocka_unit_test(a_toss_up_is_mended),
        cmocka_unit_test(a_wall_is_broken),
        cmocka_unit_test(a_hopeless_board_runs_out_of_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
