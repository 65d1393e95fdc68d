#include "engine/setup.h"

#include "engine/dealer.h"
#include "engine/kinds/seek.h"
#include "engine/seek/solving/verdict.h"
#include "unit/engine/games.h"

enum { CHRISTMAS_2026 = 20812 };

static struct setup dealt(struct deal deal)
{
    struct setup setup;
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    return setup;
}

static struct deal daily(enum game_kind kind, uint64_t day)
{
    struct deal deal = deal_default(kind);
    deal.mode = MODE_DAILY;
    deal.seed = day;
    return deal;
}

TEST(a_board_is_the_same_from_its_start_or_from_its_first_turn)
{
    struct deal deal = deal_default(GAME_SEEK);
    struct setup waiting = dealt(deal);
    assert_false(waiting.dealt);
    assert_int_equal(seek_opening_tile(&waiting), NO_TILE);
    assert_true(seek_deal_from(&waiting, 37));
    deal.seek.start = 37;
    const struct setup started = dealt(deal);
    assert_true(same_board(&waiting, &started));
    assert_int_equal(seek_opening_tile(&waiting), seek_opening_tile(&started));
}

TEST(a_classic_board_is_dealt_before_its_first_turn)
{
    struct deal deal = deal_default(GAME_SEEK);
    deal.mode = MODE_CLASSIC;
    assert_true(dealt(deal).dealt);
}

TEST(a_board_that_could_never_be_dealt_is_refused_at_once)
{
    struct deal deal = deal_default(GAME_SEEK);
    struct setup setup;
    deal.seek.operators.most = 34;
    assert_int_equal(setup_deal(&setup, &deal), REFUSED_TOO_DENSE);
    deal.seek.grid = (struct seek_grid){2, 2};
    deal.seek.operators = (struct seek_range){1, 1};
    assert_int_equal(setup_deal(&setup, &deal), REFUSED_TOO_CRAMPED);
}

TEST(the_daily_board_goes_by_the_day_and_is_fair_from_its_start)
{
    struct setup yesterdays = dealt(daily(GAME_SEEK, CHRISTMAS_2026 - 1));
    for (uint64_t day = CHRISTMAS_2026; day < CHRISTMAS_2026 + 30; day++) {
        const struct setup todays = dealt(daily(GAME_SEEK, day));
        const struct setup again = dealt(daily(GAME_SEEK, day));
        assert_true(same_setup(&todays, &again));
        assert_false(same_board(&todays, &yesterdays));
        assert_int_equal(seek_verdict(&todays.seek.board, todays.deal.seek.start), SEEK_NO_GUESS);
        yesterdays = todays;
    }
}

TEST(a_days_number_as_an_ordinary_seed_gives_another_board)
{
    const struct setup christmas = dealt(daily(GAME_SEEK, CHRISTMAS_2026));
    struct deal deal = christmas.deal;
    deal.mode = MODE_FAIR;
    const struct setup seeded = dealt(deal);
    assert_false(same_board(&christmas, &seeded));
}

TEST(the_daily_pile_has_no_level_and_no_preset)
{
    const struct setup setup = dealt(daily(GAME_SHEEP, CHRISTMAS_2026));
    assert_true(setup.sheep.pile.count >= 200);
    assert_int_equal(setup.deal.sheep.level, SHEEP_NO_LEVEL);
    assert_int_equal(deal_preset(&setup.deal), NO_PRESET);
}

TEST(a_retry_starts_from_the_tile_that_made_the_board_fair)
{
    struct setup first_try = dealt(deal_default(GAME_SEEK));
    seek_deal_from(&first_try, 99);
    struct setup retry = first_try;
    setup_for_retry(&retry);
    assert_true(same_board(&retry, &first_try));
    assert_int_equal(retry.deal.seek.start, 99);
    assert_int_equal(retry.deal.origin, ORIGIN_RETRY);
}

TEST(a_retry_of_a_file_is_still_from_a_file)
{
    struct game *game = game_from(PILE "level 10\n");
    setup_for_retry(&game->setup);
    assert_int_equal(game->setup.deal.origin, ORIGIN_FILE);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_the_same_from_its_start_or_from_its_first_turn),
        cmocka_unit_test(a_classic_board_is_dealt_before_its_first_turn),
        cmocka_unit_test(a_board_that_could_never_be_dealt_is_refused_at_once),
        cmocka_unit_test(the_daily_board_goes_by_the_day_and_is_fair_from_its_start),
        cmocka_unit_test(a_days_number_as_an_ordinary_seed_gives_another_board),
        cmocka_unit_test(the_daily_pile_has_no_level_and_no_preset),
        cmocka_unit_test(a_retry_starts_from_the_tile_that_made_the_board_fair),
        cmocka_unit_test(a_retry_of_a_file_is_still_from_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
