/* Rows, columns and patches: read, and reasoned about as trying every board would. */
#include "engine/file/read.h"
#include "engine/file/write.h"
#include "engine/random.h"
#include "engine/seek/solving/chain.h"
#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/verdict.h"
#include "unit/test.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 4, HEIGHT = 4, TILES = WIDTH * HEIGHT, BOARDS = 600 };

/* What a made board tells, kept apart from the engine's own form. A set is a bit for each tile. */
struct made {
    struct game *game;
    unsigned operators;
    unsigned sets[TILES];
    int set_count;
};

static struct game *read_or_fail(const char *text)
{
    struct fault fault;
    struct game *game = read_game(span_of(text), &fault);
    if (!game)
        fail_msg("line %d: %s", fault.line, fault.cause);
    return game;
}

static void add_patches(struct made *made, struct random *random, struct buffer *text)
{
    unsigned patches[4] = {0};
    for (int tile = 0; tile < TILES; tile++)
        patches[random_below(random, COUNT_OF(patches))] |= 1U << tile;
    for (int i = random_below(random, COUNT_OF(patches)); i < COUNT_OF(patches) && patches[i];
         i++) {
        made->sets[made->set_count++] = patches[i];
        buffer_print(text, "patch");
        for (int tile = 0; tile < TILES; tile++)
            if (patches[i] >> tile & 1)
                buffer_print(text, " %c%d", 'a' + tile % WIDTH, 1 + tile / WIDTH);
        buffer_print(text, "\n");
    }
}

static struct made make_board(uint64_t seed)
{
    struct random random = random_from(seed);
    struct made made = {0};
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 3\ngame seek\nsize 4x4\nstart a1");
    for (int tile = 0; tile < TILES; tile++) {
        const char *kinds = "***???.....-";
        const char character = (char)(tile == 0           ? '.'
                                      : tile == TILES - 1 ? '*'
                                                          : kinds[random_below(&random, 12)]);
        made.operators |= (unsigned)(character == '*') << tile;
        buffer_print(&text, "%s%c", tile % WIDTH == 0 ? "\nrow " : "", character);
    }
    buffer_print(&text, "\n");
    for (int line = 0; line < WIDTH; line++) {
        if (random_below(&random, 2) == 0) {
            made.sets[made.set_count++] = 0xfU << WIDTH * line;
            buffer_print(&text, "count row %d\n", line + 1);
        }
        if (random_below(&random, 2) == 0) {
            made.sets[made.set_count++] = 0x1111U << line;
            buffer_print(&text, "count column %c\n", 'a' + line);
        }
    }
    add_patches(&made, &random, &text);
    made.game = read_or_fail(text.text);
    buffer_free(&text);
    return made;
}

/* How many of the boards that fit have an operator at each tile. Returns how many fit. */
static int try_every_board(const struct made *made, bool knows_total, int hiding[TILES])
{
    const struct seek *seek = &made->game->seek;
    unsigned sets[3 * TILES];
    int set_count = made->set_count;
    unsigned turned = 0;
    memcpy(sets, made->sets, sizeof made->sets);
    for (int tile = 0; tile < TILES; tile++) {
        turned |= (unsigned)(seek->marks[tile] == SEEK_TURNED) << tile;
        sets[set_count] = 0;
        for (int other = 0; other < TILES && seek_side_of(seek, tile) == SIDE_NUMBER; other++)
            sets[set_count] |= (unsigned)seek_touches(seek->board.grid, tile, other) << other;
        set_count += sets[set_count] != 0;
        hiding[tile] = 0;
    }
    sets[set_count++] = knows_total ? 0xffff : 0;

    int fitting = 0;
    const unsigned hidden = 0xffff & ~turned;
    for (unsigned board = hidden;; board = (board - 1) & hidden) {
        int met = 0;
        while (met < set_count &&
               count_bits(board & sets[met]) == count_bits(made->operators & sets[met]))
            met++;
        fitting += met == set_count;
        for (int tile = 0; tile < TILES && met == set_count; tile++)
            hiding[tile] += (int)(board >> tile & 1);
        if (board == 0)
            return fitting;
    }
}

