#include <string.h>

#include "play/filing.h"
#include "play/start.h"

#include "play/seek.h"
#include "play/sheep.h"
#include "unit/play/sitting.h"

/* Leaves the save as it was after `moves` moves and before any note. */
static void vanish_having_saved(int moves)
{
    struct game *then = game_copy(session.game, moves);
    then->id = session.game->id;
    const struct path file = path_add(session.save.stem.text, ".save");
    const struct path summary = path_add(session.save.stem.text, ".label");
    vanish();
    assert_int_equal(remove(summary.text), 0);
    struct buffer text = {0};
    write_game(&text, then);
    assert_true(save_write_text(file.text, buffer_span(&text)));
    buffer_free(&text);
    game_free(then);
}

TEST(resuming_brings_back_the_game_the_cursor_and_the_clock)
{
    arrive();
    assert_false(filing_resume(&session));
    deal(deal_default(GAME_SHEEP));
    assert_int_equal(
        session_move(&session, (struct move){.kind = MOVE_TAKE,
                                             .target = session.game->guide.dealt.cards[0]}),
        ACCEPTED);
    play("aside");
    uint8_t kinds[SHEEP_MAX_CARDS];
    bool winnable;
    assert_int_equal(session_move(&session, sheep_shuffle_move(&session, kinds, &winnable)),
                     ACCEPTED);
    play("undo");
    session.cursor = 3;
    session.clock = (struct stopwatch){.banked_ms = 900000};
    struct game *before = game_copy(session.game, session.game->move_count);
    before->id = session.game->id;

    come_back();
    assert_true(filing_resume(&session));
    assert_true(same_game(session.game, before));
    assert_int_equal(session.cursor, 3);
    assert_int_equal(session_time_ms(&session), 900000);
    game_free(before);
    vanish();
}

TEST(the_game_played_last_is_resumed_however_quickly_it_followed)
{
    arrive();
    for (int i = 0; i < 15; i++) {
        begin_seek();
        begin_seek();
        const uint64_t id = session.game->id;
        come_back();
        assert_true(filing_resume(&session) && session.game->id == id);
    }
    vanish();
}

TEST(dealing_anew_files_a_game_with_moves_and_drops_one_without)
{
    arrive();
    deal(deal_default(GAME_SEEK));
    play("flag a1");
    for (int i = 0; i < 3; i++) {
        deal(deal_default(GAME_SEEK));
        come_back();
    }
    struct archive archive = archive_list(player.games.text);
    assert_int_equal(archive.count, 2);
    assert_true(filing_take_up(&session, &archive.games[1]));
    assert_int_equal(session.game->seek.flags, 1);
    archive_free(&archive);
    vanish();
}

TEST(a_best_time_is_kept_as_a_replay_and_counted_once)
{
    arrive();
    begin_seek();
    win();
    assert_non_null(strstr(remarks_text().text, "A new best time!"));
    play("undo");
    play("redo");
    come_back();
    assert_true(filing_resume(&session));
    assert_int_equal(counts()->won, 1);
    assert_int_equal(counts()->practice_played, 0);
    assert_int_equal(count_files("peekabaa/records/seek-expert.replay"), 1);

    filing_close(&session, true);
    assert_false(filing_resume(&session));
    assert_int_equal(count_files("peekabaa/games/*.replay"), 1);
    vanish();
}

TEST(a_loss_that_is_undone_stays_a_loss)
{
    arrive();
    begin_seek();
    lose();
    play("undo");
    come_back();
    assert_true(filing_resume(&session));
    win();
    assert_int_equal(counts()->played, 1);
    assert_int_equal(counts()->won + counts()->practice_played + counts()->best_ms, 0);
    assert_non_null(strstr(remarks_text().text, "Assisted, so no record."));
    vanish();
}

TEST(a_hint_or_the_odds_mark_the_save_as_assisted)
{
    double chances[SEEK_MAX_TILES];
    arrive();
    for (int help = 0; help < 3; help++) {
        deal(deal_default(help == 2 ? GAME_SHEEP : GAME_SEEK));
        if (help == 0)
            seek_ask_hint(&session, 0, &(struct seek_advice){0});
        else if (help == 1)
            seek_ask_odds(&session, chances);
        else
            sheep_ask_hint(&session, &(struct sheep_hint){0});
        come_back();
        assert_true(filing_resume(&session) && session.game->assisted);
    }
    vanish();
}

static void check_death_at_the_end(bool resuming)
{
    arrive();
    begin_seek();
    lose();
    vanish_having_saved(session.game->move_count);
    assert_int_equal(remove(in_folder("peekabaa/history").text), 0);
    arrive();
    if (resuming)
        assert_true(filing_resume(&session));
    begin_seek();
    assert_int_equal(counts()->played, 1);
    lose();
    filing_close(&session, true);
    assert_int_equal(count_files("peekabaa/games/*.save"), 0);
    vanish();
}

