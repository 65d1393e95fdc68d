#include "engine/file/read.h"

#include "engine/buffer.h"
#include "unit/engine/games.h"

#define SEEK "peekabaa 1\ngame seek\n"
#define SHEEP "peekabaa 1\ngame sheep\n"

struct bad_file {
    const char *text;
    int line;
    const char *cause; /* or a part of it */
};

static void expect_refusal(struct bad_file file)
{
    struct fault fault = {0};
    struct game *game = read_game(span_of(file.text), &fault);
    if (game || fault.line != file.line || !strstr(fault.cause, file.cause))
        fail_msg("expected line %d: %s, but got line %d: %s", file.line, file.cause, fault.line,
                 fault.cause);
}

static void expect_refusals(const struct bad_file *files, int count)
{
    for (int i = 0; i < count; i++)
        expect_refusal(files[i]);
}

TEST(the_same_game_can_be_written_many_ways)
{
    const char *const texts[] = {
        "\xef\xbb\xbfPEEKABAA 1\r\nGame SEEK\r\nSIZE 4X3\r\nROW ...*\r\nrow ....\r\nrow ...*\r\n"
        "TURN A1 5MS",
        "# a board\n\n\tpeekabaa\t1 \ngame seek # or sheep\nsize 4 × 3\n\nrow ...*\t\nrow ....\n"
        "row ...*\nend\nturn\ta1   5ms\n\n# done",
        "peekabaa 1\rrow ...*\roperators 2 - 2\rrow ....\rsize 4x3\rrow ...*\rgame seek\r"
        "turn a1 5ms\r"};
    struct game *expected = game_from(BOARD "turn a1 5ms\n");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        struct game *game = game_from(texts[i]);
        assert_true(same_game(game, expected));
        game_free(game);
    }
    game_free(expected);
}

TEST(a_bare_board_is_from_a_file_and_tells_its_true_count)
{
    struct game *game = game_from(BOARD);
    assert_int_equal(game->setup.deal.origin, ORIGIN_FILE);
    assert_false(game->setup.deal.seeded);
    assert_int_equal(game->seek.told.least, 2);
    assert_int_equal(game->seek.told.most, 2);
    game_free(game);
}

TEST(only_a_save_has_its_torn_last_line_dropped)
{
    struct game *save = game_from(PILE "id 7\nend\ntake 2 5ms\ntake 1");
    struct game *typed = game_from(PILE "take 2\ntake 1");
    assert_int_equal(save->move_count, 1);
    assert_int_equal(typed->move_count, 2);
    game_free(save);
    game_free(typed);
}

TEST(a_bad_heading_is_refused)
{
    static const struct bad_file files[] = {
        {"", 1, "empty"},
        {"\n#\ngame seek\n", 3, "begins with 'peekabaa 1'"},
        {"peekabaa 0\n", 1, "begins with 'peekabaa 1'"},
        {"peekabaa 4\n", 1, "version 4 needs a newer peekabaa"},
        {"\xff\xfep", 1, "UTF-16"},
        {"peekabaa 1\nsize 4x3\n", 2, "'game seek' or 'game sheep' is missing"},
        {"peekabaa 1\ngame chess\n", 2, "game needs seek or sheep, not 'chess'"},
        {SEEK "game seek\n", 3, "game is given twice"},
        {SEEK "\033[2J\n", 3, "unknown keyword '?[2J'"},
        {BOARD "level 1\n", 7, "level does not belong in a game of seek"},
        {PILE "size 4x3\n", 9, "size does not belong in a game of sheep"},
        {BOARD "classic yes\n", 7, "needs no value"},
        {BOARD "seed 18446744073709551616\n", 7, "seed needs a number"},
        {BOARD "id -1\n", 7, "id needs a number"},
        {BOARD "origin mars\n", 7, "origin needs"},
        {BOARD BOARD, 7, "a second game begins here"},
    };
    expect_refusals(files, COUNT_OF(files));
}

TEST(a_bad_board_is_refused)
{
    static const struct bad_file files[] = {
        {SEEK "row .*\n", 3, "the size is missing"},
        {SEEK "size 101x1\n", 3, "size needs WxH"},
        {SEEK "size 4294967298x1\nrow .*\n", 3, "size needs WxH"},
        {SEEK "size 2x2\n", 3, "rows are missing: 0 of 2"},
        {SEEK "size 2x2\nrow .*\n", 4, "rows are missing: 1 of 2"},
        {SEEK "size 2x2\nrow .*\nrow .", 5, "the row has 1 tiles, but the width is 2"},
        {SEEK "size 2x1\nrow .*.\n", 4, "the row has 3 tiles"},
        {SEEK "size 2x1\nrow .\a\n", 4, "made of . and *, not '?'"},
        {SEEK "size 2x1\nrow **\n", 4, "no tile is safe"},
        {SEEK "size 2x2\noperators 1\nseed 1\n", 5, "no board can be dealt"},
        {BOARD "row ....\n", 7, "only 3 rows"},
        {BOARD "operators 3-1\n", 7, "operators needs N or MIN-MAX"},
        {BOARD "operators 3-5\n", 7, "operators says 3-5, but the rows hide 2"},
        {BOARD "start e1\n", 7, "start needs a tile"},
        {BOARD "start a1\nfirst a1\n", 8, "first cannot go with start"},
        {BOARD "holds 3 cards\n", 7, "holds needs 'N rows'"},
        {BOARD "holds 3 rows\n", 7, "cut short"},
    };
    expect_refusals(files, COUNT_OF(files));
}

