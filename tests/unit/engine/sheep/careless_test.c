#include "engine/sheep/dealing/test_players.h"
#include "unit/engine/sheep/table.h"

static int wins_in(const struct sheep *sheep, int games)
{
    static struct sheep_problem puzzle;
    sheep_problem_init(&puzzle, &sheep->pile);
    struct random random = random_from(1);
    int wins = 0;
    for (int game = 0; game < games; game++)
        wins += sheep_careless_wins(&puzzle, &random);
    return wins;
}

TEST(it_goes_for_the_kind_that_shows_most)
{
    const struct sheep sheep = game_of("bba cca dda eeb ffc ggd e f g");
    assert_int_equal(wins_in(&sheep, 50), 50);
}

TEST(it_loses_with_a_full_slot_or_with_cards_over)
{
    const struct sheep full = game_of("abcdabcdabcd");
    const struct sheep over = game_of("a a");
    assert_int_equal(wins_in(&full, 10), 0);
    assert_int_equal(wins_in(&over, 10), 0);
}

TEST(it_fares_like_one_that_plays_by_the_real_rules)
{
    struct random random = random_from(2);
    int difference = 0;
    for (int game = 0; game < 100; game++) {
        const struct sheep sheep = random_game(60, 10, 22, &random);
        difference += wins_in(&sheep, 50) - careless_wins(&sheep, 50, &random);
    }
    assert_true(abs(difference) < 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_for_the_kind_that_shows_most),
        cmocka_unit_test(it_loses_with_a_full_slot_or_with_cards_over),
        cmocka_unit_test(it_fares_like_one_that_plays_by_the_real_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
