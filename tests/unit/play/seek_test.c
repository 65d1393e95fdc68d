#include "play/seek.h"

#include "engine/file/write.h"
#include "engine/kinds/seek.h"
#include "play/filing.h"
#include "play/start.h"
#include "unit/engine/games.h"
#include "unit/play/visitor.h"
#include "words/games.h"
#include "words/seek.h"

#include <string.h>

#define WIDE_BOARD "peekabaa 1\ngame seek\nsize 5x4\nrow ...*.\nrow .....\nrow ...*.\nrow .....\n"

static struct player player;
static struct session session;

static void arrive(void)
{
    isolate();
    const struct settings options = settings_unchosen();
    player_open(&player, &options, NULL, christmas);
    session = session_of(&player, SESSION_OWN);
}

static void leave(void)
{
    filing_close(&session, false);
    see_off(&player);
}

static struct game *reread(const struct game *game, const char *expected_line)
{
    struct buffer text = {0};
    write_game(&text, game);
    assert_non_null(strstr(text.text, expected_line));
    struct game *again = game_from(text.text);
    buffer_free(&text);
    return again;
}

static enum refusal attempt(const char *words)
{
    return session_move(&session, move_from(session.game, words));
}

static struct deal hard_deal(uint64_t seed)
{
    struct deal deal = deal_default(GAME_SEEK);
    deal.origin = ORIGIN_SEED;
    deal.seed = seed;
    deal.seek.logic = SEEK_LOGIC_HARD;
    return deal;
}

TEST(a_level_of_logic_outlasts_the_file_of_a_board_not_yet_dealt)
{
    arrive();
    assert_int_equal(start_deal(&session, hard_deal(1)), ACCEPTED);
    struct game *game = reread(session.game, "\noperators 12-18\nlogic hard\n");
    assert_int_equal(game_move(game, move_from(game, "turn a1")), ACCEPTED);
    assert_int_equal(seek_logic_shortfall(&game->seek.board, 0, SEEK_LOGIC_HARD), 0);
    assert_string_equal(say_command(&game->setup).text,
                        "peekabaa seek --start a1 --logic hard --seed 1");
    assert_string_equal(say_deal(&game->setup.deal).text, "Secret 10x10, hard logic");
    game_free(game);

    struct deal tiny = hard_deal(1);
    tiny.seek.grid = (struct seek_grid){4, 4};
    tiny.seek.operators = (struct seek_range){1, 1};
    assert_int_equal(start_deal(&session, tiny), REFUSED_NO_SUCH_LOGIC);
    leave();
}

TEST(hints_clear_a_hard_board_by_steps_that_name_their_numbers)
{
    arrive();
    assert_int_equal(start_deal(&session, hard_deal(2)), ACCEPTED);
    assert_int_equal(attempt("turn e5"), ACCEPTED);
    int trios = 0;
    while (game_state(session.game) == STATE_PLAYING) {
        struct seek_advice advice;
        assert_int_equal(seek_ask_hint(&session, 0, &advice), ACCEPTED);
        for (int i = 0; i < advice.chain.count; i++) {
            assert_in_range(advice.chain.steps[i].kind, SEEK_PROOF_FULL, SEEK_PROOF_COMPARISON);
            trios += advice.chain.steps[i].numbers.count == 3;
        }
        assert_non_null(strstr(
            say_seek_advice(&advice, advice.chain.count - 1, NULL).text,
            phrase("so %s is safe.", seek_tile_name(advice.sight.grid, advice.hint.tile).text)
                .text));
        session_move(&session, (struct move){.kind = MOVE_TURN, .target = advice.hint.tile});
        seek_chain_free(&advice.chain);
    }
    assert_int_equal(game_state(session.game), STATE_WON);
    assert_int_not_equal(trios, 0);
    leave();
}