TEST(a_death_at_the_end_of_a_game_counts_it_just_once)
{
    for (int i = 0; i < 2; i++) {
        check_death_at_the_end(i);
        const struct path home = in_folder("peekabaa");
        scratch_remove(home.text);
    }
}

TEST(a_save_that_has_lost_its_fatal_move_is_not_counted_again)
{
    arrive();
    begin_seek();
    lose();
    vanish_having_saved(1);
    arrive();
    assert_true(filing_resume(&session));
    win();
    assert_int_equal(counts()->played, 1);
    assert_int_equal(counts()->won + counts()->best_ms, 0);
    vanish();
}

TEST(a_retry_is_the_same_board_as_practice_and_at_home_costs_the_first_try_nothing)
{
    arrive();
    begin_seek();
    const struct setup first_try = session.game->setup;
    start_retry(&session);
    assert_true(same_board(&session.game->setup, &first_try));
    win();
    assert_non_null(strstr(remarks_text().text, "A known deal, so no record."));

    struct archive archive = archive_list(player.games.text);
    assert_true(filing_take_up(&session, &archive.games[1]));
    win();
    assert_int_equal(counts()->practice_won, 1);
    assert_int_equal(counts()->won, 1);
    archive_free(&archive);
    vanish();
}

TEST(a_retry_of_an_untouched_daily_changes_nothing)
{
    arrive();
    deal(daily());
    const uint64_t id = session.game->id;
    start_retry(&session);
    assert_true(session.game->id == id);
    win();
    assert_int_equal(records_streak(&player, category_of_daily(DAILY_SEEK)), 1);
    vanish();
}

TEST(a_game_has_one_file_beside_it)
{
    arrive();
    begin_seek();
    start_retry(&session);
    lose();
    begin_seek();
    vanish();
    assert_int_equal(count_files("peekabaa/games/*.label"), 3);
    assert_int_equal(count_files("peekabaa/games/*"), 6);
}

TEST(a_retry_before_the_deal_leaves_no_twin_to_scout_with)
{
    arrive();
    deal(deal_default(GAME_SEEK));
    play("flag a1");
    const uint64_t seed = session.game->setup.deal.seed;
    start_retry(&session);
    assert_true(session_is_clean(&session));
    assert_true(session.game->setup.deal.seed != seed);
    vanish();
}

TEST(the_daily_has_one_first_try_even_when_asked_for_by_seed)
{
    arrive();
    deal(daily());
    const uint64_t id = session.game->id;
    struct deal by_seed = daily();
    by_seed.origin = ORIGIN_SEED;
    by_seed.seed = session.game->setup.deal.seed;
    deal(deal_default(GAME_SEEK));
    deal(by_seed);
    const bool same_try = session.game->id == id;
    lose();
    deal(daily());
    const bool is_retry = session.game->setup.deal.origin == ORIGIN_RETRY;
    assert_int_equal(deal_for_new_game(&session).mode, MODE_FAIR);
    assert_true(same_try && is_retry);
    vanish();
}

TEST(sheep_goes_on_at_the_level_reached)
{
    put_file("peekabaa/results", "peekabaa-results 1\nsheep-2 cleared 1\n");
    arrive();
    start_from_file(&session, game_from(PILE));
    assert_int_equal(deal_for_new_game(&session).sheep.level, 3);
    vanish();
}

#define FULL_SLOT                                                                                  \
    "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 1\ncard 8 0 2\ncard 12 0 3\n"                    \
    "card 16 0 4\ncard 20 0 5\ncard 24 0 6\ntake 1\ntake 2\ntake 3\ntake 4\ntake 5\ntake 6\ntake " \
    "7\n"

TEST(a_game_that_can_be_revived_is_kept_however_it_is_left)
{
    arrive();
    start_from_file(&session, game_from(FULL_SLOT));
    filing_close(&session, true);
    assert_true(filing_resume(&session));
    deal(deal_default(GAME_SHEEP));
    struct archive archive = archive_list(player.games.text);
    assert_true(filing_take_up(&session, &archive.games[1]));
    play("revive");
    archive_free(&archive);
    vanish();
}

TEST(a_file_is_counted_apart_whatever_it_claims_and_not_for_its_past)
{
    arrive();
    start_from_file(&session, game_from(BOARD "turn d1\n"));
    assert_int_equal(counts()->practice_played, 0);
    start_from_file(&session, game_from(BOARD "origin fresh\nid 5\n"));
    win();
    assert_int_equal(counts()->practice_won, 1);
    assert_int_equal(counts()->played, 0);
    vanish();
}

