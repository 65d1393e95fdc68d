#include "engine/sheep/solving/advice.h"
#include "unit/engine/sheep/phone.h"
#include "unit/engine/sheep/table.h"

static struct sheep_hint hint_for(const struct sheep *sheep, struct sheep_guide *guide)
{
    struct sheep_advisor *advisor = sheep_advisor_new(sheep, guide);
    while (!sheep_advisor_advance(advisor))
        continue;
    const struct sheep_hint hint = sheep_advisor_hint(advisor, guide);
    sheep_advisor_free(advisor);
    return hint;
}

static void win_by_hints(struct sheep *sheep, struct sheep_guide *guide)
{
    while (sheep->state != STATE_WON) {
        const struct sheep_hint hint = hint_for(sheep, guide);
        assert_int_equal(hint.verdict, SHEEP_WINNABLE);
        take(sheep, hint.card);
    }
    assert_int_equal(hint_for(sheep, guide).card, NO_CARD);
}

static bool can_be_won(const struct sheep *sheep)
{
    struct sheep_line line;
    return sheep_solve(sheep, &line) == SHEEP_WINNABLE;
}

static bool visible_reason_wins(struct sheep sheep)
{
    static struct sheep_suggestion list[SHEEP_MAX_CARDS];
    for (int i = sheep_suggest(&sheep, list) - 1; i >= 0; i--) {
        take(&sheep, list[i].card);
        if (can_be_won(&sheep))
            return true;
        sheep_undo(&sheep);
    }
    return false;
}

TEST(a_hint_relies_on_a_hidden_face_only_when_no_visible_reason_wins)
{
    struct random random = random_from(3);
    int hidden = 0;
    for (int game = 0; game < 60; game++) {
        struct sheep sheep = random_game(36, 9, 9, &random);
        struct sheep_guide guide = {0};
        while (sheep.state == STATE_PLAYING && can_be_won(&sheep)) {
            const struct sheep_hint hint = hint_for(&sheep, &guide);
            const bool visible = hint.reason.type != SHEEP_RELIES_ON_HIDDEN;
            assert_int_equal(visible, visible_reason_wins(sheep));
            assert_true(line_wins(&sheep, &guide.latest));
            hidden += !visible;
            take(&sheep, hint.card);
        }
    }
    assert_true(hidden > 20);
}

TEST(the_first_hint_is_found_on_piles_of_the_phone_games_size)
{
    for (int shape = 0; shape < COUNT_OF(phone_shapes); shape++) {
        const struct sheep_pile pile = phone_pile(&phone_shapes[shape], 0);
        struct sheep sheep;
        sheep_init(&sheep, &pile);
        struct sheep_guide guide = {0};
        assert_int_equal(hint_for(&sheep, &guide).verdict, SHEEP_WINNABLE);
        assert_true(line_wins(&sheep, &guide.latest));
    }
}

TEST(an_advisor_that_is_stopped_early_does_not_guess)
{
    const struct sheep sheep =
        game_of("abcdabcdabcd efg fgh ghi hij ijk jkl kle lef efg fgh ghi hij "
                "ijk jkl kle lef efg fgh ghi hij ijk jkl kle lef");
    struct sheep_guide guide = {0};
    struct sheep_advisor *advisor = sheep_advisor_new(&sheep, &guide);
    for (int slice = 0; slice < 5; slice++)
        assert_false(sheep_advisor_advance(advisor));
    const struct sheep_hint hint = sheep_advisor_hint(advisor, &guide);
    sheep_advisor_free(advisor);
    assert_int_equal(hint.verdict, SHEEP_UNKNOWN);
    assert_int_equal(hint.card, NO_CARD);
    assert_int_equal(hint.losing_move, 0);
}

TEST(the_losing_move_is_the_one_after_the_last_winnable_position)
{
    struct random random = random_from(4);
    int named = 0;
    for (int game = 0; game < 300; game++) {
        struct sheep sheep = random_game(30, 8, 9, &random);
        blunder(&sheep, 1 + random_below(&random, 25), &random);
        struct sheep_guide guide = {0};
        const struct sheep_hint hint = hint_for(&sheep, &guide);
        int undos = 0;
        for (; !can_be_won(&sheep) && sheep.step_count > 0; undos++)
            sheep_undo(&sheep);
        const bool spoilt = undos > 0 && can_be_won(&sheep);
        assert_int_equal(hint.undos, spoilt ? undos : 0);
        assert_int_equal(hint.losing_move, spoilt ? sheep.step_count + 1 : 0);
        named += spoilt;
    }
    assert_true(named > 100);
}

