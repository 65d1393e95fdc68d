#include "engine/dealer.h"
#include "engine/game.h"
#include "engine/random.h"
#include "unit/test.h"
#include "view/sheep/cursor.h"

static const struct point arrows[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const struct look look = {.palette = PALETTE_256, .emoji = true, .boxes = true};

static int count_free(const struct sheep *sheep)
{
    int count = 0;
    for (int card = 0; card < sheep->pile.count; card++)
        count += sheep_is_free(sheep, card);
    return count;
}

/* On the way, every step is checked to be undone by its opposite. */
static int count_reached_by_arrows(struct cursor_surroundings field, int start)
{
    bool reached[SHEEP_MAX_CARDS] = {false};
    int queue[SHEEP_MAX_CARDS] = {start};
    int count = 1;
    reached[start] = true;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(arrows); i++) {
            struct cursor_trail trail = {0};
            const int card = sheep_cursor_toward(field, &trail, queue[next], arrows[i]);
            assert_true(sheep_is_free(field.sheep, card));
            if (card != queue[next])
                assert_int_equal(sheep_cursor_toward(field, &trail, card, arrows[i ^ 1]),
                                 queue[next]);
            if (!reached[card])
                queue[count++] = card;
            reached[card] = true;
        }
    }
    return count;
}

static int count_tabs_around(struct cursor_surroundings field, int start)
{
    int count = 0;
    int card = start;
    do {
        const int next = sheep_cursor_next(field, card, 1);
        assert_int_equal(sheep_cursor_next(field, next, -1), card);
        card = next;
    } while (++count < SHEEP_MAX_CARDS && card != start);
    return count;
}

TEST(arrows_and_tab_reach_every_free_card_upright_or_turned)
{
    struct random random = random_from(5);
    for (int round = 0; round < 30; round++) {
        struct deal deal = deal_of_preset(GAME_SHEEP, round % SHEEP_LEVELS);
        deal.origin = ORIGIN_SEED;
        deal.seed = (uint64_t)round;
        struct setup setup;
        setup_deal(&setup, &deal);
        struct game *game = game_new(&setup);
        const struct area window =
            round % 3 ? (struct area){0, 0, 80, 24} : (struct area){0, 0, 45, 42};
        const struct sheep_screen_layout layout = sheep_screen_layout(&game->sheep, window, &look);
        const struct cursor_surroundings field = {&game->sheep, &layout};
        for (int step = 0; step < setup.sheep.solution.length; step++) {
            if (step == 2)
                sheep_set_aside(&game->sheep);
            const int start =
                sheep_cursor_next(field, random_below(&random, setup.sheep.pile.count), 1);
            if (step % 3 == 0) {
                assert_int_equal(count_reached_by_arrows(field, start), count_free(&game->sheep));
                assert_int_equal(count_tabs_around(field, start), count_free(&game->sheep));
            }
            if (sheep_take(&game->sheep, setup.sheep.solution.cards[step]) != ACCEPTED)
                break;
        }
        game_free(game);
    }
}

TEST(an_arrow_keeps_to_its_line_and_stops_at_the_edge)
{
    static const struct sheep_pile pile = {3, {{0, 8, 0}, {7, 8, 0}, {4, 4, 0}}};
    static struct sheep sheep;
    sheep_init(&sheep, &pile);
    const struct sheep_screen_layout layout =
        sheep_screen_layout(&sheep, (struct area){0, 0, 80, 24}, &look);
    const struct cursor_surroundings field = {&sheep, &layout};
    struct cursor_trail trail = {0};
    assert_int_equal(sheep_cursor_toward(field, &trail, 0, arrows[1]), 1);
    assert_int_equal(sheep_cursor_toward(field, &trail, 1, arrows[1]), 1);
    assert_int_equal(sheep_cursor_toward(field, &trail, 1, arrows[2]), 2);
}

TEST(after_a_take_the_cursor_moves_only_to_finish_a_triple_that_is_free_and_fits)
{
    static const struct sheep_pile pile = {
        8,
        {{0, 0, 0}, {4, 0, 0}, {12, 0, 0}, {0, 4, 1}, {4, 4, 1}, {8, 4, 1}, {8, 4, 2}, {12, 4, 3}}};
    static struct sheep sheep;
    sheep_init(&sheep, &pile);
    sheep_take(&sheep, 0);
    assert_int_equal(sheep_cursor_after_take(&sheep, 0), 1);
    sheep_take(&sheep, 3);
    assert_int_equal(sheep_cursor_after_take(&sheep, 3), 3);
    sheep_take(&sheep, 1);
    assert_int_equal(sheep_cursor_after_take(&sheep, 1), 2);
    sheep_take(&sheep, 2);
    assert_int_equal(sheep_cursor_after_take(&sheep, 2), 2);

    sheep_init(&sheep, &pile);
    sheep_limit(&sheep, &(struct sheep_limits){.closed_places = 3});
    sheep_take(&sheep, 7);
    sheep_take(&sheep, 6);
    sheep_take(&sheep, 0);
    assert_int_equal(sheep_cursor_after_take(&sheep, 0), 0);
}

TEST(from_an_empty_place_a_step_finds_the_card_beneath_or_that_way_or_the_nearest)
{
    static const struct sheep_pile pile = {4, {{0, 0, 0}, {12, 0, 1}, {8, 0, 2}, {8, 0, 3}}};
    static struct sheep sheep;
    sheep_init(&sheep, &pile);
    const struct sheep_screen_layout layout =
        sheep_screen_layout(&sheep, (struct area){0, 0, 80, 24}, &look);
    const struct cursor_surroundings field = {&sheep, &layout};
    struct cursor_trail trail = {0};
    sheep_take(&sheep, 3);
    assert_int_equal(sheep_cursor_toward(field, &trail, 3, arrows[0]), 2);
    assert_int_equal(sheep_cursor_next(field, 3, 1), 2);
    sheep_take(&sheep, 2);
    assert_int_equal(sheep_cursor_toward(field, &trail, 2, arrows[0]), 0);
    assert_int_equal(sheep_cursor_toward(field, &trail, 2, arrows[2]), 1);
    assert_int_equal(sheep_cursor_next(field, 2, 1), 1);
    assert_int_equal(sheep_cursor_next(field, 2, -1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_and_tab_reach_every_free_card_upright_or_turned),
        cmocka_unit_test(an_arrow_keeps_to_its_line_and_stops_at_the_edge),
        cmocka_unit_test(
            after_a_take_the_cursor_moves_only_to_finish_a_triple_that_is_free_and_fits),
        cmocka_unit_test(
            from_an_empty_place_a_step_finds_the_card_beneath_or_that_way_or_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
