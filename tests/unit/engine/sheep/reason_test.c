#include "engine/sheep/solving/reason.h"
#include "unit/engine/sheep/table.h"

static struct sheep_suggestion list[SHEEP_MAX_CARDS];

static void assert_first(const struct sheep *sheep, int card, enum sheep_reason_type type,
                         int others)
{
    assert_true(sheep_suggest(sheep, list) > 0);
    assert_int_equal(list[0].card, card);
    assert_int_equal(list[0].reason.type, type);
    assert_int_equal(list[0].reason.kind, 0);
    assert_int_equal(list[0].reason.count, others);
}

/* Cards in a row, each covering the edge of the one before it, which starts at the left. */
static void add_row(struct sheep_pile *pile, int row, const char *kinds)
{
    for (int i = 0; kinds[i]; i++)
        add_card(pile, 2 * i, SHEEP_CARD_SIDE * row, kinds[i] - 'a');
}

static struct sheep game_of_rows(const char *first, const char *second, const char *third)
{
    struct sheep_pile pile = {0};
    add_row(&pile, 0, first);
    add_row(&pile, 1, second);
    add_row(&pile, 2, third);
    struct sheep sheep;
    sheep_init(&sheep, &pile);
    return sheep;
}

TEST(a_free_triple_is_taken_card_by_card)
{
    struct sheep sheep = game_of("a a a b");
    assert_first(&sheep, 2, SHEEP_TRIPLE_IS_FREE, 2);
    take(&sheep, 2);
    assert_first(&sheep, 1, SHEEP_TRIPLE_IS_FREE, 1);
    take(&sheep, 1);
    assert_first(&sheep, 0, SHEEP_COMPLETES_TRIPLE, 0);
}

TEST(a_card_frees_the_third)
{
    const struct sheep sheep = game_of_rows("ab", "a", "a");
    assert_first(&sheep, 1, SHEEP_FREES_THIRD, 3);
    assert_int_equal(list[0].reason.cards[2], 0);
}

TEST(a_deeper_triple_is_started_paired_and_uncovered)
{
    struct sheep sheep = game_of_rows("abc", "a", "a");
    assert_first(&sheep, 4, SHEEP_STARTS_TRIPLE, 2);
    take(&sheep, 4);
    assert_first(&sheep, 3, SHEEP_MAKES_PAIR, 1);
    take(&sheep, 3);
    assert_first(&sheep, 2, SHEEP_UNCOVERS_TRIPLE, 1);
}

TEST(a_pair_is_made_though_its_third_is_out_of_reach)
{
    struct sheep sheep = game_of_rows("abcdefgh", "a", "a");
    take(&sheep, 9);
    assert_first(&sheep, 8, SHEEP_MAKES_PAIR, 1);
}

TEST(a_hidden_face_is_no_reason)
{
    const struct sheep sheep = game_of("ab a a");
    assert_int_equal(sheep_suggest(&sheep, list), 0);
}

TEST(reasons_name_only_faces_that_show)
{
    struct random random = random_from(1);
    int reasons = 0;
    for (int game = 0; game < 200; game++) {
        struct sheep sheep = random_game(90, 8, 20, &random);
        blunder(&sheep, random_below(&random, 8), &random);
        const int count = sheep_suggest(&sheep, list);
        for (int i = 0; i < count; i++) {
            const struct sheep_reason *reason = &list[i].reason;
            assert_true(sheep_is_free(&sheep, list[i].card));
            for (int other = 0; other < reason->count; other++) {
                assert_true(sheep_face_shows(&sheep, reason->cards[other]));
                assert_int_equal(sheep.pile.cards[reason->cards[other]].kind, reason->kind);
            }
        }
        reasons += count;
    }
    assert_true(reasons > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_triple_is_taken_card_by_card),
        cmocka_unit_test(a_card_frees_the_third),
        cmocka_unit_test(a_deeper_triple_is_started_paired_and_uncovered),
        cmocka_unit_test(a_pair_is_made_though_its_third_is_out_of_reach),
        cmocka_unit_test(a_hidden_face_is_no_reason),
        cmocka_unit_test(reasons_name_only_faces_that_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