TEST(a_bad_pile_is_refused)
{
    static const struct bad_file files[] = {
        {SHEEP, 2, "no cards"},
        {SHEEP "card 0 0\n", 3, "card needs X and Y"},
        {SHEEP "card 0 0 16\n", 3, "card needs X and Y"},
        {SHEEP "card 98 0 0\n", 3, "card needs X and Y"},
        {SHEEP "card 0 -1 0\n", 3, "card needs X and Y"},
        {SHEEP "card 0 4294967296 0\n", 3, "card needs X and Y"},
        {PILE "level 31\n", 9, "level needs"},
        {PILE "solution 1 7\n", 9, "solution needs"},
        {PILE "solution 1 1 1 1 1 1 1\n", 9, "solution needs"},
        {PILE "holds 7 cards\nend\n", 10, "should hold 7 cards, but has 6"},
    };
    expect_refusals(files, COUNT_OF(files));
}

TEST(a_move_against_the_rules_is_refused)
{
    static const struct bad_file files[] = {
        {BOARD "turn d1\nturn a1\n", 8, "turn a1: The game is over."},
        {BOARD "turn a1\nturn d2\nflag d1\n", 9, "The game is over."},
        {BOARD "turn a1\nflag b2\n", 8, "already turned"},
        {BOARD "turn a4294967297\n", 7, "no such tile"},
        {BOARD "turn\n", 7, "no such tile"},
        {BOARD "undo\n", 7, "nothing to undo"},
        {BOARD "take 1\n", 7, "the other game"},
        {BOARD "turn a1 5\n", 7, "expected a time"},
        {BOARD "turn a1 4294967296ms\n", 7, "expected a time"},
        {BOARD "turn a1\nrow ....\n", 8, "row belongs to the board"},
        {BOARD "shuffle 0\n", 7, "a hexadecimal digit for each card"},
        {PILE "take 1\n", 9, "take 1: That card is covered."},
        {PILE "take 2\ntake 2\n", 10, "taken already"},
        {PILE "take 4294967298\n", 9, "no such card"},
        {PILE "shuffle 10101g\n", 9, "a hexadecimal digit for each card"},
        {PILE "shuffle 111111\n", 9, "must keep the faces"},
    };
    expect_refusals(files, COUNT_OF(files));
}

static void check_limit(const char *heading, const char *line, int most, int heading_lines,
                        const char *cause)
{
    struct buffer text = {0};
    buffer_add(&text, span_of(heading));
    for (int i = 0; i < most; i++)
        buffer_add(&text, span_of(line));
    game_free(game_from(text.text));
    buffer_add(&text, span_of(line));
    expect_refusal((struct bad_file){text.text, heading_lines + most + 1, cause});
    buffer_free(&text);
}

TEST(each_limit_can_be_reached_and_not_passed)
{
    check_limit(SEEK "size 2x100\n", "row .*\n", SEEK_MAX_SIDE, 3, "at most 100 rows");
    check_limit(SHEEP, "card 97 97 15\n", SHEEP_MAX_CARDS, 2, "at most 1,000 cards");
    check_limit(BOARD, "flag a1\n", GAME_MAX_MOVES, 6, "at most 200,000 moves");
}

TEST(too_many_moves_are_refused_before_any_is_played)
{
    struct buffer text = {0};
    buffer_add(&text, span_of(BOARD));
    for (int i = 0; i <= GAME_MAX_MOVES; i++)
        buffer_add(&text, span_of("undo\n"));
    expect_refusal((struct bad_file){text.text, 7 + GAME_MAX_MOVES, "at most 200,000 moves"});
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_game_can_be_written_many_ways),
        cmocka_unit_test(a_bare_board_is_from_a_file_and_tells_its_true_count),
        cmocka_unit_test(only_a_save_has_its_torn_last_line_dropped),
        cmocka_unit_test(a_bad_heading_is_refused),
        cmocka_unit_test(a_bad_board_is_refused),
        cmocka_unit_test(a_bad_pile_is_refused),
        cmocka_unit_test(a_move_against_the_rules_is_refused),
        cmocka_unit_test(each_limit_can_be_reached_and_not_passed),
        cmocka_unit_test(too_many_moves_are_refused_before_any_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