TEST(wasted_clicks_count_through_a_save_and_a_replay)
{
    arrive();
    start_from_file(&session, game_from(WIDE_BOARD "turn a1\n"));
    assert_int_equal(attempt("turn a1"), REFUSED_CHORD_DONE);
    assert_int_equal(attempt("turn c1"), REFUSED_CHORD_FLAGS);
    assert_int_equal(attempt("flag d1"), ACCEPTED);
    assert_int_equal(attempt("flag a1"), REFUSED_TURNED);
    assert_int_equal(attempt("turn d1"), REFUSED_FLAGGED);
    assert_int_equal(attempt("redo"), REFUSED_NO_REDO);
    struct fault fault;
    const struct path file = path_add(session.save.stem.text, ".save");
    struct game *saved = save_load(file.text, &fault);
    assert_int_equal(saved->wasted, 4);
    game_free(saved);

    assert_int_equal(attempt("flag d3"), ACCEPTED);
    assert_int_equal(attempt("turn a1"), REFUSED_OVER);
    struct game *recording = reread(session.game, "\nwasted 4\n");
    struct game *replay = game_copy(recording, recording->move_count);
    assert_int_equal(seek_statistics(replay).least_clicks, 7);
    assert_int_equal(seek_statistics(replay).efficiency, 100);
    game_free(replay);
    game_free(recording);
    leave();
}

static void expect_guess(const char *text, int count, const char *last)
{
    struct game *game = game_from(text);
    const struct seek_guesses guesses = seek_find_guesses(game);
    assert_int_equal(guesses.count, count);
    if (count > 0) {
        struct seek_guess guess;
        seek_recall_guess(game, guesses.moves[count - 1], &guess);
        assert_string_equal(say_seek_guess(&guess.sight, &guess.judgement).text, last);
        seek_guess_free(&guess);
    }
    free(guesses.moves);
    game_free(game);
}

TEST(a_review_lists_the_turns_in_effect_that_were_not_proved)
{
    expect_guess(WIDE_BOARD "turn a1\nturn d2\nflag e1\n", 0, "");
    expect_guess(WIDE_BOARD "turn a1\nturn d1\nundo\nturn d2\n", 0, "");
    expect_guess(WIDE_BOARD "turn d1\n", 1, "d1 was a guess, with no number to go by.");
    expect_guess(WIDE_BOARD "turn a1\nturn d1\n", 1, "The numbers showed that d1 hid an operator.");
    expect_guess(WIDE_BOARD "turn e1\nturn d2\n", 1,
                 "d2 was a guess, with a 33% risk. No tile was sure to be safe.");
}

static void expect_story(const char *text, const char *part)
{
    struct game *game = game_from(text);
    assert_non_null(strstr(say_ending(game, NULL).story.text, part));
    game_free(game);
}

TEST(a_loss_tells_a_slip_from_bad_luck)
{
    expect_story(WIDE_BOARD "turn a1\nturn d1\n", "The numbers showed it. d2 was sure to be safe.");
    expect_story(WIDE_BOARD "turn e1\nturn d1\n", "That was a guess. No tile was");
    expect_story(WIDE_BOARD "turn d1\n", "That was a guess. No tile was");
}

static void expect_objection(const char *text, const char *words, const char *objection)
{
    struct game *game = game_from(text);
    const struct move move = move_from(game, words);
    assert_int_equal(seek_move_is_proved(game, move), !objection[0]);
    if (objection[0])
        assert_string_equal(say_seek_objection(game, move).text, objection);
    game_free(game);
}

TEST(a_lesson_objects_to_guesses_and_mistakes_alone)
{
    expect_objection(WIDE_BOARD, "turn d1", "");
    expect_objection(WIDE_BOARD "turn a1\n", "flag d3", "");
    expect_objection(WIDE_BOARD "turn a1\n", "turn a1", "");
    expect_objection(WIDE_BOARD "turn e1\nflag d2\n", "flag d2", "");
    expect_objection(WIDE_BOARD "turn e1\n", "flag d2", "d2 would be a guess.");
    expect_objection(WIDE_BOARD "turn a1\nturn d2\n", "turn d1",
                     "The 1 at c1 has only just room for one operator, so d1 hides an operator.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_level_of_logic_outlasts_the_file_of_a_board_not_yet_dealt),
        IN_SCRATCH(hints_clear_a_hard_board_by_steps_that_name_their_numbers),
        IN_SCRATCH(wasted_clicks_count_through_a_save_and_a_replay),
        IN_SCRATCH(a_review_lists_the_turns_in_effect_that_were_not_proved),
        IN_SCRATCH(a_loss_tells_a_slip_from_bad_luck),
        IN_SCRATCH(a_lesson_objects_to_guesses_and_mistakes_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
