#include "engine/seek/rules/rules.h"

#include "unit/engine/seek/sketch.h"
#include "unit/test.h"

static struct seek game;

static void begin_on(const struct seek_board *board)
{
    seek_free(&game);
    seek_init(&game, board->grid, (struct seek_range){1, 5});
    seek_place(&game, board);
}

static void begin(const char *rows)
{
    const struct seek_board board = board_of(rows);
    begin_on(&board);
}

static enum refusal turn(const char *name)
{
    return seek_turn(&game, tile_at(game.board.grid, name));
}

static enum refusal flag(const char *name)
{
    return seek_flag(&game, tile_at(game.board.grid, name));
}

/* `#` is hidden, `F` is flagged and `.` is turned. */
static void expect(const char *rows, enum state state)
{
    for (int tile = 0; tile < seek_tile_count(game.board.grid); tile++)
        assert_int_equal("#F."[game.marks[tile]], mark_at(rows, game.board.grid, tile));
    assert_int_equal(game.state, state);
}

TEST(a_number_turns_alone_and_a_blank_floods)
{
    begin("...*. ..... ...*.");
    assert_int_equal(turn("c1"), ACCEPTED);
    expect("##.## ##### #####", STATE_PLAYING);
    turn("a1");
    expect("...## ...## ...##", STATE_PLAYING);
}

TEST(a_flagged_tile_stays_and_a_flood_goes_round_it)
{
    begin(".... .... ...*");
    flag("b1");
    assert_int_equal(turn("b1"), REFUSED_FLAGGED);
    turn("a1");
    expect(".F.. .... ...#", STATE_PLAYING);
    assert_int_equal(flag("a1"), REFUSED_TURNED);
}

TEST(turning_every_safe_tile_wins)
{
    begin("..*.");
    turn("a1");
    expect("..##", STATE_PLAYING);
    turn("d1");
    expect("..#.", STATE_WON);
    assert_int_equal(seek_fatal_tile(&game), NO_TILE);
}

TEST(flags_on_exactly_the_operators_win)
{
    begin("*.*.");
    flag("a1");
    expect("F###", STATE_PLAYING);
    flag("c1");
    expect("F#F#", STATE_WON);
    assert_int_equal(flag("b1"), REFUSED_OVER);
}

TEST(taking_off_a_wrong_flag_can_win)
{
    begin("*..");
    flag("c1");
    expect("##F", STATE_PLAYING);
    flag("a1");
    expect("F#F", STATE_PLAYING);
    flag("c1");
    expect("F##", STATE_WON);
}

TEST(turning_an_operator_loses)
{
    begin("*..");
    turn("a1");
    expect(".##", STATE_LOST);
    assert_int_equal(seek_fatal_tile(&game), 0);
    assert_int_equal(turn("c1"), REFUSED_OVER);
}

TEST(tiles_off_the_board_are_refused)
{
    begin("*..");
    assert_int_equal(seek_turn(&game, NO_TILE), REFUSED_NO_TILE);
    assert_int_equal(seek_flag(&game, 3), REFUSED_NO_TILE);
}

TEST(a_chord_needs_just_as_many_flags_as_its_number)
{
    begin("*...* ..... .....");
    turn("b2");
    assert_int_equal(turn("b2"), REFUSED_CHORD_FLAGS);
    flag("b1");
    flag("a1");
    assert_int_equal(turn("b2"), REFUSED_CHORD_FLAGS);
    flag("b1");
    assert_int_equal(turn("b2"), ACCEPTED);
    expect("F...# ..... .....", STATE_WON);
    begin("*.*.");
    turn("d1");
    flag("c1");
    assert_int_equal(turn("d1"), REFUSED_CHORD_DONE);
}

TEST(a_chord_on_a_wrong_flag_loses_and_the_sight_is_from_before)
{
    struct seek_sight sight;
    begin(".. .*");
    turn("a1");
    flag("b1");
    turn("a1");
    expect(".F ..", STATE_LOST);
    assert_int_equal(seek_fatal_tile(&game), 3);
    seek_look(&game, &sight);
    const struct seek_sight before = sight_of("1. ..", 1, 5);
    assert_memory_equal(&sight, &before, sizeof sight);
}

TEST(flags_work_before_the_board_is_dealt)
{
    const struct seek_board board = board_of("..*.*.");
    seek_free(&game);
    seek_init(&game, board.grid, (struct seek_range){2, 2});
    assert_int_equal(flag("c1"), ACCEPTED);
    seek_place(&game, &board);
    turn("a1");
    seek_undo(&game);
    expect("##F###", STATE_PLAYING);
    flag("e1");
    expect("##F#F#", STATE_WON);
}

static void expect_as(const struct seek *before)
{
    assert_memory_equal(game.marks, before->marks, sizeof game.marks);
    assert_int_equal(game.state, before->state);
    assert_true(game.turned == before->turned && game.flags == before->flags);
    assert_true(game.right_flags == before->right_flags && game.operators_turned == 0);
}

