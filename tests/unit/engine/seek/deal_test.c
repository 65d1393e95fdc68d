#include "engine/seek/dealing/deal.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static struct seek_board board;

static struct seek_options custom(int width, int height, int least, int most)
{
    return (struct seek_options){.grid = {width, height}, .operators = {least, most}};
}

static struct seek_options preset(int index)
{
    return (struct seek_options){.grid = seek_presets[index].grid,
                                 .operators = seek_presets[index].operators};
}

static enum seek_dealing deal(struct seek_options options, int seed, int first)
{
    return seek_deal(&options, (uint64_t)seed, first, &board);
}

static void expect_fair(struct seek_options options, int seed, int first)
{
    assert_int_equal(deal(options, seed, first), SEEK_DEALT);
    assert_in_range(seek_operator_count(&board), options.operators.least, options.operators.most);
    assert_true(is_fair(&board, first));
}

/* Chi-squared has a mean of its degrees of freedom, and twice that for its variance. */
static void expect_even(const int *counts, int kinds, int draws)
{
    const double expected = (double)draws / kinds;
    double excess = 1 - kinds;
    for (int i = 0; i < kinds; i++)
        excess += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_true(excess < 0 || excess * excess < 4 * 4 * 2 * (kinds - 1));
}

TEST(presets_are_found_by_size_and_range)
{
    const char *const names[] = {"secret", "beginner", "intermediate", "expert"};
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_options options = preset(i);
        assert_int_equal(seek_find_preset(&options), i);
        assert_string_equal(seek_presets[i].name, names[i]);
    }
    const struct seek_options other = custom(10, 10, 12, 17);
    assert_int_equal(seek_find_preset(&other), NO_PRESET);
}

TEST(presets_are_fair_from_every_tile)
{
    for (int i = 0; i < SEEK_PRESET_COUNT; i++)
        for (int first = 0; first < seek_tile_count(seek_presets[i].grid); first++)
            expect_fair(preset(i), first, first);
}

TEST(a_third_of_the_tiles_can_be_operators)
{
    const struct seek_grid grids[] = {{10, 10}, {30, 16}, {1, 100}, {100, 1},
                                      {2, 99},  {100, 3}, {5, 60}};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        const int tiles = seek_tile_count(grids[i]);
        const struct seek_options options =
            custom(grids[i].width, grids[i].height, tiles / 3, tiles / 3);
        for (int seed = 0; seed < 4; seed++) {
            expect_fair(options, seed, 0);
            expect_fair(options, seed, seek_middle(grids[i]));
            expect_fair(options, seed, tiles - 1);
        }
    }
}

TEST(the_largest_boards_are_fair)
{
    expect_fair(custom(100, 100, 2000, 2000), 1, 5050);
    expect_fair(custom(100, 100, 3333, 3333), 1, 0);
}

static unsigned bits_of_board(void)
{
    unsigned bits = 0;
    for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
        bits |= (unsigned)board.hides[tile] << tile;
    return bits;
}

/* Lists the fair boards of a small grid as sets of bits, and returns how many there are. */
static int list_fair(struct seek_grid grid, int operators, int first, unsigned *fair)
{
    struct seek_board tried = {.grid = grid};
    int count = 0;
    for (unsigned bits = 0; bits < 1U << seek_tile_count(grid); bits++) {
        if (__builtin_popcount(bits) != operators)
            continue;
        for (int tile = 0; tile < seek_tile_count(grid); tile++)
            tried.hides[tile] = bits >> tile & 1;
        if (is_fair(&tried, first))
            fair[count++] = bits;
    }
    return count;
}

TEST(a_small_board_is_refused_only_if_none_is_fair)
{
    const struct seek_grid grids[] = {{1, 1}, {3, 1}, {1, 7}, {2, 2}, {5, 2}, {3, 3}, {4, 3}};
    unsigned fair[500];
    for (int i = 0; i < COUNT_OF(grids); i++) {
        const int tiles = seek_tile_count(grids[i]);
        for (int count = 0; count <= tiles / 3; count++) {
            const struct seek_options options =
                custom(grids[i].width, grids[i].height, count, count);
            for (int first = 0; first <= tiles / 2; first++) {
                if (list_fair(grids[i], count, first, fair) > 0)
                    expect_fair(options, 1, first);
                else
                    assert_int_equal(deal(options, 1, first), SEEK_NO_FAIR_BOARD);
            }
        }
    }
}

TEST(crowded_boards_are_refused_with_the_reason)
{
    assert_int_equal(deal(custom(10, 10, 34, 34), 1, 0), SEEK_TOO_DENSE);
    assert_int_equal(deal(custom(10, 10, 10, 34), 1, 0), SEEK_TOO_DENSE);
    assert_int_equal(deal(custom(10, 10, 10, 100), 1, 0), SEEK_NO_ROOM);
}

