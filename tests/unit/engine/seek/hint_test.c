#include "engine/seek/solving/hint.h"

#include "engine/seek/dealing/deal.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/odds.h"
#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static const bool no_flags[SEEK_MAX_TILES];

/* `F` is a flag. */
static struct seek_hint hint_for(const char *rows, int least, int most, int near)
{
    const struct seek_sight sight = sight_of(rows, least, most);
    bool flags[SEEK_MAX_TILES] = {0};
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++)
        flags[tile] = mark_at(rows, sight.grid, tile) == 'F';
    return seek_hint(&sight, flags, near);
}

static void expect(struct seek_hint hint, enum seek_reason reason, int tile, bool wrong_flag)
{
    assert_int_equal(hint.reason, reason);
    assert_int_equal(hint.tile, tile);
    assert_int_equal(hint.wrong_flag, wrong_flag);
}

TEST(before_the_first_turn_there_is_nothing_to_say)
{
    expect(hint_for(".F.", 1, 1, 0), SEEK_OPENING, NO_TILE, false);
}

TEST(one_number_may_rest_on_a_proved_operator)
{
    const struct seek_hint hint = hint_for("1.1..", 1, 2, 0);
    expect(hint, SEEK_PROVED, 3, false);
}

TEST(two_numbers_are_named_in_the_order_of_the_sentence)
{
    const struct seek_hint hint = hint_for(".... 11..", 1, 3, 3);
    expect(hint, SEEK_PROVED, 2, false);
}

TEST(the_simplest_proof_comes_first_and_then_the_nearest)
{
    expect(hint_for("......0 11.....", 1, 3, 0), SEEK_PROVED, 5, false);
    expect(hint_for("0.....0", 1, 3, 0), SEEK_PROVED, 1, false);
    expect(hint_for("0.....0", 1, 3, 4), SEEK_PROVED, 5, false);
}

TEST(the_told_count_can_prove_a_tile_safe)
{
    expect(hint_for(".1...", 1, 1, 0), SEEK_PROVED, 3, false);
    const struct seek_hint hint = hint_for(".1.1.", 1, 1, 0);
    expect(hint, SEEK_PROVED, 0, false);
}

TEST(with_nothing_certain_the_safest_tile_is_named)
{
    const struct seek_hint hint = hint_for(".1.....", 2, 2, 5);
    expect(hint, SEEK_BEST_GUESS, 5, false);
    assert_true(hint.chance > 0.2499 && hint.chance < 0.2501);
}

TEST(a_provably_wrong_flag_comes_before_all_else)
{
    expect(hint_for("0....F0", 1, 3, 0), SEEK_PROVED, 5, true);
    expect(hint_for("..F...0 11.....", 1, 3, 6), SEEK_PROVED, 2, true);
    expect(hint_for("0..1..F", 1, 1, 0), SEEK_PROVED, 6, true);
}

TEST(a_flag_is_neither_trusted_nor_blamed_without_proof)
{
    expect(hint_for("F1.", 1, 1, 2), SEEK_BEST_GUESS, 2, false);
    expect(hint_for("F1..0", 1, 1, 0), SEEK_PROVED, 3, false);
}

TEST(hints_agree_with_brute_force_whatever_the_flags)
{
    struct random random = random_from(1);
    for (int round = 0; round < 2000; round++) {
        const struct seek_sight sight = small_sight(&random);
        double chances[BRUTE_MAX_TILES];
        bool flags[BRUTE_MAX_TILES] = {0};
        bool wrong_flag = false;
        double lowest = 1;
        brute_odds(&sight, chances);
        for (int tile = 0; tile < seek_tile_count(sight.grid); tile++) {
            if (sight.numbers[tile] != SEEK_UNSEEN)
                continue;
            flags[tile] = random_below(&random, 4) == 0;
            wrong_flag |= flags[tile] && chances[tile] == 0;
            lowest = chances[tile] < lowest ? chances[tile] : lowest;
        }
        const struct seek_hint hint = seek_hint(&sight, flags, 0);
        if (hint.tile == NO_TILE)
            continue;
        assert_true(chances[hint.tile] <= lowest * (1 + 1e-6));
        assert_int_equal(hint.reason == SEEK_BEST_GUESS, lowest > 0);
        assert_int_equal(hint.wrong_flag, wrong_flag);
        if (!wrong_flag)
            assert_int_equal(hint.tile, seek_hint(&sight, no_flags, 0).tile);
    }
}

