#include "engine/seek/rules/cast.h"

#include "unit/test.h"

#include <string.h>

static struct seek_cast cast_with_operator_at(int tile)
{
    struct seek_board board = {.grid = {SEEK_MAX_SIDE, SEEK_MAX_SIDE}};
    board.hides[tile] = true;
    return seek_cast(&board);
}

TEST(everyone_appears_once_before_the_cast_repeats)
{
    const struct seek_cast cast = cast_with_operator_at(0);
    for (int nth = 0; nth < SEEK_CAST_SIZE; nth++) {
        const struct seek_operator *member = seek_cast_member(&cast, nth);
        assert_ptr_equal(member, seek_cast_member(&cast, nth + SEEK_CAST_SIZE));
        for (int other = 0; other < nth; other++) {
            assert_int_not_equal(member->face, seek_cast_member(&cast, other)->face);
            assert_string_not_equal(member->name, seek_cast_member(&cast, other)->name);
        }
    }
}

TEST(operators_hide_in_reading_order)
{
    const struct seek_board board = {.grid = {3, 2}, .hides = {[1] = true, [5] = true}};
    const struct seek_cast cast = seek_cast(&board);
    assert_ptr_equal(seek_operator_at(&board, 1), cast.order[0]);
    assert_ptr_equal(seek_operator_at(&board, 5), cast.order[1]);
}

TEST(the_order_goes_by_the_board_and_anyone_can_come_first)
{
    const struct seek_cast known = cast_with_operator_at(0);
    const struct seek_cast again = cast_with_operator_at(0);
    assert_memory_equal(&known, &again, sizeof known);

    int firsts[SEEK_CAST_SIZE] = {0};
    for (int tile = 0; tile < 40 * SEEK_CAST_SIZE; tile++) {
        const struct seek_cast cast = cast_with_operator_at(tile);
        for (int nth = 0; nth < SEEK_CAST_SIZE; nth++)
            firsts[nth] += cast.order[0] == known.order[nth];
    }
    for (int nth = 0; nth < SEEK_CAST_SIZE; nth++)
        assert_in_range(firsts[nth], 20, 60);
}

TEST(the_album_has_a_short_line_for_everyone)
{
    for (int i = 0; i < SEEK_CAST_SIZE; i++) {
        assert_in_range(strlen(seek_operators[i].job), 1, 59);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_appears_once_before_the_cast_repeats),
        cmocka_unit_test(operators_hide_in_reading_order),
        cmocka_unit_test(the_order_goes_by_the_board_and_anyone_can_come_first),
        cmocka_unit_test(the_album_has_a_short_line_for_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
