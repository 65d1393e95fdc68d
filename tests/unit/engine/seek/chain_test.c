#include "engine/seek/solving/chain.h"

#include "engine/seek/dealing/deal.h"
#include "engine/seek/rules/rules.h"
#include "engine/seek/solving/hint.h"
#include "unit/engine/seek/cases.h"
#include "unit/test.h"

static const bool no_flags[SEEK_MAX_TILES];
static int kinds_seen[SEEK_PROOF_TOTAL + 1];

static bool has(struct seek_tile_list list, int tile)
{
    for (int i = 0; i < list.count; i++)
        if (list.tiles[i] == tile)
            return true;
    return false;
}

static void mark_step(struct pencil *pencil, const struct seek_proof_step *step)
{
    for (int i = 0; i < step->operators.count; i++)
        pencil->known[step->operators.tiles[i]] = pencil->hides[step->operators.tiles[i]] = true;
    for (int i = 0; i < step->safe.count; i++)
        pencil->known[step->safe.tiles[i]] = true;
}

/* Whether each step but the one `skipped` follows from its numbers and the steps before it. */
static bool holds_without(const struct seek_sight *sight, const struct seek_chain *chain,
                          int skipped)
{
    struct pencil pencil = pencil_of(sight);
    for (int i = 0; i < chain->count; i++) {
        const struct seek_proof_step *step = &chain->steps[i];
        if (i == skipped || step->kind == SEEK_PROOF_TOTAL)
            continue;
        struct pencil proved = pencil;
        mark_cases(&pencil, step->numbers.tiles, step->numbers.count, &proved);
        mark_step(&pencil, step);
        for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
            if (pencil.known[tile] &&
                (!proved.known[tile] || proved.hides[tile] != pencil.hides[tile]))
                return false;
    }
    return true;
}

static int touching(struct seek_grid grid, const int *numbers, int count, int tile)
{
    int touches = 0;
    for (int i = 0; i < count; i++)
        touches += touch(grid, numbers[i], tile);
    return touches;
}

/* Holds a step of up to three numbers to the arithmetic that its kind promises. */
static void expect_arithmetic(const struct pencil *pencil, const struct seek_proof_step *step)
{
    const struct seek_grid grid = pencil->sight.grid;
    const int *numbers = step->numbers.tiles;
    const int split =
        step->kind == SEEK_PROOF_COMPARISON ? step->first_group : step->kind == SEEK_PROOF_FULL;
    int excess = 0;
    for (int i = 0; i < step->numbers.count; i++)
        excess += still_needs(pencil, numbers[i]) * (i < split ? 1 : -1);
    assert_int_equal(excess, step->operators.count);
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        if (pencil->known[tile])
            continue;
        const int first = touching(grid, numbers, split, tile);
        const int second = touching(grid, numbers + split, step->numbers.count - split, tile);
        assert_true(first <= 1 && second <= 1);
        assert_int_equal(has(step->operators, tile), first > second);
        assert_int_equal(has(step->safe, tile), first < second);
    }
}

static void expect_known_tiles(const struct pencil *pencil, const struct seek_proof_step *step)
{
    const struct seek_grid grid = pencil->sight.grid;
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        const bool shown = pencil->known[tile] && pencil->sight.numbers[tile] == SEEK_UNSEEN &&
                           touching(grid, step->numbers.tiles, step->numbers.count, tile) > 0;
        assert_int_equal(has(step->known_operators, tile), shown && pencil->hides[tile]);
        assert_int_equal(has(step->known_safe, tile), shown && !pencil->hides[tile]);
        assert_false(pencil->known[tile] && (has(step->operators, tile) || has(step->safe, tile)));
    }
}

static void expect_sound(const struct seek_sight *sight, const struct seek_chain *chain, int tile)
{
    assert_true(chain->count > 0);
    const struct seek_proof_step *last = &chain->steps[chain->count - 1];
    assert_true(has(chain->fact == FACT_SAFE ? last->safe : last->operators, tile));
    assert_true(holds_without(sight, chain, -1));
    struct pencil pencil = pencil_of(sight);
    for (int i = 0; i < chain->count; i++) {
        const struct seek_proof_step *step = &chain->steps[i];
        kinds_seen[step->kind]++;
        assert_true(step == last || !holds_without(sight, chain, i));
        assert_true(step->kind != SEEK_PROOF_CASES || step->numbers.count >= 3);
        expect_known_tiles(&pencil, step);
        if (step->kind <= SEEK_PROOF_COMPARISON)
            expect_arithmetic(&pencil, step);
        mark_step(&pencil, step);
    }
}

TEST(an_operator_is_proved_before_a_number_relies_on_it)
{
    const struct seek_sight sight = sight_of("1.1...1", 1, 4);
    struct seek_chain chain = seek_prove(&sight, 3);
    expect_sound(&sight, &chain, 3);
    assert_int_equal(chain.count, 2);
    assert_true(chain.steps[0].kind == SEEK_PROOF_FULL && has(chain.steps[0].operators, 1));
    assert_true(chain.steps[1].kind == SEEK_PROOF_SATISFIED && has(chain.steps[1].numbers, 2));
    seek_chain_free(&chain);
}