TEST(a_refused_deal_leaves_the_game_going)
{
    arrive();
    deal(deal_default(GAME_SHEEP));
    struct deal crowded = deal_default(GAME_SEEK);
    crowded.seek.operators.most = 90;
    assert_int_equal(start_deal(&session, crowded), REFUSED_TOO_DENSE);
    assert_int_equal(session.game->setup.deal.kind, GAME_SHEEP);
    vanish();
}

TEST(a_guests_game_holds_fewer_moves)
{
    arrive();
    struct game *game = game_from(BOARD);
    while (game->move_count < ARCADE_MOST_MOVES)
        make_move(game, "flag a1");
    start_from_file(&session, game);
    player.arcade = &(struct arcade){0};
    assert_int_equal(session_move(&session, (struct move){.kind = MOVE_FLAG, .target = 0}),
                     REFUSED_TOO_LONG);
    player.arcade = NULL;
    play("flag a1");
    vanish();
}

TEST(a_damaged_save_is_set_aside_even_by_a_new_deal)
{
    put_file("peekabaa/games/seek-1.save", "peekabaa 1\nrubbish\n");
    arrive();
    deal(deal_default(GAME_SEEK));
    expect_warning(&player, "damaged at line 2 was set aside as seek-1.save.damaged");
    expect_file("peekabaa/games/seek-1.save.damaged", "peekabaa 1\nrubbish\n");
    assert_int_equal(count_files("peekabaa/games/seek-1.*"), 1);
    vanish();
}

TEST(a_save_that_has_gone_since_it_was_listed_leaves_nothing_behind)
{
    arrive();
    assert_false(filing_take_up(&session, &(struct archived){.stem = "seek-1"}));
    assert_int_equal(count_files("peekabaa/games/*"), 0);
    vanish();
}

TEST(each_kind_of_session_refuses_what_its_terms_leave_out)
{
    double chances[SEEK_MAX_TILES];
    arrive();
    session = session_of(&player, SESSION_WATCH);
    session_start(&session, game_from(BOARD), (struct bookmark){0});
    assert_int_equal(seek_ask_odds(&session, chances), REFUSED_WATCHING);
    assert_int_equal(session_move(&session, move_from(session.game, "turn a1")), REFUSED_WATCHING);
    assert_int_equal(policy_check(&session_policies[SESSION_RACE], CAN_UNDO), REFUSED_NO_HELP);
    assert_int_equal(policy_check(&session_policies[SESSION_RACE], CAN_USE_PROP), ACCEPTED);
    session.policy = &session_policies[SESSION_LESSON];
    win();
    assert_false(records_has_played(&player, GAME_SEEK));
    vanish();
    assert_int_equal(count_files("peekabaa/*"), 0);
}

TEST(a_pile_is_timed_from_its_first_sight)
{
    arrive();
    deal(deal_of_preset(GAME_SHEEP, 10));
    session_set_in_view(&session, true);
    wait_seconds(7);
    assert_int_equal(session_time_ms(&session), 7000);
    vanish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(resuming_brings_back_the_game_the_cursor_and_the_clock),
        IN_SCRATCH(the_game_played_last_is_resumed_however_quickly_it_followed),
        IN_SCRATCH(dealing_anew_files_a_game_with_moves_and_drops_one_without),
        IN_SCRATCH(a_best_time_is_kept_as_a_replay_and_counted_once),
        IN_SCRATCH(a_loss_that_is_undone_stays_a_loss),
        IN_SCRATCH(a_hint_or_the_odds_mark_the_save_as_assisted),
        IN_SCRATCH(a_death_at_the_end_of_a_game_counts_it_just_once),
        IN_SCRATCH(a_save_that_has_lost_its_fatal_move_is_not_counted_again),
        IN_SCRATCH(a_retry_is_the_same_board_as_practice_and_at_home_costs_the_first_try_nothing),
        IN_SCRATCH(a_retry_of_an_untouched_daily_changes_nothing),
        IN_SCRATCH(a_game_has_one_file_beside_it),
        IN_SCRATCH(a_retry_before_the_deal_leaves_no_twin_to_scout_with),
        IN_SCRATCH(the_daily_has_one_first_try_even_when_asked_for_by_seed),
        IN_SCRATCH(sheep_goes_on_at_the_level_reached),
        IN_SCRATCH(a_game_that_can_be_revived_is_kept_however_it_is_left),
        IN_SCRATCH(a_file_is_counted_apart_whatever_it_claims_and_not_for_its_past),
        IN_SCRATCH(a_refused_deal_leaves_the_game_going),
        IN_SCRATCH(a_guests_game_holds_fewer_moves),
        IN_SCRATCH(a_damaged_save_is_set_aside_even_by_a_new_deal),
        IN_SCRATCH(a_save_that_has_gone_since_it_was_listed_leaves_nothing_behind),
        IN_SCRATCH(each_kind_of_session_refuses_what_its_terms_leave_out),
        IN_SCRATCH(a_pile_is_timed_from_its_first_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
