#include "engine/seek/rules/grid.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static const struct seek_grid largest = {SEEK_MAX_SIDE, SEEK_MAX_SIDE};

TEST(neighbours_are_the_tiles_that_touch)
{
    for (int shape = 0; shape < 16; shape++) {
        const struct seek_grid grid = {1 + shape % 4, 1 + shape / 4};
        for (int tile = 0; tile < seek_tile_count(grid); tile++) {
            const struct seek_neighbours around = seek_neighbours(grid, tile);
            int count = 0;
            for (int other = 0; other < seek_tile_count(grid); other++)
                if (touch(grid, tile, other))
                    assert_int_equal(around.tiles[count++], other);
            assert_int_equal(around.count, count);
        }
    }
}

TEST(the_middle_rounds_right_and_down)
{
    assert_int_equal(seek_middle((struct seek_grid){1, 1}), 0);
    assert_int_equal(seek_middle((struct seek_grid){9, 9}), 40);
    assert_int_equal(seek_middle((struct seek_grid){10, 10}), 55);
}

TEST(distance_does_not_wrap_round_an_edge)
{
    const struct seek_grid grid = {4, 5};
    assert_int_equal(seek_distance_squared(grid, 0, 19), 25);
    assert_int_equal(seek_distance_squared(grid, 4, 3), 10);
}

TEST(after_z_comes_aa)
{
    assert_string_equal(seek_tile_name(largest, 0).text, "a1");
    assert_string_equal(seek_tile_name(largest, 25).text, "z1");
    assert_string_equal(seek_tile_name(largest, 126).text, "aa2");
    assert_string_equal(seek_tile_name(largest, SEEK_MAX_TILES - 1).text, "cv100");
}

TEST(every_name_reads_back)
{
    for (int tile = 0; tile < SEEK_MAX_TILES; tile++)
        assert_int_equal(tile_at(largest, seek_tile_name(largest, tile).text), tile);
    assert_int_equal(tile_at(largest, "AA2"), 126);
}

TEST(other_text_names_no_tile)
{
    const char *const texts[] = {"", "a", "1", "a0", "a101", "cw1", "1a", "a1x", "zzzzzzzzzzzz1"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(tile_at(largest, texts[i]), NO_TILE);
}

TEST(sizes_are_read_within_their_limits)
{
    struct seek_grid grid;
    const char *const refused[] = {"", "9", "0x9", "9x101", "9x", "x9", "9x9x9"};
    assert_true(seek_parse_grid(span_of("30X16"), &grid));
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(seek_parse_grid(span_of(refused[i]), &grid));
    assert_true(grid.width == 30 && grid.height == 16);
}

TEST(ranges_read_back_as_written)
{
    struct seek_range range;
    const char *const accepted[] = {"0", "99", "12-18"};
    for (int i = 0; i < COUNT_OF(accepted); i++) {
        assert_true(seek_parse_range(span_of(accepted[i]), &range));
        assert_string_equal(seek_range_name(range).text, accepted[i]);
    }
    const char *const refused[] = {"", "-", "-3", "3-", "5-4", "1-2-3", "10001"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(seek_parse_range(span_of(refused[i]), &range));
    assert_string_equal(seek_range_name(range).text, "12-18");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_are_the_tiles_that_touch),
        cmocka_unit_test(the_middle_rounds_right_and_down),
        cmocka_unit_test(distance_does_not_wrap_round_an_edge),
        cmocka_unit_test(after_z_comes_aa),
        cmocka_unit_test(every_name_reads_back),
        cmocka_unit_test(other_text_names_no_tile),
        cmocka_unit_test(sizes_are_read_within_their_limits),
        cmocka_unit_test(ranges_read_back_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
