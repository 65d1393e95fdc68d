#include "engine/sheep/solving/search.h"
#include "unit/engine/sheep/phone.h"
#include "unit/engine/sheep/table.h"

enum { MOST_SMALL_CARDS = 24 };

static enum sheep_verdict checked_verdict(const struct sheep *sheep)
{
    struct sheep_line line;
    const enum sheep_verdict verdict = sheep_solve(sheep, &line);
    if (verdict == SHEEP_WINNABLE)
        assert_true(line_wins(sheep, &line));
    else
        assert_int_equal(line.length, 0);
    return verdict;
}

static enum sheep_verdict verdict_on(const char *stacks)
{
    const struct sheep sheep = game_of(stacks);
    return checked_verdict(&sheep);
}

/* Tries every order of a small pile, by the real rules, a card at a time. */
static bool brute_force_wins(struct sheep sheep)
{
    uint8_t *seen = allocate(((size_t)1 << sheep.pile.count) / 8, 1);
    int path[MOST_SMALL_CARDS + 1] = {0}; /* the card being tried at each depth */
    uint32_t taken = 0;
    int depth = 0;
    while (sheep.state != STATE_WON && (depth > 0 || path[0] < sheep.pile.count)) {
        if (path[depth] == sheep.pile.count) {
            sheep_undo(&sheep);
            taken ^= 1U << path[--depth]++;
            continue;
        }
        const uint32_t next = taken | 1U << path[depth];
        const uint8_t bit = (uint8_t)(1U << next % 8);
        if ((seen[next / 8] & bit) == 0 && sheep_take(&sheep, path[depth]) == ACCEPTED) {
            seen[next / 8] |= bit;
            taken = next;
            path[++depth] = 0;
        } else {
            path[depth]++;
        }
    }
    free(seen);
    return sheep.state == STATE_WON;
}

TEST(it_agrees_with_brute_force_at_any_point_of_a_game)
{
    enum { GAMES = 3000 };
    struct random random = random_from(1);
    int winnable = 0;
    for (int game = 0; game < GAMES; game++) {
        const int triples = 5 + game % 4;
        const int kinds = triples - random_below(&random, 3);
        const int side = 4 + random_below(&random, 6);
        struct sheep sheep = random_game(SHEEP_TRIPLE * triples, kinds, side, &random);
        if (game % 3 != 0)
            blunder(&sheep, random_below(&random, 14), &random);
        const bool wins = brute_force_wins(sheep);
        assert_int_equal(checked_verdict(&sheep), wins ? SHEEP_WINNABLE : SHEEP_UNWINNABLE);
        winnable += wins;
    }
    assert_in_range(winnable, GAMES / 4, GAMES * 3 / 4);
}

TEST(the_seventh_card_of_the_slot_can_be_used)
{
    assert_int_equal(verdict_on("abcabcabc"), SHEEP_WINNABLE);
    assert_int_equal(verdict_on("abcdabcdabcd"), SHEEP_UNWINNABLE);
}

TEST(counts_that_are_not_in_threes_cannot_win)
{
    assert_int_equal(verdict_on("a a a b b"), SHEEP_UNWINNABLE);
    assert_int_equal(verdict_on("a a a a b b"), SHEEP_UNWINNABLE);
}

TEST(idle_cards_do_not_stand_in_the_way_of_a_proof)
{
    assert_int_equal(verdict_on("abcdabcdabcd e e e e e e e e e f f f f f f f f f "
                                "g g g g g g g g g h h h h h h h h h i i i i i i i i i"),
                     SHEEP_UNWINNABLE);
}

TEST(fair_deals_are_winnable_from_their_cards_alone)
{
    for (int game = 0; game < 33; game++) {
        struct sheep_line solution;
        const struct sheep sheep =
            fair_game(game % (SHEEP_HIDING_LEVELS + 1), (uint64_t)game, &solution);
        assert_int_equal(checked_verdict(&sheep), SHEEP_WINNABLE);
    }
}

TEST(piles_of_the_phone_games_size_are_solved)
{
    for (int shape = 0; shape < COUNT_OF(phone_shapes); shape++) {
        const struct sheep_pile pile = phone_pile(&phone_shapes[shape], 0);
        assert_int_equal(pile.count, PHONE_CARDS);
        struct sheep sheep;
        sheep_init(&sheep, &pile);
        assert_int_equal(checked_verdict(&sheep), SHEEP_WINNABLE);
    }
}

TEST(the_largest_piles_are_solved)
{
    struct random random = random_from(2);
    for (int kinds = 1; kinds <= SHEEP_KINDS; kinds *= 4) {
        struct sheep sheep = random_game(SHEEP_MAX_CARDS - 1, kinds, 98, &random);
        blunder(&sheep, 1, &random);
        assert_int_equal(checked_verdict(&sheep), SHEEP_WINNABLE);
    }
}

/* Winnable piles, so that any "unwinnable" would be a guess. */
TEST(a_starved_search_does_not_guess)
{
    const struct sheep_line no_reference = {0};
    int unknown = 0;
    for (int game = 0; game < 20; game++) {
        struct sheep_line line;
        const struct sheep sheep = fair_game(0, (uint64_t)game, &line);
        struct sheep_search *search = sheep_search_new(&sheep, &no_reference, 4000);
        int64_t steps = 1000 * (int64_t)game;
        const enum sheep_verdict verdict = sheep_search_run(search, &steps, &line);
        sheep_search_free(search);
        assert_int_not_equal(verdict, SHEEP_UNWINNABLE);
        unknown += verdict == SHEEP_UNKNOWN;
    }
    assert_true(unknown > 0);
}

static struct sheep_line search_in_slices(const struct sheep *sheep, int64_t slice)
{
    struct sheep_search *search = sheep_search_new(sheep, &(struct sheep_line){0}, 1 << 20);
    struct sheep_line line = {0};
    for (int64_t steps = slice; sheep_search_run(search, &steps, &line) == SHEEP_UNKNOWN;)
        steps = slice;
    sheep_search_free(search);
    return line;
}

TEST(pauses_make_no_difference_to_a_search)
{
    struct sheep_line solution;
    const struct sheep sheep = fair_game(0, 1, &solution);
    const struct sheep_line whole = search_in_slices(&sheep, INT64_MAX);
    const struct sheep_line sliced = search_in_slices(&sheep, 1);
    assert_true(line_wins(&sheep, &sliced));
    assert_memory_equal(&whole, &sliced, sizeof whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_brute_force_at_any_point_of_a_game),
        cmocka_unit_test(the_seventh_card_of_the_slot_can_be_used),
        cmocka_unit_test(counts_that_are_not_in_threes_cannot_win),
        cmocka_unit_test(idle_cards_do_not_stand_in_the_way_of_a_proof),
        cmocka_unit_test(fair_deals_are_winnable_from_their_cards_alone),
        cmocka_unit_test(piles_of_the_phone_games_size_are_solved),
        cmocka_unit_test(the_largest_piles_are_solved),
        cmocka_unit_test(a_starved_search_does_not_guess),
        cmocka_unit_test(pauses_make_no_difference_to_a_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