static bool turn_a_safe_tile(const struct made *made, bool knows_total)
{
    int hiding[TILES];
    try_every_board(made, knows_total, hiding);
    for (int tile = 0; tile < TILES; tile++)
        if (hiding[tile] == 0 && made->game->seek.marks[tile] == SEEK_HIDDEN)
            return game_move(made->game, (struct move){.kind = MOVE_TURN, .target = tile}) ==
                   ACCEPTED;
    return false;
}

TEST(the_verdict_is_that_of_trying_every_board)
{
    int fair = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        const struct made made = make_board(seed);
        while (turn_a_safe_tile(&made, false))
            continue;
        const bool is_won = game_state(made.game) == STATE_WON;
        assert_int_equal(seek_verdict(&made.game->seek.board, 0),
                         is_won ? SEEK_NO_GUESS : SEEK_NEEDS_A_GUESS);
        fair += is_won;
        game_free(made.game);
    }
    assert_in_range(fair, BOARDS / 10, BOARDS * 9 / 10);
}

TEST(where_the_proof_stops_and_what_the_total_adds_are_those_of_trying_every_board)
{
    static struct seek_impasse impasse;
    int settled = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        const struct made made = make_board(seed);
        const struct seek *seek = &made.game->seek;
        if (seek_explain_verdict(&seek->board, 0, seek->told, &impasse) == SEEK_NEEDS_A_GUESS) {
            while (turn_a_safe_tile(&made, false))
                continue;
            assert_int_equal(impasse.count, TILES - seek->turned - seek->operators);
            for (int i = 0; i < impasse.count; i++)
                assert_true(seek->marks[impasse.tiles[i]] == SEEK_HIDDEN &&
                            !seek->board.hides[impasse.tiles[i]]);
            while (turn_a_safe_tile(&made, true))
                continue;
            assert_int_equal(impasse.with_total,
                             seek->state == STATE_WON ? SEEK_NO_GUESS : SEEK_NEEDS_A_GUESS);
            settled += seek->state == STATE_WON;
        }
        game_free(made.game);
    }
    assert_true(settled > 10);
}

TEST(odds_and_proofs_are_those_of_trying_every_board)
{
    static struct seek_sight sight;
    static double chances[SEEK_MAX_TILES];
    for (uint64_t seed = 0; seed < BOARDS / 2; seed++) {
        const struct made made = make_board(seed);
        int hiding[TILES];
        const int fitting = try_every_board(&made, true, hiding);
        seek_look(&made.game->seek, &sight);
        assert_int_equal(seek_odds(&sight, BUDGET_PLAY, chances), SEEK_SOLVED);
        for (int tile = 0; tile < TILES; tile++) {
            assert_true(fabs(chances[tile] * fitting - hiding[tile]) < 1e-6);
            struct seek_chain chain = seek_prove(&sight, tile);
            if (sight.numbers[tile] == SEEK_UNSEEN)
                assert_int_equal(chain.fact, hiding[tile] == 0         ? FACT_SAFE
                                             : hiding[tile] == fitting ? FACT_OPERATOR
                                                                       : FACT_UNKNOWN);
            seek_chain_free(&chain);
        }
        game_free(made.game);
    }
}

TEST(a_board_with_sums_is_read_back_as_it_was_written)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        const struct made made = make_board(seed);
        struct buffer text = {0};
        write_game(&text, made.game);
        struct game *again = read_or_fail(text.text);
        assert_memory_equal(&again->seek.board, &made.game->seek.board, sizeof again->seek.board);
        buffer_free(&text);
        game_free(again);
        game_free(made.game);
    }
}

