#include "engine/seek/solving/judge.h"

#include "unit/engine/seek/oracle.h"
#include "unit/test.h"

static void expect(struct seek_judgement judgement, enum seek_ruling ruling, int tile,
                   int safe_tile, enum seek_fact proved)
{
    assert_int_equal(judgement.ruling, ruling);
    assert_int_equal(judgement.tile, tile);
    assert_int_equal(judgement.safe_tile, safe_tile);
    assert_int_equal(judgement.chain.fact, proved);
    seek_chain_free(&judgement.chain);
}

static struct seek_judgement turn(const struct seek_sight *sight, int tile)
{
    return seek_judge_turn(sight, (struct seek_tile_list){&tile, 1});
}

TEST(a_turn_is_proved_or_a_guess_or_a_mistake)
{
    const struct seek_sight sight = sight_of("1.1...", 1, 3);
    expect(turn(&sight, 3), SEEK_MOVE_PROVED, NO_TILE, NO_TILE, FACT_UNKNOWN);
    expect(turn(&sight, 5), SEEK_MOVE_GUESS, 5, 3, FACT_SAFE);
    expect(turn(&sight, 1), SEEK_MOVE_MISTAKE, 1, 3, FACT_OPERATOR);
}

TEST(a_flag_is_judged_the_other_way_round)
{
    const struct seek_sight sight = sight_of("1.1...", 1, 3);
    expect(seek_judge_flag(&sight, 1), SEEK_MOVE_PROVED, NO_TILE, NO_TILE, FACT_UNKNOWN);
    expect(seek_judge_flag(&sight, 5), SEEK_MOVE_GUESS, 5, 3, FACT_SAFE);
    expect(seek_judge_flag(&sight, 3), SEEK_MOVE_MISTAKE, 3, 3, FACT_SAFE);
}

TEST(a_chord_is_as_bad_as_its_worst_tile)
{
    const struct seek_sight sight = sight_of("1.1...", 1, 3);
    expect(seek_judge_turn(&sight, (struct seek_tile_list){(int[]){5, 1, 3}, 3}), SEEK_MOVE_MISTAKE,
           1, 3, FACT_OPERATOR);
}

TEST(a_forced_guess_has_its_chance_and_nothing_better)
{
    const struct seek_sight sight = sight_of(".1.", 1, 1);
    const struct seek_judgement judgement = turn(&sight, 0);
    assert_true(judgement.chance == 0.5);
    expect(judgement, SEEK_MOVE_GUESS, 0, NO_TILE, FACT_UNKNOWN);
}

TEST(neither_the_first_turn_nor_one_beyond_the_budget_is_called_a_guess)
{
    struct seek_sight sight = sight_of("...", 1, 1);
    expect(turn(&sight, 0), SEEK_MOVE_OPENING, 0, NO_TILE, FACT_UNKNOWN);
    sight = lattice();
    expect(turn(&sight, 0), SEEK_MOVE_TOO_HARD, 0, NO_TILE, FACT_UNKNOWN);
}

TEST(rulings_agree_with_brute_force)
{
    struct random random = random_from(1);
    for (int round = 0; round < 2000; round++) {
        const struct seek_sight sight = small_sight(&random);
        const int tile = random_below(&random, seek_tile_count(sight.grid));
        double chances[BRUTE_MAX_TILES];
        if (sight.numbers[tile] != SEEK_UNSEEN || !seek_shows_a_number(&sight))
            continue;
        brute_odds(&sight, chances);
        bool any_safe = false;
        for (int other = 0; other < seek_tile_count(sight.grid); other++)
            any_safe |= sight.numbers[other] == SEEK_UNSEEN && chances[other] == 0;
        struct seek_judgement judgement = turn(&sight, tile);
        assert_int_equal(judgement.ruling == SEEK_MOVE_PROVED, chances[tile] == 0);
        assert_int_equal(judgement.ruling == SEEK_MOVE_MISTAKE, chances[tile] == 1);
        assert_int_equal(judgement.safe_tile != NO_TILE, any_safe && chances[tile] > 0);
        assert_true(judgement.safe_tile == NO_TILE ||
                    (chances[judgement.safe_tile] == 0 && judgement.chain.count > 0));
        seek_chain_free(&judgement.chain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_proved_or_a_guess_or_a_mistake),
        cmocka_unit_test(a_flag_is_judged_the_other_way_round),
        cmocka_unit_test(a_chord_is_as_bad_as_its_worst_tile),
        cmocka_unit_test(a_forced_guess_has_its_chance_and_nothing_better),
        cmocka_unit_test(neither_the_first_turn_nor_one_beyond_the_budget_is_called_a_guess),
        cmocka_unit_test(rulings_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