TEST(hints_need_no_guide_and_survive_a_wrong_one)
{
    struct sheep_line solution;
    struct sheep sheep = fair_game(SHEEP_HIDING_LEVELS, 1, &solution);
    struct sheep_guide guide = {.dealt = {4, {999, -1, 0, 0}}};
    win_by_hints(&sheep, &guide);
}

TEST(hints_and_their_undos_win_after_any_blunders)
{
    struct random random = random_from(1);
    int undone = 0;
    for (int game = 0; game < 33; game++) {
        struct sheep_guide guide = {0};
        struct sheep sheep =
            fair_game(game % (SHEEP_HIDING_LEVELS + 1), (uint64_t)game, &guide.dealt);
        follow(&sheep, &guide.dealt, random_below(&random, guide.dealt.length));
        blunder(&sheep, 1 + random_below(&random, 20), &random);
        const struct sheep_hint hint = hint_for(&sheep, &guide);
        assert_int_equal(hint.undos > 0, hint.verdict != SHEEP_WINNABLE);
        for (int i = 0; i < hint.undos; i++)
            sheep_undo(&sheep);
        undone += hint.undos > 0;
        win_by_hints(&sheep, &guide);
    }
    assert_in_range(undone, 5, 28);
}

TEST(a_lost_game_is_taken_back_no_further_than_it_must_be)
{
    struct sheep sheep = game_of("a b c d e f g aa bb cc dd ee ff gg");
    take_range(&sheep, 0, 6);
    struct sheep_guide guide = {0};
    const struct sheep_hint hint = hint_for(&sheep, &guide);
    assert_int_equal(hint.verdict, SHEEP_UNWINNABLE);
    assert_int_equal(hint.card, NO_CARD);
    assert_int_equal(hint.undos, 2);
    assert_int_equal(hint.losing_move, 6);
    assert_int_equal(hint.losing_card, 5);
}

TEST(a_pile_that_never_could_be_won_offers_no_undo)
{
    struct sheep sheep = game_of("abcdabcdabcd");
    take(&sheep, 11);
    struct sheep_guide guide = {0};
    const struct sheep_hint hint = hint_for(&sheep, &guide);
    assert_int_equal(hint.verdict, SHEEP_UNWINNABLE);
    assert_int_equal(hint.undos, 0);
}

TEST(the_guide_serves_after_a_shuffle_and_after_undoing_it)
{
    struct sheep_guide guide = {0};
    struct sheep sheep = fair_game(0, 2, &guide.dealt);
    uint8_t kinds[SHEEP_MAX_CARDS];
    sheep_plan_shuffle(&sheep, 1, &guide, kinds);
    sheep_shuffle(&sheep, kinds);
    struct sheep_line line;
    int64_t steps = 0;
    assert_true(sheep_guide_wins(&guide, &sheep, &steps, &line));
    assert_int_equal(line.cards[0], guide.latest.cards[0]);
    sheep_undo(&sheep);
    assert_true(sheep_guide_wins(&guide, &sheep, &steps, &line));
    assert_int_equal(line.cards[0], guide.dealt.cards[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_relies_on_a_hidden_face_only_when_no_visible_reason_wins),
        cmocka_unit_test(the_first_hint_is_found_on_piles_of_the_phone_games_size),
        cmocka_unit_test(an_advisor_that_is_stopped_early_does_not_guess),
        cmocka_unit_test(the_losing_move_is_the_one_after_the_last_winnable_position),
        cmocka_unit_test(hints_need_no_guide_and_survive_a_wrong_one),
        cmocka_unit_test(hints_and_their_undos_win_after_any_blunders),
        cmocka_unit_test(a_lost_game_is_taken_back_no_further_than_it_must_be),
        cmocka_unit_test(a_pile_that_never_could_be_won_offers_no_undo),
        cmocka_unit_test(the_guide_serves_after_a_shuffle_and_after_undoing_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