TEST(only_hidden_tiles_that_are_certain_have_a_proof)
{
    const struct seek_sight sight = sight_of(".1.", 1, 1);
    for (int tile = NO_TILE; tile < 3; tile++) {
        struct seek_chain chain = seek_prove(&sight, tile);
        assert_true(chain.count == 0 && chain.fact == FACT_UNKNOWN);
        seek_chain_free(&chain);
    }
    const struct seek_sight too_hard = lattice();
    assert_int_equal(seek_prove(&too_hard, 0).count, 0);
}

static void check_every_tile(struct seek_sight sight)
{
    double chances[BRUTE_MAX_TILES];
    double without_total[BRUTE_MAX_TILES];
    struct seek_sight untold = sight;
    untold.operators = (struct seek_range){0, SEEK_MAX_TILES};
    brute_odds(&sight, chances);
    brute_odds(&untold, without_total);
    for (int tile = 0; tile < seek_tile_count(sight.grid); tile++) {
        if (sight.numbers[tile] != SEEK_UNSEEN)
            continue;
        struct seek_chain chain = seek_prove(&sight, tile);
        assert_int_equal(chain.fact == FACT_SAFE, chances[tile] == 0);
        assert_int_equal(chain.fact == FACT_OPERATOR, chances[tile] == 1);
        if (chain.fact != FACT_UNKNOWN) {
            expect_sound(&sight, &chain, tile);
            assert_int_equal(chain.steps[0].kind == SEEK_PROOF_TOTAL,
                             without_total[tile] != chances[tile]);
        }
        seek_chain_free(&chain);
    }
}

TEST(all_that_brute_force_is_sure_of_has_a_sound_and_minimal_chain)
{
    struct random random = random_from(1);
    for (int round = 0; round < 600; round++) {
        const struct seek_board board = random_board(&random, (struct seek_grid){5, 4}, 30);
        check_every_tile(glimpse(&random, &board, 55));
    }
    for (int kind = 0; kind < COUNT_OF(kinds_seen); kind++)
        assert_true(kinds_seen[kind] > 10);
}

static void expect_chain_of_hint(const struct seek_sight *sight, struct seek_hint hint)
{
    struct seek_chain chain = seek_prove(sight, hint.tile);
    expect_sound(sight, &chain, hint.tile);
    assert_int_equal(chain.fact, FACT_SAFE);
    const struct seek_proof_step *last = &chain.steps[chain.count - 1];
    assert_in_range(last->kind, SEEK_PROOF_SATISFIED, SEEK_PROOF_COMPARISON);
    assert_int_equal(last->kind == SEEK_PROOF_COMPARISON, last->shared.count > 0);
    seek_chain_free(&chain);
}

/* What a sentence says of the tinted tiles. */
static void expect_true_shares(const struct seek_sight *sight, const struct seek_board *board,
                               int tile)
{
    struct seek_chain chain = seek_prove(sight, tile);
    for (const struct seek_proof_step *step = chain.steps; step < chain.steps + chain.count;
         step++) {
        int hiding = 0;
        for (int i = 0; i < step->shared.count; i++)
            hiding += board->hides[step->shared.tiles[i]];
        assert_true(step->kind <= SEEK_PROOF_COMPARISON);
        if (step->kind == SEEK_PROOF_COMPARISON)
            assert_int_equal(hiding, step->lacks[1]);
    }
    seek_chain_free(&chain);
}

TEST(hints_clear_a_hard_board_by_comparisons_and_each_ends_its_chain)
{
    const struct seek_options options = {{10, 10}, {12, 30}, false, SEEK_LOGIC_HARD};
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct seek_board board;
        struct seek game;
        assert_int_equal(seek_deal(&options, seed, 0, &board), SEEK_DEALT);
        seek_init(&game, board.grid, options.operators);
        seek_place(&game, &board);
        seek_turn(&game, 0);
        while (game.state == STATE_PLAYING) {
            struct seek_sight sight;
            seek_look(&game, &sight);
            const struct seek_hint hint = seek_hint(&sight, no_flags, 55);
            expect_chain_of_hint(&sight, hint);
            expect_true_shares(&sight, &board, hint.tile);
            seek_turn(&game, hint.tile);
        }
        assert_int_equal(game.state, STATE_WON);
        seek_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_operator_is_proved_before_a_number_relies_on_it),
        cmocka_unit_test(only_hidden_tiles_that_are_certain_have_a_proof),
        cmocka_unit_test(all_that_brute_force_is_sure_of_has_a_sound_and_minimal_chain),
        cmocka_unit_test(hints_clear_a_hard_board_by_comparisons_and_each_ends_its_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
