/* The hideouts, proved by playing them, and what gaps and shy tiles do. */
#include "engine/category.h"
#include "engine/dealer.h"
#include "engine/file/read.h"
#include "engine/file/write.h"
#include "engine/seek/solving/chain.h"
#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/verdict.h"
#include "unit/test.h"
#include <string.h>

static struct game *hideout(int number)
{
    static struct setup setup;
    const struct deal deal = deal_of_journey(GAME_SEEK, number);
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    return game_new(&setup);
}

static int tile_count(const struct game *game)
{
    return seek_tile_count(game->seek.board.grid);
}

static void play(struct game *game, enum move_kind kind, int tile)
{
    if (game->seek.marks[tile] == SEEK_HIDDEN)
        game_move(game, (struct move){.kind = kind, .target = tile});
}

/* By the marks alone, so that it shares nothing with the solver. Flags are kept apart, or they
 * would win. */
static bool settle_by_one_number(struct game *game, bool *found)
{
    for (int tile = 0; tile < tile_count(game); tile++) {
        const struct seek_neighbours around = seek_neighbours(game->seek.board.grid, tile);
        struct seek_neighbours open = {0};
        int lacks = game->seek.numbers[tile];
        for (int i = 0; i < around.count; i++) {
            lacks -= found[around.tiles[i]];
            if (!found[around.tiles[i]] && game->seek.marks[around.tiles[i]] == SEEK_HIDDEN)
                open.tiles[open.count++] = around.tiles[i];
        }
        if (seek_side_of(&game->seek, tile) != SIDE_NUMBER || open.count == 0 ||
            (lacks != 0 && lacks != open.count))
            continue;
        for (int i = 0; i < open.count; i++) {
            found[open.tiles[i]] = lacks > 0;
            if (lacks == 0)
                play(game, MOVE_TURN, open.tiles[i]);
        }
        return true;
    }
    return false;
}

static int times_stuck(struct game *game)
{
    static struct seek_sight sight;
    static double chances[SEEK_MAX_TILES];
    bool found[SEEK_MAX_TILES] = {false};
    int stuck = 0;
    while (game_state(game) == STATE_PLAYING && stuck < 100) {
        if (settle_by_one_number(game, found))
            continue;
        stuck++;
        seek_look(&game->seek, &sight);
        sight.operators = (struct seek_range){0, tile_count(game)};
        assert_int_equal(seek_odds(&sight, BUDGET_SOLVE, chances), SEEK_SOLVED);
        for (int tile = 0; tile < tile_count(game); tile++) {
            found[tile] = chances[tile] == 1;
            if (chances[tile] == 0)
                play(game, MOVE_TURN, tile);
        }
    }
    assert_int_equal(game_state(game), STATE_WON);
    return stuck;
}

TEST(each_fits_12x10_and_is_won_without_a_guess_or_the_total)
{
    for (int number = 1; number <= category_journey_count(GAME_SEEK); number++) {
        struct game *game = hideout(number);
        assert_true(game->seek.board.grid.width <= 12 && game->seek.board.grid.height <= 10);
        assert_int_equal(seek_verdict(&game->seek.board, game->setup.deal.seek.start),
                         SEEK_NO_GUESS);
        game_free(game);
    }
}

TEST(those_without_counts_grow_harder_one_by_one)
{
    static const int expected[] = {0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 12, 13, 14, 15, 16};
    for (int number = 1; number <= COUNT_OF(expected); number++) {
        struct game *game = hideout(number);
        assert_int_equal(times_stuck(game), expected[number - 1]);
        game_free(game);
    }
}

TEST(a_hint_explains_every_step_by_three_numbers_at_most)
{
    static const bool no_flags[SEEK_MAX_TILES];
    static struct seek_sight sight;
    for (int number = 1; number <= category_journey_count(GAME_SEEK); number++) {
        struct game *game = hideout(number);
        while (game_state(game) == STATE_PLAYING) {
            seek_look(&game->seek, &sight);
            const struct seek_hint hint = seek_hint(&sight, no_flags, 0);
            struct seek_chain chain = seek_prove(&sight, hint.tile);
            assert_int_equal(chain.fact, FACT_SAFE);
            for (int i = 0; i < chain.count; i++)
                assert_true(chain.steps[i].kind <= SEEK_PROOF_COMPARISON);
            seek_chain_free(&chain);
            play(game, MOVE_TURN, hint.tile);
        }
        assert_int_equal(game_state(game), STATE_WON);
        game_free(game);
    }
}

