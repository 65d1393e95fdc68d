#include "engine/category.h"
#include "engine/file/code.h"
#include "engine/file/coder.h"
#include "engine/file/read.h"
#include "engine/file/write.h"
#include "engine/random.h"
#include "unit/test.h"

#include <string.h>

static struct game *game_of(const char *text)
{
    struct fault fault;
    struct game *game = read_game(span_of(text), &fault);
    if (!game)
        fail_msg("line %d: %s", fault.line, fault.cause);
    return game;
}

static void expect_same_board(const struct game *a, const struct game *b)
{
    assert_string_equal(a->setup.deal.title, b->setup.deal.title);
    assert_int_equal(deal_is_puzzle(&a->setup.deal), deal_is_puzzle(&b->setup.deal));
    if (a->setup.deal.kind == GAME_SHEEP) {
        assert_memory_equal(&a->sheep.limits, &b->sheep.limits, sizeof a->sheep.limits);
        assert_int_equal(a->sheep.pile.count, b->sheep.pile.count);
        assert_memory_equal(a->sheep.pile.cards, b->sheep.pile.cards,
                            (size_t)a->sheep.pile.count * sizeof(struct sheep_card));
        return;
    }
    assert_memory_equal(&a->seek.told, &b->seek.told, sizeof a->seek.told);
    assert_memory_equal(&a->seek.board, &b->seek.board, sizeof a->seek.board);
    assert_memory_equal(a->seek.marks, b->seek.marks, sizeof a->seek.marks);
}

/* Returns the length of its code, and frees the game. */
static size_t expect_round_trip(struct game *game)
{
    struct buffer code = {0};
    write_code(&code, &game->setup);
    const size_t length = code.length;
    assert_int_equal(strspn(code.text + 4, CODER_DIGITS), length - 4);
    struct game *again = read_code(buffer_span(&code), NULL);
    assert_non_null(again);
    expect_same_board(game, again);
    buffer_free(&code);
    game_free(again);
    game_free(game);
    return length;
}

TEST(every_puzzle_of_the_journey_comes_back_as_it_went)
{
    FOR_EACH_STOP (stop)
        expect_round_trip(game_of(stop->puzzle->board));
}

TEST(so_do_a_title_a_secret_count_and_a_board_with_no_start)
{
    expect_round_trip(
        game_of("peekabaa 1\ngame seek\ntitle 小羊 at Home\nsize 3x1\noperators 0-2\nrow ..*\n"));
    expect_round_trip(game_of("peekabaa 1\ngame sheep\ncard 0 0 0\n"));
}

/* Every line is counted, and every other safe tile is turned at the start. */
static struct game *crowded_hideout(int side, bool has_patches)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 3\ngame seek\nsize %dx%d\noperators 0-10000\nstart", side, side);
    const struct seek_grid grid = {side, side};
    for (int tile = 0; tile < side * side; tile += 2)
        buffer_print(&text, " %s", seek_tile_name(grid, tile).text);
    for (int y = 0; y < side; y++) {
        buffer_print(&text, "\nrow ");
        for (int x = 0; x < side; x++)
            buffer_print(&text, "%c", "?*?-"[(x + 2 * y) % 4]);
        buffer_print(&text, "\ncount row %d", y + 1);
    }
    for (int x = 0; x < side; x++)
        buffer_print(&text, "\ncount column %s", seek_column_name(x).text);
    for (int patch = 0; has_patches && patch < SEEK_MAX_PATCHES; patch++) {
        buffer_print(&text, "\npatch");
        for (int tile = patch; tile < side * side; tile += SEEK_MAX_PATCHES)
            buffer_print(&text, " %s", seek_tile_name(grid, tile).text);
    }
    struct game *game = game_of(text.text);
    buffer_free(&text);
    return game;
}

TEST(a_counted_hideout_takes_at_most_80_characters_and_the_largest_board_fits)
{
    assert_in_range(expect_round_trip(crowded_hideout(10, false)), 60, 80);
    assert_in_range(expect_round_trip(crowded_hideout(SEEK_MAX_SIDE, true)), 10000,
                    CODE_MOST_LENGTH - 2 * TITLE_MOST_BYTES);
}

TEST(a_pen_of_36_cards_takes_at_most_160_characters_however_far_apart)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 3\ngame sheep\nslot 4\nasleep 1 11\nasleep 2 5\nasleep 3 1\n");
    for (int card = 0; card < 36; card++)
        buffer_print(&text, "card %d %d %d\n", 97 - card, 62 + card, 15 - card % 12);
    assert_in_range(expect_round_trip(game_of(text.text)), 100, 160);
    buffer_free(&text);
}

static const char stored[] = "baa:1uzleg8yqnfw7yvwhosg0cacpaktw";

TEST(a_code_of_version_1_keeps_its_board_in_either_case)
{
    struct game *expected = game_of("peekabaa 3\ngame seek\ntitle Yard\nsize 3x2\nstart a1\nrow "
                                    ".?*\nrow .-.\ncount row 1\npatch c1 c2\n");
    char upper[sizeof stored];
    for (size_t i = 0; i < sizeof stored; i++)
        upper[i] = (char)(stored[i] >= 'a' ? stored[i] - 'a' + 'A' : stored[i]);
    for (int i = 0; i < 2; i++) {
        struct game *game = read_code(span_of(i ? upper : stored), NULL);
        assert_non_null(game);
        expect_same_board(game, expected);
        game_free(game);
    }
    game_free(expected);
}

static void expect_refusal(const char *code)
{
    struct fault fault;
    assert_null(read_code(span_of(code), &fault));
    assert_non_null(strstr(fault.cause, "mistyped"));
}

TEST(every_slip_of_one_character_and_every_cut_is_refused)
{
    char code[sizeof stored + 1];
    for (size_t at = strlen(CODE_PREFIX); stored[at]; at++) {
        for (const char *digit = CODER_DIGITS; *digit; digit++) {
            memcpy(code, stored, sizeof stored);
            code[at] = *digit;
            if (*digit != stored[at])
                expect_refusal(code);
            memcpy(code + at + 1, stored + at, sizeof stored - at);
            expect_refusal(code);
        }
        memcpy(code, stored, sizeof stored);
        code[at] = stored[at + 1];
        code[at + 1] = stored[at];
        if (stored[at] != stored[at + 1])
            expect_refusal(code);
        memcpy(code + at, stored + at + 1, sizeof stored - at - 1);
        expect_refusal(code);
        code[at] = '\0';
        expect_refusal(code);
    }
}

TEST(a_later_version_asks_for_a_newer_program)
{
    struct buffer code = {0};
    struct fault fault;
    write_checked_code(&code, span_of("2abc"));
    assert_null(read_code(buffer_span(&code), &fault));
    assert_non_null(strstr(fault.cause, "newer"));
    buffer_free(&code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_of_the_journey_comes_back_as_it_went),
        cmocka_unit_test(so_do_a_title_a_secret_count_and_a_board_with_no_start),
        cmocka_unit_test(a_counted_hideout_takes_at_most_80_characters_and_the_largest_board_fits),
        cmocka_unit_test(a_pen_of_36_cards_takes_at_most_160_characters_however_far_apart),
        cmocka_unit_test(a_code_of_version_1_keeps_its_board_in_either_case),
        cmocka_unit_test(every_slip_of_one_character_and_every_cut_is_refused),
        cmocka_unit_test(a_later_version_asks_for_a_newer_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
