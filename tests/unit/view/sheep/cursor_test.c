#include "engine/game.h"
#include "engine/random.h"
#include "unit/test.h"
#include "view/sheep/cursor.h"

static const struct point arrows[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int count_free(const struct sheep *sheep)
{
    int count = 0;
    for (int card = 0; card < sheep->pile.count; card++)
        count += sheep_is_free(sheep, card);
    return count;
}

static int count_reached_by_arrows(const struct sheep *sheep, int start)
{
    bool reached[SHEEP_MAX_CARDS] = {false};
    int queue[SHEEP_MAX_CARDS] = {start};
    int count = 1;
    reached[start] = true;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(arrows); i++) {
            const int card = sheep_cursor_toward(sheep, queue[next], arrows[i]);
            assert_true(sheep_is_free(sheep, card));
            if (!reached[card])
                queue[count++] = card;
            reached[card] = true;
        }
    }
    return count;
}

static int count_tabs_around(const struct sheep *sheep, int start)
{
    int count = 0;
    int card = start;
    do {
        const int next = sheep_cursor_next(sheep, card, 1);
        assert_int_equal(sheep_cursor_next(sheep, next, -1), card);
        card = next;
    } while (++count < SHEEP_MAX_CARDS && card != start);
    return count;
}

TEST(arrows_and_tab_reach_every_free_card)
{
    struct random random = random_from(5);
    for (int round = 0; round < 33; round++) {
        struct deal deal = deal_default(GAME_SHEEP);
        deal.seed = (uint64_t)round;
        deal.sheep.level = round % 11;
        deal.daily = deal.sheep.level == 0;
        struct setup setup;
        setup_deal(&setup, &deal);
        struct game *game = game_new(&setup);
        for (int step = 0; step < setup.sheep.solution.length; step++) {
            if (step == 2)
                sheep_set_aside(&game->sheep);
            const int start =
                sheep_cursor_near(&game->sheep, random_below(&random, setup.sheep.pile.count));
            if (step % 3 == 0) {
                assert_int_equal(count_reached_by_arrows(&game->sheep, start),
                                 count_free(&game->sheep));
                assert_int_equal(count_tabs_around(&game->sheep, start), count_free(&game->sheep));
            }
            if (sheep_take(&game->sheep, setup.sheep.solution.cards[step]) != ACCEPTED)
                break;
        }
        game_free(game);
    }
}

TEST(an_arrow_goes_its_own_way_and_stops_at_the_edge)
{
    static const struct sheep_pile cross = {
        5, {{8, 8, 0}, {2, 9, 0}, {15, 7, 0}, {9, 2, 0}, {7, 14, 0}}};
    static struct sheep sheep;
    sheep_init(&sheep, &cross);
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        assert_int_equal(sheep_cursor_toward(&sheep, 0, arrows[i]), i + 1);
        assert_int_equal(sheep_cursor_toward(&sheep, i + 1, arrows[i]), i + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_and_tab_reach_every_free_card),
        cmocka_unit_test(an_arrow_goes_its_own_way_and_stops_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
