#include "engine/seek/solving/position.h"

#include "unit/engine/seek/sketch.h"
#include "unit/test.h"

TEST(the_same_position_can_be_written_many_ways)
{
    const char *const texts[] = {
        "3x2x1\n01H\n01H\n",
        "3X2X1\r\n01f\r\n01?",
        "\xef\xbb\xbf"
        "3\xc3\x97"
        "2\xc3\x97"
        "1\n01I\n01o\n",
        "# a comment\n\n\t3 x 2 x 1 \n\n0\t1 M # another\n01F\t \n\n",
    };
    const struct seek_sight expected = sight_of("01. 01.", 1, 1);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct seek_sight sight;
        struct fault fault;
        assert_true(seek_read_position(span_of(texts[i]), &sight, &fault));
        assert_memory_equal(&sight, &expected, sizeof sight);
    }
}

static void expect_fault(struct span text, int line, const char *cause)
{
    struct seek_sight sight;
    struct fault fault;
    assert_false(seek_read_position(text, &sight, &fault));
    assert_string_equal(fault.cause, cause);
    assert_int_equal(fault.line, line);
}

TEST(a_fault_names_its_line_and_cause)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"\n", 0, "the text is empty"},
        {"\n2x2\n", 2, "expected WIDTHxHEIGHTxOPERATORS, not '2x2'"},
        {"101x2x1", 1, "the width must be from 1 to 100, not '101'"},
        {"2x0x1", 1, "the height must be from 1 to 100, not '0'"},
        {"2x2x5", 1, "the operators must be from 0 to 4, not '5'"},
        {"2x2x\033[m", 1, "the operators must be from 0 to 4, not '?[m'"},
        {"2x2x1\nHH\n", 2, "the text ends before row 2 of 2"},
        {"2x2x1\nHH\nH\n", 3, "the row is 1 wide, but the position is 2 wide"},
        {"2x2x1\n111\nHH\n", 2, "the row is 3 wide, but the position is 2 wide"},
        {"2x1x1\nHH\n\nHH\n", 4, "an extra row: the position is 1 high"},
        {"2x1x1\nH9\n", 2, "tile 2 is not 0 to 8, H, F, I, O, M or ?"},
        {"2x1x1\nH\xc3\xa9\n", 2, "tile 2 is not 0 to 8, H, F, I, O, M or ?"},
        {"\xff\xfe", 1, "the text is UTF-16; save it as UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_fault(span_of(cases[i].text), cases[i].line, cases[i].cause);
}

TEST(a_zero_byte_is_no_tile)
{
    static const char text[] = "2x1x1\nH\0";
    expect_fault((struct span){text, sizeof text - 1}, 2,
                 "tile 2 is not 0 to 8, H, F, I, O, M or ?");
}

TEST(the_largest_position_is_read_and_not_overrun)
{
    enum { HEADING = sizeof "100x100x0\n" - 1, ROW = SEEK_MAX_SIDE + 1 };
    static char text[HEADING + ROW * SEEK_MAX_SIDE + 1] = "100x100x0\n";
    for (int i = 0; i < ROW * SEEK_MAX_SIDE; i++)
        text[HEADING + i] = i % ROW == SEEK_MAX_SIDE ? '\n' : '0';
    struct seek_sight sight;
    struct fault fault;
    assert_true(seek_read_position(span_of(text), &sight, &fault));
    assert_int_equal(sight.numbers[SEEK_MAX_TILES - 1], 0);
    text[sizeof text - 2] = '0';
    expect_fault(span_of(text), 101, "the row is 101 wide, but the position is 100 wide");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_position_can_be_written_many_ways),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
        cmocka_unit_test(a_zero_byte_is_no_tile),
        cmocka_unit_test(the_largest_position_is_read_and_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
