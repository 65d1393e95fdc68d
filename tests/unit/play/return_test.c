/* Going back to a game that a new deal or a retry has displaced. */
#include "unit/play/sitting.h"

static void deal_another_like_it(void)
{
    deal(deal_for_new_game(&session));
}

static void expect_return_to(uint64_t id)
{
    assert_true(filing_return(&session));
    assert_int_equal(session.game->id, id);
    assert_false(session.game->assisted);
    assert_false(session.displaced.game);
}

TEST(the_first_of_several_comes_back_with_its_cursor_and_clock)
{
    arrive();
    begin_seek();
    const uint64_t id = session.game->id;
    session.cursor = 3;
    session.clock = (struct stopwatch){.banked_ms = 7000};
    deal_another_like_it();
    start_retry(&session);
    deal_another_like_it();
    assert_int_equal(session.displaced.game->move_count, 1);
    expect_return_to(id);
    assert_int_equal(session.cursor, 3);
    assert_int_equal(session_time_ms(&session), 7000);
    assert_int_equal(count_files("peekabaa/games/*.save"), 1);
    come_back();
    assert_true(filing_resume(&session) && session.game->id == id);
    vanish();
}

TEST(a_game_without_moves_comes_back_too)
{
    arrive();
    deal(deal_default(GAME_SHEEP));
    const uint64_t id = session.game->id;
    deal_another_like_it();
    deal_another_like_it();
    assert_int_equal(session.displaced.game->move_count, 0);
    expect_return_to(id);
    come_back();
    assert_true(filing_resume(&session) && session.game->id == id);
    vanish();
}

TEST(a_move_in_the_new_game_closes_the_way_back)
{
    arrive();
    begin_seek();
    deal_another_like_it();
    play("flag a1");
    assert_false(filing_return(&session));
    vanish();
}

TEST(a_finished_game_comes_back_and_is_not_counted_again)
{
    arrive();
    begin_seek();
    lose();
    const uint64_t id = session.game->id;
    deal_another_like_it();
    expect_return_to(id);
    assert_int_equal(game_state(session.game), STATE_LOST);
    assert_int_equal(count_files("peekabaa/games/*.replay"), 0);
    come_back();
    assert_int_equal(player.history.count, 1);
    vanish();
}

TEST(a_dailys_first_try_outlasts_a_slip_and_guards_against_help)
{
    arrive();
    begin_seek();
    assert_false(session_help_wants_confirming(&session));
    deal(daily());
    const uint64_t id = session.game->id;
    flag_an_operator();
    start_retry(&session);
    assert_false(session_help_wants_confirming(&session));
    deal_another_like_it();
    expect_return_to(id);
    assert_true(session_help_wants_confirming(&session));
    session_note_help(&session);
    assert_false(session_help_wants_confirming(&session));
    vanish();
}

TEST(time_spent_looking_at_a_retry_goes_on_the_clock_of_the_first_try)
{
    arrive();
    for (int deals_after = 0; deals_after < 2; deals_after++) {
        begin_seek();
        const uint64_t id = session.game->id;
        start_retry(&session);
        session_set_in_view(&session, true);
        wait_seconds(30);
        if (deals_after)
            deal_another_like_it();
        expect_return_to(id);
        assert_int_equal(session_time_ms(&session), 30000);
    }
    vanish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_first_of_several_comes_back_with_its_cursor_and_clock),
        IN_SCRATCH(a_game_without_moves_comes_back_too),
        IN_SCRATCH(a_move_in_the_new_game_closes_the_way_back),
        IN_SCRATCH(a_finished_game_comes_back_and_is_not_counted_again),
        IN_SCRATCH(a_dailys_first_try_outlasts_a_slip_and_guards_against_help),
        IN_SCRATCH(time_spent_looking_at_a_retry_goes_on_the_clock_of_the_first_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
