#include "engine/game.h"

#include "unit/engine/games.h"

TEST(undo_and_redo_walk_the_line_until_a_new_move_cuts_it)
{
    struct game *game = game_from(BOARD "turn a1\nflag d1\n");
    struct game *before = game_copy(game, 2);
    assert_int_equal(try_move(game, "redo"), REFUSED_NO_REDO);
    make_move(game, "undo");
    make_move(game, "undo");
    assert_int_equal(game->seek.turned + game->seek.flags, 0);
    assert_int_equal(try_move(game, "undo"), REFUSED_NO_UNDO);
    make_move(game, "redo");
    make_move(game, "redo");
    assert_true(same_position(game, before));

    make_move(game, "undo");
    make_move(game, "flag d2");
    assert_int_equal(try_move(game, "redo"), REFUSED_NO_REDO);
    game_free(before);
    game_free(game);
}

TEST(undo_and_props_make_a_game_assisted_for_good)
{
    const char *const texts[] = {PILE "take 2\n", PILE "take 2\nundo\nredo\n",
                                 PILE "take 2\naside\n", PILE "take 2\nshuffle 001110\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct game *game = game_from(texts[i]);
        assert_int_equal(try_move(game, "revive"), REFUSED_SLOT_NOT_FULL);
        assert_int_equal(game->assisted, i > 0);
        game_free(game);
    }
}

TEST(a_loss_that_is_undone_stays_a_loss)
{
    struct game *game = game_from(BOARD "turn d1\nundo\nturn a1\nturn d2\n");
    assert_int_equal(game_state(game), STATE_WON);
    assert_int_equal(game->first_end, STATE_LOST);
    game_free(game);
}

TEST(a_start_is_turned_at_once_and_is_no_move)
{
    struct game *game = game_from(BOARD "start d1\n");
    assert_int_equal(game->first_end, STATE_LOST);
    assert_int_equal(try_move(game, "undo"), REFUSED_NO_UNDO);
    game_free(game);
}

TEST(each_game_refuses_the_moves_of_the_other)
{
    struct game *seek = game_from(BOARD);
    struct game *sheep = game_from(PILE);
    for (int kind = MOVE_TURN; kind <= MOVE_REVIVE; kind++)
        assert_int_equal(try_move(kind <= MOVE_FLAG ? sheep : seek, move_names[kind]),
                         REFUSED_OTHER_GAME);
    assert_int_equal(try_move(sheep, "shuffle"), REFUSED_OTHER_FACES);
    game_free(seek);
    game_free(sheep);
}

TEST(flags_work_before_the_deal_and_the_first_turn_deals)
{
    struct game *game = game_dealt(deal_default(GAME_SEEK));
    make_move(game, "flag a1");
    assert_int_equal(try_move(game, "turn a1"), REFUSED_FLAGGED);
    assert_int_equal(try_move(game, "turn z1"), REFUSED_NO_TILE);
    assert_false(game->setup.dealt || game_has_begun(game));

    make_move(game, "turn b2");
    assert_true(game->setup.dealt && game_has_begun(game));
    assert_int_equal(game->seek.numbers[11], 0);
    assert_int_equal(game->seek.marks[0], SEEK_FLAGGED);
    game_free(game);
}

TEST(flags_from_before_the_deal_do_not_win_when_read_back)
{
    struct game *game = game_from(BOARD "first a1\nflag d1\nflag d3\nflag a3\nturn a1\n");
    assert_int_equal(game->first_end, STATE_PLAYING);
    make_move(game, "flag a3");
    assert_int_equal(game->first_end, STATE_WON);
    game_free(game);
}

TEST(undoing_the_first_turn_keeps_the_board)
{
    struct game *game = game_dealt(deal_default(GAME_SEEK));
    make_move(game, "turn a1");
    const struct setup dealt = game->setup;
    make_move(game, "undo");
    assert_true(game_has_begun(game));
    make_move(game, "turn j10");
    assert_true(same_setup(&game->setup, &dealt));
    game_free(game);
}

TEST(a_board_that_has_lost_its_first_turn_is_not_dealt_again)
{
    struct game *game = game_from(BOARD "seed 1\nfirst a1\n");
    const struct setup written = game->setup;
    make_move(game, "turn d1");
    assert_true(same_setup(&game->setup, &written));
    game_free(game);
}

