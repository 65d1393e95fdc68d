/* Going back to a game that a new deal or a retry has displaced. */
#include "unit/play/sitting.h"

static void deal_another_like_it(void)
{
    deal(flow_another(&session));
}

static void expect_return_to(uint64_t id)
{
    assert_true(saves_return(&session));
    assert_int_equal(session.game->id, id);
    assert_false(session.game->assisted);
    assert_false(saves_displaced(&session));
}

TEST(the_first_of_several_comes_back_with_its_cursor_and_clock)
{
    arrive();
    begin_seek();
    const uint64_t id = session.game->id;
    session.cursor = 3;
    session.clock = (struct stopwatch){.banked_ms = 7000};
    deal_another_like_it();
    saves_retry(&session);
    deal_another_like_it();
    assert_int_equal(saves_displaced(&session)->move_count, 1);
    expect_return_to(id);
    assert_int_equal(session.cursor, 3);
    assert_int_equal(session_time_ms(&session), 7000);
    assert_int_equal(count_files("peekabaa/games/*.save"), 1);
    come_back();
    assert_true(saves_resume(&session) && session.game->id == id);
    vanish();
}

TEST(a_game_without_moves_comes_back_too)
{
    arrive();
    deal(deal_default(GAME_SHEEP));
    const uint64_t id = session.game->id;
    deal_another_like_it();
    deal_another_like_it();
    assert_int_equal(saves_displaced(&session)->move_count, 0);
    expect_return_to(id);
    come_back();
    assert_true(saves_resume(&session) && session.game->id == id);
    vanish();
}

TEST(a_move_in_the_new_game_closes_the_way_back)
{
    arrive();
    begin_seek();
    deal_another_like_it();
    play("flag a1");
    assert_false(saves_return(&session));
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
    saves_retry(&session);
    assert_false(session_help_wants_confirming(&session));
    deal_another_like_it();
    expect_return_to(id);
    assert_true(session_help_wants_confirming(&session));
    session_note_help(&session);
    assert_false(session_help_wants_confirming(&session));
    vanish();
}

TEST(help_in_a_retry_is_help_in_the_first_try)
{
    arrive();
    for (int has_moves = 0; has_moves < 2; has_moves++) {
        deal(deal_default(GAME_SHEEP));
        if (has_moves)
            play(phrase("take %d", session.game->guide.dealt.cards[0] + 1).text);
        saves_retry(&session);
        session_note_help(&session);
        assert_true(saves_return(&session) && session.game->assisted);
    }
    vanish();
}

TEST(a_retry_that_is_played_on_in_a_later_run_still_costs_the_first_try)
{
    arrive();
    deal(daily());
    const uint64_t id = session.game->id;
    saves_retry(&session);
    come_back();
    assert_true(saves_resume(&session));
    lose();
    deal(daily());
    assert_true(session.game->id == id && session.game->assisted);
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
        IN_SCRATCH(help_in_a_retry_is_help_in_the_first_try),
        IN_SCRATCH(a_retry_that_is_played_on_in_a_later_run_still_costs_the_first_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
