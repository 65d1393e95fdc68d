#include "words/share.h"

#include "engine/daily.h"
#include "engine/dealer.h"
#include "engine/file/read.h"
#include "unit/test.h"

#define BOARD "peekabaa 1\ngame seek\nid 1\norigin seed\nsize 5x2\noperators 1-4\n"

static void expect_share(const char *file, bool ascii, const char *expected)
{
    struct fault fault;
    struct game *game = read_game(span_of(file), &fault);
    if (!game)
        fail_msg("%s", fault.cause);
    const struct share share = say_share(game, ascii);
    struct buffer text = {0};
    share_write(&text, &share);
    assert_string_equal(text.text, expected);
    buffer_free(&text);
    game_free(game);
}

TEST(boards_cleared_as_far_look_the_same_whoever_hides_where)
{
    static const char *const files[] = {
        BOARD "row ....*\nrow .....\nflag a1 100ms\nflag a1 200ms\nflag a1 300ms\nflag a1 9000ms\n"
              "turn e1 39000ms\n",
        BOARD "row **...\nrow *....\nflag c1 100ms\nflag c2 200ms\nflag d1 300ms\nflag e2 9000ms\n"
              "turn a1 39000ms\n"};
    for (int i = 0; i < COUNT_OF(files); i++)
        expect_share(files[i], false,
                     "Peekabaa Hide and Seek: Custom 5x2\nLost after 0:39.0, with no help\n"
                     "🟩🟩⬜⬜⬜⬜⬜⬜⬜⬜ Cleared 20% of the board\n");
}

TEST(sheep_tells_the_cards_cleared_and_whether_there_was_help)
{
    expect_share(
        "peekabaa 1\ngame sheep\nid 1\norigin seed\nlevel 2\nseed 7\n"
        "card 0 0 0\ncard 3 0 0\ncard 6 0 1\ncard 9 0 1\ncard 12 0 2\ncard 15 0 2\n"
        "card 18 0 2\ncard 21 0 1\ncard 24 0 0\n"
        "take 1\nundo\ntake 1\ntake 2\ntake 3\ntake 4\ntake 5\ntake 6\ntake 7\ntake 8\n"
        "take 9 5000ms\n",
        true,
        "Peekabaa Sheep: Level 2\nWon in 0:05.0, with help\n########## Cleared 9 of 9 cards *..\n"
        "peekabaa sheep --level 2 --seed 7\n");
}

TEST(a_daily_whose_seed_is_not_public_gives_its_date_and_no_command)
{
    static struct setup setup;
    const struct deal deal = deal_of_day(DAILY_SEEK, 20812);
    setup_deal(&setup, &deal);
    setup.deal.seeded = false;
    struct game *game = game_new(&setup);
    for (int tile = 0; game_state(game) == STATE_PLAYING; tile++)
        game_move(game, (struct move){.kind = MOVE_TURN, .target = tile});
    const struct share share = say_share(game, true);
    assert_int_equal(share.count, 3);
    assert_string_equal(share.lines[0].text, "Peekabaa Hide and Seek: Daily 2026-12-25");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_cleared_as_far_look_the_same_whoever_hides_where),
        cmocka_unit_test(sheep_tells_the_cards_cleared_and_whether_there_was_help),
        cmocka_unit_test(a_daily_whose_seed_is_not_public_gives_its_date_and_no_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