TEST(a_first_turn_that_cannot_be_dealt_leaves_the_board_waiting)
{
    struct game *game = game_from("peekabaa 1\ngame seek\nsize 3x3\noperators 1\nseed 1\n");
    assert_int_equal(try_move(game, "turn b2"), REFUSED_NO_FAIR_BOARD);
    assert_false(game->setup.dealt);
    make_move(game, "turn a1");
    game_free(game);
}

TEST(the_last_target_follows_undo_and_redo_and_time_never_runs_back)
{
    struct game *game = game_from(PILE);
    assert_true(game_has_begun(game));
    assert_int_equal(game_last_target(game), -1);
    game_move(game, (struct move){.kind = MOVE_TAKE, .target = 4, .time_ms = 70});
    const struct {
        const char *move;
        int target;
    } steps[] = {{"take 2", 1}, {"undo", 1}, {"undo", 4}, {"redo", 4}, {"aside", -1}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        make_move(game, steps[i].move);
        assert_int_equal(game_last_target(game), steps[i].target);
    }
    assert_int_equal(game_time_ms(game), 70);
    game_free(game);
}

TEST(a_game_stops_at_the_limit_of_moves)
{
    struct game *game = game_from(BOARD);
    while (game_move(game, (struct move){.kind = MOVE_FLAG}) == ACCEPTED)
        continue;
    assert_int_equal(game->move_count, GAME_MAX_MOVES);
    assert_int_equal(try_move(game, "undo"), REFUSED_TOO_LONG);
    game_free(game);
}

/* A card that is nowhere to be seen has gone with two others of its kind. */
static void check_cards_are_conserved(const struct sheep *sheep)
{
    int gone[SHEEP_KINDS] = {0};
    const struct sheep_card *cards = sheep->pile.cards;
    const struct sheep_hand *hand = &sheep->hand;
    for (int card = 0; card < sheep->pile.count; card++) {
        gone[sheep->dealt_kinds[card]]++;
        gone[cards[card].kind] -= sheep->in_pile[card];
    }
    for (int place = 0; place < hand->slot_count; place++)
        gone[cards[hand->slot[place]].kind]--;
    for (int place = 0; place < SHEEP_SHELF_PLACES; place++)
        for (int depth = 0; depth < hand->shelf_count[place]; depth++)
            gone[cards[hand->shelf[place][depth]].kind]--;
    for (int kind = 0; kind < SHEEP_KINDS; kind++)
        assert_true(gone[kind] >= 0 && gone[kind] % SHEEP_TRIPLE == 0);
}

static void check_random_move(struct game *game, struct random *random)
{
    struct game *before = game_copy(game, game->move_count);
    if (try_random_move(game, random) != ACCEPTED) {
        assert_true(same_game(game, before));
    } else {
        struct game *after = game_copy(game, game->move_count);
        assert_true(same_game(game, after));
        make_move(after, game->log[game->move_count - 1].kind == MOVE_UNDO ? "redo" : "undo");
        assert_true(same_position(after, before));
        game_free(after);
    }
    if (game->setup.deal.kind == GAME_SHEEP)
        check_cards_are_conserved(&game->sheep);
    game_free(before);
}

TEST(in_random_play_a_refusal_changes_nothing_and_undo_restores)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct random random = random_from(seed);
        struct game *game = varied_game(seed);
        for (int i = 0; i < 120; i++)
            check_random_move(game, &random);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_walk_the_line_until_a_new_move_cuts_it),
        cmocka_unit_test(undo_and_props_make_a_game_assisted_for_good),
        cmocka_unit_test(a_loss_that_is_undone_stays_a_loss),
        cmocka_unit_test(a_start_is_turned_at_once_and_is_no_move),
        cmocka_unit_test(each_game_refuses_the_moves_of_the_other),
        cmocka_unit_test(flags_work_before_the_deal_and_the_first_turn_deals),
        cmocka_unit_test(flags_from_before_the_deal_do_not_win_when_read_back),
        cmocka_unit_test(undoing_the_first_turn_keeps_the_board),
        cmocka_unit_test(a_board_that_has_lost_its_first_turn_is_not_dealt_again),
        cmocka_unit_test(a_first_turn_that_cannot_be_dealt_leaves_the_board_waiting),
        cmocka_unit_test(the_last_target_follows_undo_and_redo_and_time_never_runs_back),
        cmocka_unit_test(a_game_stops_at_the_limit_of_moves),
        cmocka_unit_test(in_random_play_a_refusal_changes_nothing_and_undo_restores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