/* No number can tell the two rows apart, so only full columns, and even counts, are fair. */
TEST(a_range_falls_back_on_the_counts_that_can_be_dealt)
{
    assert_int_equal(deal(custom(8, 2, 3, 3), 1, 0), SEEK_NO_FAIR_BOARD);
    for (int seed = 0; seed < 8; seed++) {
        expect_fair(custom(8, 2, 3, 5), seed, 0);
        expect_fair(custom(3, 3, 0, 3), seed, 4);
    }
}

TEST(each_count_of_the_secret_is_equally_likely)
{
    enum { DRAWS = 14000 };
    for (int classic = 0; classic <= 1; classic++) {
        struct seek_options options = preset(0);
        int counts[7] = {0};
        options.classic = classic;
        for (int seed = 0; seed < DRAWS; seed++) {
            deal(options, seed, 0);
            counts[seek_operator_count(&board) - options.operators.least]++;
        }
        expect_even(counts, COUNT_OF(counts), DRAWS);
    }
}

/* No preset is small enough to list, but this grid is dealt by the same rejection. */
TEST(each_fair_board_is_equally_likely)
{
    enum { DRAWS = 20000, MOST = 220 };
    const struct seek_options options = custom(4, 4, 3, 3);
    unsigned fair[MOST];
    int counts[MOST + 1] = {0};
    const int kinds = list_fair(options.grid, 3, 0, fair);
    for (int seed = 0; seed < DRAWS; seed++) {
        deal(options, seed, 0);
        const unsigned bits = bits_of_board();
        int kind = 0;
        while (kind < kinds && fair[kind] != bits)
            kind++;
        counts[kind]++;
    }
    assert_int_equal(counts[kinds], 0);
    expect_even(counts, kinds, DRAWS);
}

TEST(classic_operators_fall_anywhere_however_dense)
{
    enum { DRAWS = 9000 };
    const struct seek_options options = {.grid = {3, 3}, .operators = {8, 8}, .classic = true};
    int safe[9] = {0};
    for (int seed = 0; seed < DRAWS; seed++) {
        assert_int_equal(deal(options, seed, NO_TILE), SEEK_DEALT);
        for (int tile = 0; tile < COUNT_OF(safe); tile++)
            safe[tile] += !board.hides[tile];
    }
    expect_even(safe, COUNT_OF(safe), DRAWS);
}

/* Players share seeds, so a change to any of these boards must be deliberate. */
TEST(seeds_keep_their_boards)
{
    static const struct {
        struct seek_options options;
        uint64_t seed;
        int first;
        uint32_t digest;
    } catalogue[] = {
        {{{10, 10}, {12, 18}, false, SEEK_LOGIC_ANY}, 0, 55, 0x5fb1bdfa},
        {{{10, 10}, {12, 18}, true, SEEK_LOGIC_ANY}, 1, 0, 0xf40c9f49},
        {{{9, 9}, {10, 10}, false, SEEK_LOGIC_ANY}, 2, 0, 0x48e815d1},
        {{{16, 16}, {40, 40}, false, SEEK_LOGIC_ANY}, 3, 136, 0xf3e97fd5},
        {{{30, 16}, {99, 99}, false, SEEK_LOGIC_ANY}, UINT64_MAX, 479, 0x7869f50e},
        {{{30, 16}, {160, 160}, false, SEEK_LOGIC_ANY}, 5, 255, 0xaf8b3f50},
        {{{100, 100}, {2000, 2000}, false, SEEK_LOGIC_ANY}, 6, 5050, 0xe1b7ef3c},
    };
    for (int i = 0; i < COUNT_OF(catalogue); i++) {
        seek_deal(&catalogue[i].options, catalogue[i].seed, catalogue[i].first, &board);
        uint64_t digest = 1;
        for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
            digest = random_mix(digest + board.hides[tile]);
        assert_int_equal((uint32_t)digest, catalogue[i].digest);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_are_found_by_size_and_range),
        cmocka_unit_test(presets_are_fair_from_every_tile),
        cmocka_unit_test(a_third_of_the_tiles_can_be_operators),
        cmocka_unit_test(the_largest_boards_are_fair),
        cmocka_unit_test(a_small_board_is_refused_only_if_none_is_fair),
        cmocka_unit_test(crowded_boards_are_refused_with_the_reason),
        cmocka_unit_test(a_range_falls_back_on_the_counts_that_can_be_dealt),
        cmocka_unit_test(each_count_of_the_secret_is_equally_likely),
        cmocka_unit_test(each_fair_board_is_equally_likely),
        cmocka_unit_test(classic_operators_fall_anywhere_however_dense),
        cmocka_unit_test(seeds_keep_their_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
