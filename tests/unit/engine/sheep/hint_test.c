#include "engine/sheep/advice.h"
#include "unit/engine/sheep/table.h"

static void win_by_hints(struct sheep *sheep, struct sheep_guide *guide)
{
    while (sheep->state != STATE_WON) {
        const struct sheep_hint hint = sheep_hint(sheep, guide);
        assert_int_equal(hint.verdict, SHEEP_WINNABLE);
        take(sheep, hint.card);
    }
    assert_int_equal(sheep_hint(sheep, guide).card, NO_CARD);
}

TEST(hints_follow_the_line_from_the_deal)
{
    struct sheep_guide guide = {0};
    struct sheep sheep = fair_game(0, 1, &guide.dealt);
    for (int i = 0; i < guide.dealt.length; i++) {
        assert_int_equal(sheep_hint(&sheep, &guide).card, guide.dealt.cards[i]);
        take(&sheep, guide.dealt.cards[i]);
    }
}

TEST(hints_need_no_guide_and_survive_a_wrong_one)
{
    struct sheep_line solution;
    struct sheep sheep = fair_game(SHEEP_LEVELS, 1, &solution);
    struct sheep_guide guide = {.dealt = {4, {999, -1, 0, 0}}};
    win_by_hints(&sheep, &guide);
}

TEST(hints_and_their_undos_win_after_any_blunders)
{
    struct random random = random_from(1);
    int undone = 0;
    for (int game = 0; game < 66; game++) {
        struct sheep_guide guide = {0};
        struct sheep sheep = fair_game(game % (SHEEP_LEVELS + 1), (uint64_t)game, &guide.dealt);
        follow(&sheep, &guide.dealt, random_below(&random, guide.dealt.length));
        blunder(&sheep, 1 + random_below(&random, 20), &random);
        const struct sheep_hint hint = sheep_hint(&sheep, &guide);
        assert_int_equal(hint.undos > 0, hint.verdict != SHEEP_WINNABLE);
        for (int i = 0; i < hint.undos; i++)
            sheep_undo(&sheep);
        undone += hint.undos > 0;
        win_by_hints(&sheep, &guide);
    }
    assert_in_range(undone, 10, 56);
}

TEST(a_lost_game_is_taken_back_no_further_than_it_must_be)
{
    struct sheep sheep = game_of("a b c d e f g aa bb cc dd ee ff gg");
    take_range(&sheep, 0, 6);
    struct sheep_guide guide = {0};
    const struct sheep_hint hint = sheep_hint(&sheep, &guide);
    assert_int_equal(hint.verdict, SHEEP_UNWINNABLE);
    assert_int_equal(hint.card, NO_CARD);
    assert_int_equal(hint.undos, 2);
}

TEST(a_pile_that_never_could_be_won_offers_no_undo)
{
    struct sheep sheep = game_of("abcdabcdabcd");
    take(&sheep, 11);
    struct sheep_guide guide = {0};
    const struct sheep_hint hint = sheep_hint(&sheep, &guide);
    assert_int_equal(hint.verdict, SHEEP_UNWINNABLE);
    assert_int_equal(hint.undos, 0);
}

TEST(the_line_from_the_deal_serves_again_once_a_shuffle_is_undone)
{
    struct sheep_guide guide = {0};
    struct sheep sheep = fair_game(0, 2, &guide.dealt);
    uint8_t kinds[SHEEP_MAX_CARDS];
    sheep_plan_shuffle(&sheep, 1, &guide, kinds);
    sheep_shuffle(&sheep, kinds);
    const int first = guide.latest.cards[0];
    assert_int_equal(sheep_hint(&sheep, &guide).card, first);
    sheep_undo(&sheep);
    assert_int_equal(sheep_hint(&sheep, &guide).card, guide.dealt.cards[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_follow_the_line_from_the_deal),
        cmocka_unit_test(hints_need_no_guide_and_survive_a_wrong_one),
        cmocka_unit_test(hints_and_their_undos_win_after_any_blunders),
        cmocka_unit_test(a_lost_game_is_taken_back_no_further_than_it_must_be),
        cmocka_unit_test(a_pile_that_never_could_be_won_offers_no_undo),
        cmocka_unit_test(the_line_from_the_deal_serves_again_once_a_shuffle_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