static void expect_simple_proof(const struct seek_sight *sight, struct seek_hint hint)
{
    struct pencil pencil = pencil_of(sight);
    while (pencil_pass(&pencil))
        continue;
    assert_true(pencil.known[hint.tile] && !pencil.hides[hint.tile]);
    assert_int_equal(hint.reason, SEEK_PROVED);
}

static void begin(struct seek *game, const struct seek_board *board, struct seek_range told)
{
    seek_init(game, board->grid, told);
    seek_place(game, board);
    seek_turn(game, 0);
}

TEST(simple_hints_clear_a_fair_board)
{
    const struct seek_options options = {.grid = {12, 10}, .operators = {20, 40}};
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct seek_board board;
        struct seek game;
        seek_deal(&options, seed, 0, &board);
        begin(&game, &board, options.operators);
        while (game.state == STATE_PLAYING) {
            struct seek_sight sight;
            seek_look(&game, &sight);
            const struct seek_hint hint = seek_hint(&sight, no_flags, 0);
            expect_simple_proof(&sight, hint);
            assert_int_equal(seek_turn(&game, hint.tile), ACCEPTED);
        }
        assert_int_equal(game.state, STATE_WON);
        seek_free(&game);
    }
}

TEST(boards_that_look_alike_give_the_same_help)
{
    const char *const boards[2] = {"...*.. ...... ...*..", "...*** .....* ...*.*"};
    struct seek_sight sights[2];
    struct seek_hint hints[2];
    double chances[2][18];
    for (int i = 0; i < 2; i++) {
        const struct seek_board board = board_of(boards[i]);
        struct seek game;
        begin(&game, &board, (struct seek_range){2, 6});
        seek_look(&game, &sights[i]);
        hints[i] = seek_hint(&sights[i], no_flags, 0);
        assert_int_equal(seek_odds(&sights[i], BUDGET_PLAY, chances[i]), SEEK_SOLVED);
        seek_free(&game);
    }
    assert_memory_equal(&sights[0], &sights[1], sizeof sights[0]);
    assert_memory_equal(chances[0], chances[1], sizeof chances[0]);
    expect(hints[0], hints[1].reason, hints[1].tile, hints[1].wrong_flag);
}

TEST(beyond_the_budget_only_simple_proofs_are_left)
{
    struct seek_sight sight = lattice();
    expect(seek_hint(&sight, no_flags, 0), SEEK_BEYOND_BUDGET, NO_TILE, false);
    sight.numbers[0] = 0;
    expect(seek_hint(&sight, no_flags, 2), SEEK_PROVED, 1, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_the_first_turn_there_is_nothing_to_say),
        cmocka_unit_test(one_number_may_rest_on_a_proved_operator),
        cmocka_unit_test(two_numbers_are_named_in_the_order_of_the_sentence),
        cmocka_unit_test(the_simplest_proof_comes_first_and_then_the_nearest),
        cmocka_unit_test(the_told_count_can_prove_a_tile_safe),
        cmocka_unit_test(with_nothing_certain_the_safest_tile_is_named),
        cmocka_unit_test(a_provably_wrong_flag_comes_before_all_else),
        cmocka_unit_test(a_flag_is_neither_trusted_nor_blamed_without_proof),
        cmocka_unit_test(hints_agree_with_brute_force_whatever_the_flags),
        cmocka_unit_test(simple_hints_clear_a_fair_board),
        cmocka_unit_test(boards_that_look_alike_give_the_same_help),
        cmocka_unit_test(beyond_the_budget_only_simple_proofs_are_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