TEST(bad_lines_are_refused_by_their_number)
{
#define SEEK "game seek\nsize 7x1\nrow ......*\n"
#define SHEEP "peekabaa 3\ngame sheep\ncard 0 0 1\ncard 4 0 1\n"
    static const struct {
        const char *text, *cause;
        int line;
    } cases[] = {
        {"peekabaa 2\n" SEEK "count row 1\n", "peekabaa 3", 5},
        {"peekabaa 3\n" SEEK "count row 2\n", "on the board", 5},
        {"peekabaa 3\n" SEEK "count column h\n", "on the board", 5},
        {"peekabaa 3\n" SEEK "patch\n", "tiles of the board", 5},
        {"peekabaa 3\n" SEEK "patch a1 a2\n", "'a2'", 5},
        {"peekabaa 3\n" SEEK "patch a1 b1\npatch b1\n", "b1 is in two", 6},
        {"peekabaa 3\n" SEEK
         "patch a1\npatch b1\npatch c1\npatch d1\npatch e1\npatch f1\npatch g1\n",
         "at most 6", 11},
        {SHEEP "slot 3\n", "4 to 7", 5},
        {SHEEP "slot 8\n", "4 to 7", 5},
        {SHEEP "asleep 3 1\n", "a card of the pile", 5},
        {SHEEP "asleep 1 1\nasleep 1 2\n", "already", 6},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fault fault;
        assert_null(read_game(span_of(cases[i].text), &fault));
        assert_int_equal(fault.line, cases[i].line);
        assert_non_null(strstr(fault.cause, cases[i].cause));
    }
}

/* Half of its safe tiles are turned. Every line is counted, and five scattered patches cover it. */
static struct game *make_large_board(struct random *random)
{
    enum { SIDE = 20, PATCHES = 5 };
    struct buffer rows = {0};
    struct buffer lists[1 + PATCHES] = {{0}};
    const int shy = 10 + random_below(random, 40);
    for (int tile = 0; tile < SIDE * SIDE; tile++) {
        const struct seek_name name = seek_tile_name((struct seek_grid){SIDE, SIDE}, tile);
        const int roll = random_below(random, 100);
        buffer_print(&rows, "%s%c", tile % SIDE ? "" : "\nrow ",
                     roll < 25         ? '*'
                     : roll < 25 + shy ? '?'
                                       : '.');
        if (roll >= 25 && random_below(random, 2) == 0)
            buffer_print(&lists[0], " %s", name.text);
        buffer_print(&lists[1 + random_below(random, PATCHES)], " %s", name.text);
    }
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 3\ngame seek\nsize 20x20%s\n", rows.text);
    for (int i = 0; i <= PATCHES; i++) {
        buffer_print(&text, "%s%s\n", i == 0 ? "start" : "patch", lists[i].text);
        buffer_free(&lists[i]);
    }
    for (int line = 0; line < SIDE; line++)
        buffer_print(&text, "count row %d\ncount column %c\n", line + 1, 'a' + line);
    struct game *game = read_or_fail(text.text);
    buffer_free(&text);
    buffer_free(&rows);
    return game;
}

TEST(four_hundred_tiles_under_five_patches_get_a_verdict)
{
    struct random random = random_from(1);
    int verdicts[SEEK_UNDECIDED + 1] = {0};
    for (int board = 0; board < 40; board++) {
        struct game *game = make_large_board(&random);
        verdicts[seek_verdict(&game->setup.seek.board, game->setup.deal.seek.start)]++;
        game_free(game);
    }
    assert_int_equal(verdicts[SEEK_UNDECIDED], 0);
    assert_true(verdicts[SEEK_NO_GUESS] > 0 && verdicts[SEEK_NEEDS_A_GUESS] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_is_that_of_trying_every_board),
        cmocka_unit_test(
            where_the_proof_stops_and_what_the_total_adds_are_those_of_trying_every_board),
        cmocka_unit_test(odds_and_proofs_are_those_of_trying_every_board),
        cmocka_unit_test(a_board_with_sums_is_read_back_as_it_was_written),
        cmocka_unit_test(bad_lines_are_refused_by_their_number),
        cmocka_unit_test(four_hundred_tiles_under_five_patches_get_a_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
