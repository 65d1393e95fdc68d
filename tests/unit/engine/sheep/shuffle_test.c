#include "engine/sheep/solving/advice.h"
#include "unit/engine/sheep/table.h"

static bool shuffle(struct sheep *sheep, uint64_t seed, struct sheep_guide *guide)
{
    uint8_t kinds[SHEEP_MAX_CARDS];
    const bool winnable = sheep_plan_shuffle(sheep, seed, guide, kinds);
    assert_int_equal(sheep_shuffle(sheep, kinds), ACCEPTED);
    if (winnable)
        assert_true(line_wins(sheep, &guide->latest));
    return winnable;
}

/* Some shuffle wins exactly when the pile's faces could be taken in any order. */
static bool some_shuffle_wins(struct sheep sheep)
{
    for (int card = 0; card < sheep.pile.count; card++) {
        sheep.pile.cards[card].x = (uint8_t)(SHEEP_CARD_SIDE * card);
        sheep.covered_by[card] = 0;
    }
    struct sheep_line line;
    return sheep_solve(&sheep, &line) == SHEEP_WINNABLE;
}

TEST(it_leaves_a_winnable_game_whenever_one_exists)
{
    struct random random = random_from(1);
    int stacked_shelves = 0;
    for (int game = 0; game < 3000; game++) {
        struct sheep sheep = random_game(24 + 3 * (game % 4), 6 + game % 3, 6, &random);
        blunder(&sheep, random_below(&random, 24), &random);
        if (sheep_check_prop(&sheep, SHEEP_SHUFFLE) != ACCEPTED)
            continue;
        stacked_shelves += sheep.hand.shelf_count[0] == SHEEP_SHELF_DEPTH;
        const bool possible = some_shuffle_wins(sheep);
        struct sheep_guide guide = {0};
        assert_int_equal(shuffle(&sheep, (uint64_t)game, &guide), possible);
    }
    assert_true(stacked_shelves > 50);
}

TEST(six_different_kinds_win_after_setting_aside)
{
    struct sheep sheep = game_of("a b c d e f abcdefabcdef");
    take_range(&sheep, 0, 5);
    struct sheep_guide guide = {0};
    assert_false(shuffle(&sheep, 1, &guide));
    sheep_set_aside(&sheep);
    assert_true(line_wins(&sheep, &guide.latest));
}

static int faces_changed(const struct sheep *sheep, int least_y)
{
    int changed = 0;
    for (int card = 0; card < sheep->pile.count; card++)
        changed += sheep->pile.cards[card].y >= least_y &&
                   sheep->pile.cards[card].kind != sheep->dealt_kinds[card];
    return changed;
}

TEST(faces_change_all_over_and_in_the_side_stacks)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct sheep_guide guide = {0};
        struct sheep sheep = fair_game(0, seed, &guide.dealt);
        assert_true(shuffle(&sheep, seed, &guide));
        assert_true(faces_changed(&sheep, 0) > 180);
        assert_true(faces_changed(&sheep, SHEEP_TABLE_HEIGHT - SHEEP_CARD_SIDE) > 15);
    }
}

TEST(a_hopeless_pile_is_shuffled_all_the_same)
{
    struct sheep sheep = game_of("abcdefghijklmnop");
    struct sheep_guide guide = {0};
    assert_false(shuffle(&sheep, 1, &guide));
    assert_true(faces_changed(&sheep, 0) > 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leaves_a_winnable_game_whenever_one_exists),
        cmocka_unit_test(six_different_kinds_win_after_setting_aside),
        cmocka_unit_test(faces_change_all_over_and_in_the_side_stacks),
        cmocka_unit_test(a_hopeless_pile_is_shuffled_all_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
