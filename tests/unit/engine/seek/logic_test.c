#include "engine/seek/dealing/logic.h"

#include "engine/seek/dealing/deal.h"
#include "unit/engine/seek/cases.h"
#include "unit/test.h"

static struct seek_board board;

/* How often play was stuck until two numbers, or three, were taken together. */
struct grade {
    bool cleared;
    int pairs, trios;
};

static bool overlap(const struct pencil *pencil, int a, int b)
{
    return a != b && pencil->sight.numbers[b] != SEEK_UNSEEN &&
           seek_distance_squared(board.grid, a, b) <= 8 && region(pencil, a, b, true).count > 0;
}

/* Tries every case of every two or three numbers that overlap. */
static bool mark_groups(struct pencil *pencil, int size)
{
    static struct pencil before;
    const int tiles = seek_tile_count(board.grid);
    bool marked = false;
    before = *pencil;
    for (int a = 0; a < tiles; a++) {
        if (before.sight.numbers[a] == SEEK_UNSEEN || region(&before, a, a, true).count == 0)
            continue;
        for (int b = 0; b < tiles; b++) {
            if (!overlap(&before, a, b))
                continue;
            if (size == 2)
                marked |= mark_cases(&before, (int[]){a, b}, 2, pencil);
            for (int c = b + 1; size == 3 && c < tiles; c++)
                if (overlap(&before, a, c))
                    marked |= mark_cases(&before, (int[]){a, b, c}, 3, pencil);
        }
    }
    return marked;
}

static struct grade grade_by_brute_force(int first)
{
    struct pencil pencil = {.sight = unseen(board.grid, 0, 0)};
    struct grade grade = {0};
    pencil.known[first] = true;
    while (play_single_numbers(&pencil, &board) > 0) {
        if (mark_groups(&pencil, 2))
            grade.pairs++;
        else if (mark_groups(&pencil, 3))
            grade.trios++;
        else
            return grade;
    }
    grade.cleared = true;
    return grade;
}

static void expect_level(struct seek_options options, int seed, int first)
{
    assert_int_equal(seek_deal(&options, (uint64_t)seed, first, &board), SEEK_DEALT);
    assert_in_range(seek_operator_count(&board), options.operators.least, options.operators.most);
    assert_true(!board.hides[first] && seek_number(&board, first) == 0);
    const struct grade grade = grade_by_brute_force(first);
    assert_true(grade.cleared);
    assert_int_equal(grade.pairs > 0, options.logic != SEEK_LOGIC_EASY);
    assert_int_equal(grade.trios > 0, options.logic == SEEK_LOGIC_HARD);
    assert_true(grade.pairs >= 3 || options.logic != SEEK_LOGIC_HARD);
}

static struct seek_options at_level(struct seek_grid grid, struct seek_range operators, int logic)
{
    return (struct seek_options){grid, operators, false, (enum seek_logic)logic};
}

TEST(presets_are_of_their_level_from_any_tile)
{
    for (int i = 0; i < SEEK_PRESET_COUNT; i++) {
        const struct seek_preset *preset = &seek_presets[i];
        for (int logic = SEEK_LOGIC_EASY; logic < SEEK_LOGIC_COUNT; logic++)
            for (int seed = 0; seed < 40; seed++)
                expect_level(at_level(preset->grid, preset->operators, logic), seed,
                             seed * 37 % seek_tile_count(preset->grid));
    }
}

TEST(custom_boards_are_of_their_level)
{
    for (int logic = SEEK_LOGIC_EASY; logic < SEEK_LOGIC_COUNT; logic++) {
        expect_level(at_level((struct seek_grid){6, 6}, (struct seek_range){6, 9}, logic), 1, 0);
        expect_level(at_level((struct seek_grid){30, 16}, (struct seek_range){160, 160}, logic), 1,
                     0);
        expect_level(at_level((struct seek_grid){100, 30}, (struct seek_range){600, 600}, logic), 1,
                     0);
    }
}

TEST(a_level_that_a_board_cannot_have_is_refused)
{
    const struct seek_options refused[] = {
        {{9, 9}, {0, 0}, false, SEEK_LOGIC_MEDIUM},
        {{9, 9}, {1, 1}, false, SEEK_LOGIC_HARD},
        {{20, 1}, {3, 3}, false, SEEK_LOGIC_MEDIUM},
        {{2, 2}, {1, 1}, false, SEEK_LOGIC_EASY},
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(seek_deal(&refused[i], 1, 0, &board), SEEK_NO_SUCH_LOGIC);
}

TEST(a_classic_deal_has_no_level)
{
    static struct seek_board plain;
    struct seek_options options = {.grid = {9, 9}, .operators = {10, 10}, .classic = true};
    seek_deal(&options, 1, 0, &plain);
    options.logic = SEEK_LOGIC_HARD;
    assert_int_equal(seek_deal(&options, 1, 0, &board), SEEK_DEALT);
    assert_memory_equal(&board, &plain, sizeof board);
}

/* Players share seeds, so a change to any of these boards must be deliberate. */
TEST(seeds_keep_their_boards_at_each_level)
{
    static const uint32_t digests[SEEK_LOGIC_COUNT] = {0x4b9d0f5f, 0x14903f2f, 0xb209d3dc,
                                                       0x88ac94fd};
    for (int logic = 0; logic < SEEK_LOGIC_COUNT; logic++) {
        uint64_t digest = 1;
        for (int deal = 0; deal < 5 * SEEK_PRESET_COUNT; deal++) {
            const struct seek_preset *preset = &seek_presets[deal % SEEK_PRESET_COUNT];
            const struct seek_options options = at_level(preset->grid, preset->operators, logic);
            seek_deal(&options, (uint64_t)deal, deal, &board);
            for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
                digest = random_mix(digest + board.hides[tile]);
        }
        assert_int_equal((uint32_t)digest, digests[logic]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_are_of_their_level_from_any_tile),
        cmocka_unit_test(custom_boards_are_of_their_level),
        cmocka_unit_test(a_level_that_a_board_cannot_have_is_refused),
        cmocka_unit_test(a_classic_deal_has_no_level),
        cmocka_unit_test(seeds_keep_their_boards_at_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