TEST(undo_restores_every_move_of_random_play)
{
    enum { MOVES = 40 };
    static struct seek history[MOVES];
    struct random random = random_from(1);
    for (int round = 0; round < 200; round++) {
        const struct seek_board board = random_board(&random, (struct seek_grid){6, 5}, 12);
        begin_on(&board);
        int moves = 0;
        for (int i = 0; i < MOVES && game.state == STATE_PLAYING; i++) {
            const int tile = random_below(&random, seek_tile_count(board.grid));
            const bool flagging = random_below(&random, 10) < (board.hides[tile] ? 8 : 2);
            history[moves] = game;
            if ((flagging ? seek_flag(&game, tile) : seek_turn(&game, tile)) == ACCEPTED)
                moves++;
            else
                expect_as(&history[moves]);
        }
        while (moves > 0) {
            seek_undo(&game);
            expect_as(&history[--moves]);
        }
    }
}

static void flood_tile_by_tile(uint8_t *marks, int start)
{
    static int stack[SEEK_MAX_TILES];
    int depth = 0;
    marks[start] = SEEK_TURNED;
    stack[depth++] = start;
    while (depth > 0) {
        const int tile = stack[--depth];
        const struct seek_neighbours around = seek_neighbours(game.board.grid, tile);
        for (int i = 0; i < around.count && seek_number(&game.board, tile) == 0; i++) {
            if (marks[around.tiles[i]] == SEEK_HIDDEN) {
                marks[around.tiles[i]] = SEEK_TURNED;
                stack[depth++] = around.tiles[i];
            }
        }
    }
}

static void expect_plain_flood(int tile)
{
    static struct seek expected;
    expected = game;
    flood_tile_by_tile(expected.marks, tile);
    expected.turned = 0;
    for (int i = 0; i < SEEK_MAX_TILES; i++)
        expected.turned += expected.marks[i] == SEEK_TURNED;
    assert_int_equal(seek_turn(&game, tile), ACCEPTED);
    expected.state = game.state;
    expect_as(&expected);
}

TEST(floods_of_any_width_agree_with_one_made_tile_by_tile)
{
    static struct seek before;
    struct random random = random_from(2);
    for (int round = 0; round < 300; round++) {
        const struct seek_grid grid = {100 - round % 100, round % 7 ? 1 + round % 13 : 100};
        const struct seek_board board = random_board(&random, grid, round % 11);
        begin_on(&board);
        for (int move = 0; move < 12 && game.state == STATE_PLAYING; move++) {
            for (int i = 0; i < round % 3 * seek_tile_count(grid) / 8; i++)
                seek_flag(&game, random_below(&random, seek_tile_count(grid)));
            const int tile = random_below(&random, seek_tile_count(grid));
            if (game.state != STATE_PLAYING || board.hides[tile] || game.marks[tile] != SEEK_HIDDEN)
                continue;
            before = game;
            expect_plain_flood(tile);
            if (move % 2 == 0) {
                seek_undo(&game);
                expect_as(&before);
            }
        }
    }
}

TEST(the_sight_after_a_loss_leaves_out_what_the_fatal_chord_flooded)
{
    struct seek_sight sight;
    begin("*.... ..... .....");
    turn("b2");
    flag("b1");
    turn("b2");
    expect(".F... ..... .....", STATE_LOST);
    seek_look(&game, &sight);
    const struct seek_sight before = sight_of("..... .1... .....", 1, 5);
    assert_memory_equal(&sight, &before, sizeof sight);
}

TEST(the_tiles_of_a_turn_are_known_beforehand)
{
    begin("*.. ...");
    int tiles[SEEK_MAX_TILES];
    assert_int_equal(seek_tiles_to_turn(&game, 3, tiles), 1);
    turn("a2");
    assert_int_equal(seek_tiles_to_turn(&game, 3, tiles), 0);
    flag("b1");
    assert_int_equal(seek_tiles_to_turn(&game, 1, tiles), 0);
    assert_int_equal(seek_tiles_to_turn(&game, 3, tiles), 2);
    assert_true(tiles[0] == 0 && tiles[1] == 4);
}

TEST(solved_3bv_counts_whole_openings_and_lone_numbers)
{
    begin(".*... .....");
    turn("c1");
    assert_int_equal(seek_solved_clicks(&game), 0);
    turn("a1");
    flag("e2");
    turn("e1");
    assert_int_equal(seek_solved_clicks(&game), 1);
    flag("e2");
    turn("e2");
    turn("b1");
    assert_int_equal(game.state, STATE_LOST);
    assert_int_equal(seek_solved_clicks(&game), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_turns_alone_and_a_blank_floods),
        cmocka_unit_test(a_flagged_tile_stays_and_a_flood_goes_round_it),
        cmocka_unit_test(turning_every_safe_tile_wins),
        cmocka_unit_test(flags_on_exactly_the_operators_win),
        cmocka_unit_test(taking_off_a_wrong_flag_can_win),
        cmocka_unit_test(turning_an_operator_loses),
        cmocka_unit_test(tiles_off_the_board_are_refused),
        cmocka_unit_test(a_chord_needs_just_as_many_flags_as_its_number),
        cmocka_unit_test(a_chord_on_a_wrong_flag_loses_and_the_sight_is_from_before),
        cmocka_unit_test(flags_work_before_the_board_is_dealt),
        cmocka_unit_test(undo_restores_every_move_of_random_play),
        cmocka_unit_test(floods_of_any_width_agree_with_one_made_tile_by_tile),
        cmocka_unit_test(the_sight_after_a_loss_leaves_out_what_the_fatal_chord_flooded),
        cmocka_unit_test(the_tiles_of_a_turn_are_known_beforehand),
        cmocka_unit_test(solved_3bv_counts_whole_openings_and_lone_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
