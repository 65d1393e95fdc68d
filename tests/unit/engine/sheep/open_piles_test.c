#include "engine/basics.h"
#include "engine/sheep/dealing/deal.h"
#include "engine/sheep/rules/showing.h"
#include "unit/test.h"

static struct sheep sheep;
static struct sheep_pile pile;
static struct sheep_line solution;

/* No third card lies on a unit where two meet. */
static void expect_nothing_hidden(void)
{
    int cards_on[SHEEP_TABLE_HEIGHT][SHEEP_TABLE_WIDTH] = {{0}};
    for (int card = 0; card < pile.count; card++) {
        assert_true(sheep_face_shows(&sheep, card));
        for (int unit = 0; unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++)
            assert_in_range(++cards_on[pile.cards[card].y + unit / SHEEP_CARD_SIDE]
                                      [pile.cards[card].x + unit % SHEEP_CARD_SIDE],
                            1, 2);
    }
}

TEST(every_face_and_overlap_shows_and_the_solution_wins)
{
    for (int level = SHEEP_HIDING_LEVELS + 1; level <= SHEEP_LEVELS; level++) {
        int fullest_late = 0;
        sheep_deal(&(struct sheep_options){level, MODE_FAIR}, 1, &pile, &solution);
        sheep_init(&sheep, &pile);
        assert_in_range(pile.count, 33, SHEEP_OPEN_MOST_CARDS);
        expect_nothing_hidden();
        for (int move = 0; move < solution.length; move++) {
            assert_int_equal(sheep_take(&sheep, solution.cards[move]), ACCEPTED);
            fullest_late =
                3 * move >= 2 * pile.count ? larger(fullest_late, sheep.hand.slot_count) : 0;
        }
        assert_int_equal(sheep.state, STATE_WON);
        assert_true(level <= 20 || fullest_late >= 5);
    }
}

TEST(seeds_keep_their_piles)
{
    uint64_t digest = 0;
    for (int level = SHEEP_HIDING_LEVELS + 1; level <= SHEEP_LEVELS; level++) {
        assert_int_equal(
            sheep_deal_fresh(&(struct sheep_options){level, MODE_FAIR}, 7, &pile, &solution), 7);
        for (const struct sheep_card *card = pile.cards; card < pile.cards + pile.count; card++)
            digest = random_mix(digest + (uint64_t)(card->x << 16 | card->y << 8 | card->kind));
    }
    assert_int_equal(digest, 0x1fd24ca70ec270d8U);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_face_and_overlap_shows_and_the_solution_wins),
        cmocka_unit_test(seeds_keep_their_piles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
