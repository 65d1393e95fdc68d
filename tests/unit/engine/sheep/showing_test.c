#include "engine/sheep/rules/showing.h"

#include "unit/test.h"

/* Cards 0 to 2 are a stack, on the corner of which lies card 3. Card 4 stands alone. */
static const struct sheep_pile pile = {5, {{0, 0, 1}, {0, 0, 2}, {0, 0, 1}, {2, 2, 3}, {9, 0, 1}}};
static struct sheep sheep;
static struct sheep_showing showing;

TEST(depth_counts_the_chain_above_and_a_stack_shows_once_it_is_free)
{
    sheep_init(&sheep, &pile);
    sheep_show(&sheep, &showing);
    for (int card = 0; card < 4; card++) {
        assert_int_equal(showing.cards[card].depth, 3 - card);
        assert_int_equal(showing.cards[card].in_sight, card >= 2);
        assert_int_equal(showing.cards[card].face_in_sight, sheep_face_shows(&sheep, card));
        assert_int_equal(showing.cards[card].beneath, 0);
    }
    sheep_take(&sheep, 3);
    sheep_show(&sheep, &showing);
    assert_int_equal(showing.cards[2].beneath, 2);
}

TEST(kinds_are_counted_in_the_pile_and_on_the_shelf_but_not_in_the_slot)
{
    sheep_init(&sheep, &pile);
    sheep_take(&sheep, 4);
    sheep_show(&sheep, &showing);
    assert_int_equal(showing.left[1], 2);
    sheep_set_aside(&sheep);
    sheep_show(&sheep, &showing);
    assert_int_equal(showing.left[1], 3);
}

TEST(a_card_frees_only_what_it_alone_holds_down)
{
    sheep_init(&sheep, &pile);
    assert_true(sheep_would_free(&sheep, 3, 2));
    assert_true(sheep_holds_down(&sheep, 3, 1));
    assert_false(sheep_would_free(&sheep, 3, 1));
    assert_false(sheep_holds_down(&sheep, 4, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_counts_the_chain_above_and_a_stack_shows_once_it_is_free),
        cmocka_unit_test(kinds_are_counted_in_the_pile_and_on_the_shelf_but_not_in_the_slot),
        cmocka_unit_test(a_card_frees_only_what_it_alone_holds_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
