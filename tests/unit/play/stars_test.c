/* The one rule for stars. */
#include <string.h>

#include "engine/seek/rules/cast.h"
#include "engine/seek/solving/hint.h"
#include "unit/play/sitting.h"
#include "words/games.h"

static const struct category *begin_stop(int number)
{
    const struct category *stop = category_of_stop(number - 1);
    deal(category_deal(stop));
    return stop;
}

static void turn_tile(int tile)
{
    assert_int_equal(session_move(&session, (struct move){.kind = MOVE_TURN, .target = tile}),
                     ACCEPTED);
}

static void solve_by_proof(void)
{
    static const bool no_flags[SEEK_MAX_TILES];
    static struct seek_sight sight;
    while (game_state(session.game) == STATE_PLAYING) {
        seek_look(&session.game->seek, &sight);
        turn_tile(seek_hint(&sight, no_flags, 0).tile);
    }
}

static void turn_in_reading_order(void)
{
    const struct seek *seek = &session.game->seek;
    for (int tile = 0; seek->state == STATE_PLAYING; tile++)
        if (!seek->board.hides[tile] && seek->marks[tile] == SEEK_HIDDEN)
            turn_tile(tile);
}

TEST(luck_earns_two_stars_and_the_result_names_the_guess)
{
    arrive();
    const struct category *stop = begin_stop(1);
    turn_in_reading_order();
    assert_non_null(strstr(remarks_text().text, "Two stars, as a1 was a guess."));
    come_back();
    assert_int_equal(records_stars(&player, stop), 2);

    begin_stop(1);
    solve_by_proof();
    assert_int_equal(records_stars(&player, stop), 3);
    begin_stop(1);
    turn_in_reading_order();
    come_back();
    assert_int_equal(records_stars(&player, stop), 3);
    vanish();
}

TEST(help_costs_one_star_and_an_undo_two_in_a_puzzle_and_a_level_alike)
{
    arrive();
    const struct deal deals[] = {category_deal(category_of_stop(2)), deal_of_preset(GAME_SHEEP, 0)};
    for (int i = 0; i < COUNT_OF(deals); i++) {
        deal(deals[i]);
        assert_int_equal(game_stars(session.game).count, 3);
        session_note_help(&session);
        assert_int_equal(game_stars(session.game).count, 2);
        struct move move = {.kind = i == 0 ? MOVE_FLAG : MOVE_TAKE};
        while (session_move(&session, move) != ACCEPTED)
            move.target++;
        play("undo");
        assert_int_equal(game_stars(session.game).count, 1);
    }
    vanish();
}

TEST(a_guess_is_not_told_before_the_win)
{
    arrive();
    begin_stop(1);
    play("turn a1");
    assert_int_equal(game_stars(session.game).count, 3);
    vanish();
}

TEST(the_animal_that_a_hideout_is_named_for_is_on_its_board_and_leads_its_win)
{
    arrive();
    FOR_EACH_STOP (stop) {
        if (!stop->puzzle->face)
            continue;
        deal(category_deal(stop));
        solve_by_proof();
        const struct seek_cast cast = seek_cast(&session.game->seek.board);
        assert_int_equal(seek_cast_member(&cast, 0)->face, stop->puzzle->face);
        assert_non_null(strstr(say_ending(session.game, NULL).story.text, cast.order[0]->name));
        assert_int_equal(records_stars(&player, stop), 3);
    }
    vanish();
}

TEST(a_ghost_that_wins_changes_the_verdict_and_leaves_the_stars)
{
    arrive();
    begin_stop(1);
    session.ghost = (struct ghost){.is_there = true};
    solve_by_proof();
    assert_string_equal(say_ending(session.game, &session.ghost).verdict, "Cleared, but beaten.");
    assert_non_null(strstr(remarks_text().text, "Three stars! Not quick enough."));
    vanish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(luck_earns_two_stars_and_the_result_names_the_guess),
        IN_SCRATCH(help_costs_one_star_and_an_undo_two_in_a_puzzle_and_a_level_alike),
        IN_SCRATCH(a_guess_is_not_told_before_the_win),
        IN_SCRATCH(the_animal_that_a_hideout_is_named_for_is_on_its_board_and_leads_its_win),
        IN_SCRATCH(a_ghost_that_wins_changes_the_verdict_and_leaves_the_stars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
