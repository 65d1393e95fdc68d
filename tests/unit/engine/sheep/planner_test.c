#include "engine/sheep/dealing/test_players.h"
#include "unit/engine/sheep/table.h"

/* The same pile, but for the faces that are still hidden after `moves` of the line. */
static struct sheep_pile with_other_secrets(struct sheep sheep, const struct sheep_line *line,
                                            int moves, struct random *random)
{
    follow(&sheep, line, moves);
    struct sheep_pile pile = sheep.pile;
    for (int card = 0; card < pile.count; card++)
        if (sheep.in_pile[card] && !sheep_face_shows(&sheep, card))
            pile.cards[card].kind = (uint8_t)random_below(random, SHEEP_KINDS);
    return pile;
}

TEST(hidden_faces_make_no_difference_until_they_show)
{
    struct random random = random_from(1);
    int parted = 0;
    for (int game = 0; game < 110; game++) {
        struct sheep_line line;
        const struct sheep sheep =
            fair_game(game % (SHEEP_HIDING_LEVELS + 1), (uint64_t)game, &line);
        const int moves = random_below(&random, line.length / 2);
        const struct sheep_pile twin = with_other_secrets(sheep, &line, moves, &random);
        struct sheep_line twin_line;
        parted += !sheep_planner_wins(&twin, &twin_line);
        assert_memory_equal(line.cards, twin_line.cards, (size_t)(moves + 1) * sizeof *line.cards);
    }
    assert_true(parted > 50);
}

TEST(it_wins_a_fair_deal_the_same_way_again)
{
    struct sheep_line solution;
    const struct sheep sheep = fair_game(0, 1, &solution);
    struct sheep_line line;
    assert_true(sheep_planner_wins(&sheep.pile, &line));
    assert_memory_equal(line.cards, solution.cards, (size_t)line.length * sizeof *line.cards);
}

TEST(its_moves_are_legal_and_it_owns_up_to_losing)
{
    struct random random = random_from(2);
    int wins = 0;
    for (int game = 0; game < 200; game++) {
        struct sheep sheep = random_game(60, 10, 15, &random);
        struct sheep_line line;
        const bool won = sheep_planner_wins(&sheep.pile, &line);
        follow(&sheep, &line, line.length);
        assert_int_equal(sheep.state, won ? STATE_WON : STATE_LOST);
        wins += won;
    }
    assert_in_range(wins, 1, 199);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_faces_make_no_difference_until_they_show),
        cmocka_unit_test(it_wins_a_fair_deal_the_same_way_again),
        cmocka_unit_test(its_moves_are_legal_and_it_owns_up_to_losing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