TEST(each_is_read_back_as_it_was_written)
{
    for (int number = 1; number <= category_journey_count(GAME_SEEK); number++) {
        struct game *game = hideout(number);
        struct buffer text = {0};
        struct fault fault;
        game->id = 1;
        write_game(&text, game);
        struct game *again = read_game(buffer_span(&text), &fault);
        assert_non_null(again);
        assert_int_equal(again->setup.deal.journey_number, number);
        assert_memory_equal(&again->seek.board, &game->seek.board, sizeof game->seek.board);
        assert_memory_equal(again->seek.marks, game->seek.marks, sizeof game->seek.marks);
        buffer_free(&text);
        game_free(again);
        game_free(game);
    }
}

TEST(a_shy_tile_and_a_gap_stop_a_flood_and_cannot_be_played)
{
    struct fault fault;
    struct game *game =
        read_game(span_of("peekabaa 2\ngame seek\nsize 8x1\nstart a1 g1\nrow .?.-...*\n"), &fault);
    static const enum seek_side sides[] = {SIDE_NUMBER, SIDE_SHY,    SIDE_HIDDEN, SIDE_GAP,
                                           SIDE_HIDDEN, SIDE_HIDDEN, SIDE_NUMBER};
    for (int tile = 0; tile < COUNT_OF(sides); tile++)
        assert_int_equal(seek_side_of(&game->seek, tile), sides[tile]);
    assert_int_equal(game_move(game, (struct move){.kind = MOVE_TURN, .target = 1}), REFUSED_SHY);
    assert_int_equal(game_move(game, (struct move){.kind = MOVE_FLAG, .target = 3}),
                     REFUSED_NO_TILE);
    play(game, MOVE_TURN, 2);
    assert_int_equal(seek_side_of(&game->seek, 4), SIDE_HIDDEN);
    play(game, MOVE_TURN, 4);
    assert_int_equal(game_state(game), STATE_WON);
    game_free(game);
}

TEST(a_file_that_misuses_shy_tiles_gaps_or_starts_is_refused)
{
    static const char *const cases[][2] = {
        {"peekabaa 1\ngame seek\nsize 3x1\nrow .?*\n", "made of . and *"},
        {"peekabaa 1\ngame seek\nsize 3x1\nstart a1 b1\nrow ..*\n", "start needs"},
        {"peekabaa 2\ngame seek\nsize 3x1\nstart a1 c1\nrow ..*\n", "safe tiles"},
        {"peekabaa 2\ngame seek\nsize 3x1\nstart a1\nrow -.*\n", "on a gap"},
        {"peekabaa 2\ngame seek\nsize 3x1\nrow --*\n", "no tile is safe"},
        {"peekabaa 2\ngame seek\nsize 3x1\nhideout 999\nrow ..*\n", "from 1 to"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fault fault;
        assert_null(read_game(span_of(cases[i][0]), &fault));
        assert_non_null(strstr(fault.cause, cases[i][1]));
    }
}

TEST(each_with_counts_needs_them_and_has_odds_at_every_step)
{
    static struct seek_board bare;
    static struct seek_sight sight;
    static double chances[SEEK_MAX_TILES];
    int counted = 0;
    for (int number = 1; number <= category_journey_count(GAME_SEEK); number++) {
        struct game *game = hideout(number);
        bare = game->seek.board;
        if (bare.sums.count == 0) {
            game_free(game);
            continue;
        }
        counted++;
        bare.sums.count = 0;
        assert_int_equal(seek_verdict(&bare, game->setup.deal.seek.start), SEEK_NEEDS_A_GUESS);
        while (game_state(game) == STATE_PLAYING) {
            seek_look(&game->seek, &sight);
            assert_int_equal(seek_odds(&sight, BUDGET_PLAY, chances), SEEK_SOLVED);
            int tile = 0;
            while (tile < tile_count(game) &&
                   (chances[tile] > 0 || sight.numbers[tile] != SEEK_UNSEEN))
                tile++;
            assert_in_range(tile, 0, tile_count(game) - 1);
            play(game, MOVE_TURN, tile);
        }
        assert_int_equal(game_state(game), STATE_WON);
        game_free(game);
    }
    assert_true(counted >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fits_12x10_and_is_won_without_a_guess_or_the_total),
        cmocka_unit_test(those_without_counts_grow_harder_one_by_one),
        cmocka_unit_test(a_hint_explains_every_step_by_three_numbers_at_most),
        cmocka_unit_test(each_is_read_back_as_it_was_written),
        cmocka_unit_test(a_shy_tile_and_a_gap_stop_a_flood_and_cannot_be_played),
        cmocka_unit_test(a_file_that_misuses_shy_tiles_gaps_or_starts_is_refused),
        cmocka_unit_test(each_with_counts_needs_them_and_has_odds_at_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
