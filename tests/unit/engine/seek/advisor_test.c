/* Hints on dense boards with every line counted, where the odds are out of reach. */
#include "engine/seek/solving/advisor.h"
#include "engine/seek/solving/judge.h"
#include "unit/engine/seek/dense.h"
#include "unit/test.h"

static struct seek_board board;
static struct seek game;
static struct seek_advice advice;
static const bool no_flags[SEEK_MAX_TILES];

static struct seek_advisor *think(int near)
{
    static struct seek_sight sight;
    seek_look(&game, &sight);
    struct seek_advisor *advisor = seek_advisor_new(&sight, near);
    while (!seek_advisor_advance(advisor))
        continue;
    return advisor;
}

/* Returns the last step. The caller frees the chain. */
static const struct seek_proof_step *ask(int near)
{
    struct seek_advisor *advisor = think(near);
    seek_advise(advisor, no_flags, &advice);
    seek_advisor_free(advisor);
    assert_int_equal(advice.hint.reason, SEEK_PROVED);
    assert_false(board.hides[advice.hint.tile]);
    return &advice.chain.steps[advice.chain.count - 1];
}

/* What is assumed of each tile while every board is tried. */
enum assumption { ASSUMED_SAFE, ASSUMED_HIDING, OPEN };

/*
 * Returns false if `tiles` breaks a clue other than `skipped`. Otherwise `next` is an open tile of
 * the clue that has fewest, or NO_TILE if every clue is met.
 */
static bool may_fit(struct seek_tile_list clues, int skipped, const enum assumption *tiles,
                    int *next)
{
    const struct seek_sight *sight = &advice.sight;
    *next = NO_TILE;
    int fewest = SEEK_MAX_TILES;
    for (int i = 0; i < clues.count; i++) {
        int counts[OPEN + 1] = {0};
        int open = NO_TILE;
        FOR_EACH_TILE_OF (tile, sight->grid, &sight->sums, clues.tiles[i]) {
            counts[tiles[tile]]++;
            open = tiles[tile] == OPEN ? tile : open;
        }
        const int lacks = seek_clue_value(sight, clues.tiles[i]) - counts[ASSUMED_HIDING];
        if (i != skipped && (lacks < 0 || lacks > counts[OPEN]))
            return false;
        if (i != skipped && open != NO_TILE && counts[OPEN] < fewest) {
            fewest = counts[OPEN];
            *next = open;
        }
    }
    return true;
}

/* Plain backtracking, which shares nothing with the search that it checks. */
static bool some_board_fits(struct seek_tile_list clues, int skipped, const enum assumption *given)
{
    static enum assumption tiles[SEEK_MAX_TILES];
    static int chosen[SEEK_MAX_TILES];
    memcpy(tiles, given, sizeof tiles);
    for (int depth = 0;;) {
        int next;
        if (may_fit(clues, skipped, tiles, &next)) {
            if (next == NO_TILE)
                return true;
            chosen[depth++] = next;
            tiles[next] = ASSUMED_SAFE;
            continue;
        }
        while (depth > 0 && tiles[chosen[depth - 1]] == ASSUMED_HIDING)
            tiles[chosen[--depth]] = OPEN;
        if (depth == 0)
            return false;
        tiles[chosen[depth - 1]] = ASSUMED_HIDING;
    }
}

static void expect_enough_and_none_spare(const struct seek_proof_step *step)
{
    static enum assumption tiles[SEEK_MAX_TILES];
    for (int tile = 0; tile < seek_tile_count(board.grid); tile++)
        tiles[tile] = advice.sight.numbers[tile] == SEEK_UNSEEN ? OPEN : ASSUMED_SAFE;
    for (int i = 0; i < step->known_operators.count; i++)
        tiles[step->known_operators.tiles[i]] = ASSUMED_HIDING;
    tiles[advice.hint.tile] = ASSUMED_HIDING;
    for (int skipped = -1; skipped < step->numbers.count; skipped++)
        assert_int_equal(some_board_fits(step->numbers, skipped, tiles), skipped >= 0);
}

TEST(hints_clear_the_board_and_name_just_enough_clues)
{
    enum { MOST_CHECKED = 8 };
    int checked = 0;
    for (int i = 0; i < 2 * DENSE_STYLE_COUNT; i++) {
        make_dense(10, (enum dense_style)(i % DENSE_STYLE_COUNT), (uint64_t)i, &board);
        begin_dense(&game, &board);
        while (game.state == STATE_PLAYING) {
            const struct seek_proof_step *step = ask(0);
            assert_int_not_equal(step->kind, SEEK_PROOF_TOTAL);
            if (step->kind == SEEK_PROOF_CASES && step->numbers.count <= MOST_CHECKED) {
                expect_enough_and_none_spare(step);
                checked++;
            }
            seek_chain_free(&advice.chain);
            assert_int_equal(seek_turn(&game, advice.hint.tile), ACCEPTED);
        }
        assert_int_equal(game.state, STATE_WON);
        seek_free(&game);
    }
    assert_true(checked > 10);
}

TEST(hints_go_on_after_lucky_guesses)
{
    struct random random = random_from(1);
    make_dense(12, DENSE_PAPER, 0, &board);
    begin_dense(&game, &board);
    while (game.state == STATE_PLAYING) {
        int tile = random_below(&random, seek_tile_count(board.grid));
        if (board.hides[tile] || game.marks[tile] == SEEK_TURNED) {
            ask(tile);
            seek_chain_free(&advice.chain);
            tile = advice.hint.tile;
        }
        assert_int_equal(seek_turn(&game, tile), ACCEPTED);
    }
    assert_int_equal(game.state, STATE_WON);
    seek_free(&game);
}

static void play_to_a_hard_hint(void)
{
    make_dense(12, DENSE_PAPER, 0, &board);
    begin_dense(&game, &board);
    while (ask(0)->kind != SEEK_PROOF_CASES) {
        seek_chain_free(&advice.chain);
        seek_turn(&game, advice.hint.tile);
    }
    seek_chain_free(&advice.chain);
}

TEST(a_flag_on_the_tile_that_the_search_proves_is_called_wrong)
{
    static bool flags[SEEK_MAX_TILES];
    play_to_a_hard_hint();
    const int tile = advice.hint.tile;
    flags[tile] = true;
    struct seek_advisor *advisor = think(0);
    seek_advise(advisor, flags, &advice);
    assert_true(advice.hint.wrong_flag);
    assert_int_equal(advice.hint.tile, tile);
    seek_chain_free(&advice.chain);
    seek_advisor_free(advisor);
    seek_free(&game);
}

TEST(the_review_does_not_call_that_tile_a_guess)
{
    play_to_a_hard_hint();
    const struct seek_tile_list tiles = {&advice.hint.tile, 1};
    assert_int_equal(seek_judge_turn(&advice.sight, tiles).ruling, SEEK_MOVE_PROVED);
    seek_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_clear_the_board_and_name_just_enough_clues),
        cmocka_unit_test(hints_go_on_after_lucky_guesses),
        cmocka_unit_test(a_flag_on_the_tile_that_the_search_proves_is_called_wrong),
        cmocka_unit_test(the_review_does_not_call_that_tile_a_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
