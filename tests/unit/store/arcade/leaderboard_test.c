#include "engine/dealer.h"
#include "engine/mode.h"
#include "store/arcade/leaderboard.h"
#include "store/save.h"
#include "text/text.h"
#include "unit/in_scratch.h"

#include <glob.h>
#include <signal.h>
#include <string.h>

#define BOARD "boards/sheep-1/"

enum { DAY = 20000 }; /* 2024-10-04 */

static struct leaderboard board;

/* Returns the rank, or -1. */
static int enter_finish(const char *name, const struct finish *finish, struct span replay)
{
    struct nickname nickname;
    nickname_make(span_of(name), &nickname);
    const struct leaderboard_entry entry = {finish, finish->time_ms, replay, &nickname};
    int rank;
    while (!leaderboard_enter(folder.text, &entry, &rank)) {
        if (!disk_was_busy())
            return -1;
        disk_pause();
    }
    return rank;
}

/* Enters a win of level 1, whose replay is number 1000000 + `time_ms`. */
static int enter(const char *name, int time_ms)
{
    struct setup setup;
    const struct deal deal = deal_default(GAME_SHEEP);
    setup_deal(&setup, &deal);
    struct game *game = game_new(&setup);
    game->id = 1000000 + (uint64_t)time_ms;
    for (int i = 0; i < setup.sheep.solution.length; i++)
        game_move(game, (struct move){.kind = MOVE_TAKE,
                                      .target = setup.sheep.solution.cards[i],
                                      .time_ms = (uint32_t)time_ms});
    struct buffer replay = {0};
    write_game(&replay, game);
    const struct finish finish = finish_of(game, (uint64_t)DAY * SECONDS_A_DAY);
    const int rank = enter_finish(name, &finish, buffer_span(&replay));
    buffer_free(&replay);
    game_free(game);
    return rank;
}

static void read_board(void)
{
    board = leaderboard_read(folder.text, category_of_preset(GAME_SHEEP, 1 - 1), DAY);
}

static void expect_leaders(const char *expected)
{
    struct phrase names = {""};
    read_board();
    for (int i = 0; i < board.count; i++)
        names = phrase("%s%s%s", names.text, i > 0 ? " " : "", board.leaders[i].nickname.text);
    assert_string_equal(names.text, expected);
}

static void expect_whole_replays(void)
{
    read_board();
    for (int i = 0; i < board.count; i++) {
        const struct path file = leaderboard_replay(&board, &board.leaders[i]);
        struct fault fault;
        struct game *replay = save_load(file.text, &fault);
        assert_non_null(replay);
        assert_int_equal(game_state(replay), STATE_WON);
        assert_int_equal(game_time_ms(replay), board.leaders[i].time_ms);
        game_free(replay);
    }
}

static size_t count_replays(void)
{
    glob_t found = {0};
    glob(path_add(folder.text, "/" BOARD "*.replay*").text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(the_fastest_leads_and_of_equals_the_earlier)
{
    expect_leaders("");
    assert_int_equal(enter("Ann", 500), 1);
    assert_int_equal(enter("Bob", 900), 2);
    assert_int_equal(enter("小羊", 100), 1);
    assert_int_equal(enter("Cy", 500), 3);
    expect_leaders("小羊 Ann Cy Bob");
    assert_string_equal(board.leaders[0].date, "2024-10-04");
    expect_whole_replays();
}

TEST(a_player_is_listed_once_at_their_best)
{
    enter("Ann", 500);
    enter("Bob", 400);
    assert_int_equal(enter("Ann", 600), 0);
    assert_int_equal(enter("Ann", 500), 0);
    assert_int_equal(enter("ANN", 300), 1);
    expect_leaders("ANN Bob");
    expect_whole_replays();
    assert_int_equal(count_replays(), 2);
}

static int enter_loss(const char *name, int cleared)
{
    const struct finish finish = {.id = 7000 + (uint64_t)name[0],
                                  .category = category_of_preset(GAME_SHEEP, 0),
                                  .time_ms = 1,
                                  .progress = {cleared, 210}};
    return enter_finish(name, &finish, span_of("a replay"));
}

TEST(losers_come_below_the_winners_by_how_far_they_got)
{
    assert_int_equal(enter_loss("Ann", 30), 1);
    assert_int_equal(enter_loss("Bob", 120), 1);
    assert_int_equal(enter("Cy", 90000), 1);
    assert_int_equal(enter_loss("Di", 30), 4);
    expect_leaders("Cy Bob Ann Di");
    assert_int_equal(board.leaders[1].progress.done, 120);
    assert_int_equal(count_replays(), 4);
}

TEST(only_the_best_hundred_are_kept)
{
    for (int i = 0; i < LEADERBOARD_SIZE; i++)
        assert_int_equal(enter(phrase("p%d", i).text, 10 * (i + 1)), i + 1);
    assert_int_equal(enter("slow", 1001), 0);
    assert_int_equal(enter("last", 999), LEADERBOARD_SIZE);
    assert_int_equal(enter("first", 1), 1);
    expect_whole_replays();
    assert_int_equal(board.count, LEADERBOARD_SIZE);
    assert_string_equal(board.leaders[LEADERBOARD_SIZE - 1].nickname.text, "p98");
    assert_null(strstr(scratch_read(folder.text, BOARD "list"), "last"));
    assert_int_equal(count_replays(), LEADERBOARD_SIZE);
}

TEST(the_hosts_comments_and_mistakes_stay_where_they_are)
{
    scratch_write(folder.text, BOARD "list",
                  "# Our club\r\n"
                  "100 2024-01-01 71 Ann # at the party\r\n"
                  "\n"
                  "2oo 2024-01-01 72 Typo\n"
                  "  900 2024-01-01 73 Bob\n"
                  "\t300 2024-01-01 74 Cy\n"
                  "# the end");
    assert_int_equal(enter("Bob", 200), 2);
    assert_string_equal(scratch_read(folder.text, BOARD "list"),
                        "# Our club\r\n"
                        "100 2024-01-01 71 Ann # at the party\r\n"
                        "\n"
                        "2oo 2024-01-01 72 Typo\n"
                        "     200  2024-10-04               1000200  Bob\n"
                        "\t300 2024-01-01 74 Cy\n"
                        "# the end\n");
    expect_leaders("Ann Bob Cy");
}

TEST(lines_that_make_no_sense_are_not_shown)
{
    scratch_write(folder.text, BOARD "list",
                  "4294967296 2024-01-01 1 Slow\n"
                  "100 yesterday 1 Vague\n"
                  "100 2024-01-01 ../1 Astray\n"
                  "100 2024-01-01 1 \033[31mRed\n"
                  "100 2024-01-01 1\n"
                  "900 2024-01-01 1 Ann Lee\n");
    expect_leaders("Ann Lee");
}

TEST(a_list_that_cannot_be_read_is_left_alone)
{
    enter("Ann", 500);
    scratch_write(folder.text, BOARD "list", "\xff\xfe UTF-16");
    assert_int_equal(enter("Bob", 400), -1);
    assert_string_equal(scratch_read(folder.text, BOARD "list"), "\xff\xfe UTF-16");
    assert_int_equal(count_replays(), 1);
}

TEST(replays_go_once_the_list_forgets_them)
{
    scratch_write(folder.text, BOARD "list", "# 100 2024-01-01 7771 Suspect\n");
    scratch_write(folder.text, BOARD "7771.replay", "");
    scratch_write(folder.text, BOARD "7772.replay", "");
    scratch_write(folder.text, BOARD "7773.replay.new", "");
    scratch_write(folder.text, BOARD "favourite.replay", "");
    enter("Ann", 500);
    assert_true(scratch_has(folder.text, BOARD "7771.replay"));
    assert_false(scratch_has(folder.text, BOARD "7772.replay"));
    assert_false(scratch_has(folder.text, BOARD "7773.replay.new"));
    assert_true(scratch_has(folder.text, BOARD "favourite.replay"));
}

enum { WRITERS = 8 };

/* Improves its time again and again, with a byte down the pipe for each. */
static pid_t start_writer(int writer, int progress)
{
    const pid_t child = fork();
    if (child != 0)
        return child;
    for (int time_ms = 900000 + writer; time_ms > 0; time_ms -= WRITERS)
        if (enter(phrase("p%d", writer).text, time_ms) <= 0 || write(progress, "", 1) != 1)
            break;
    _exit(1);
}

TEST(writers_at_once_lose_nothing_even_when_killed)
{
    pid_t writers[WRITERS];
    int progress[WRITERS][2];
    for (int i = 0; i < WRITERS; i++) {
        assert_int_equal(pipe(progress[i]), 0);
        writers[i] = start_writer(i, progress[i][1]);
        close(progress[i][1]);
    }
    int improvements[WRITERS] = {0};
    for (int i = 0; i < WRITERS; i++) {
        for (char byte; read(progress[i][0], &byte, 1) == 1;)
            if (++improvements[i] == 2)
                kill(writers[i], SIGKILL);
        close(progress[i][0]);
        waitpid(writers[i], NULL, 0);
    }

    expect_whole_replays();
    assert_int_equal(board.count, WRITERS);
    for (int place = 0; place < WRITERS; place++) {
        const int writer = (int)board.leaders[place].time_ms % WRITERS;
        assert_in_range(board.leaders[place].time_ms, 0,
                        900000 + writer - (improvements[writer] - 1) * WRITERS);
    }
    enter("tidy", 1);
    assert_int_equal(count_replays(), WRITERS + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_fastest_leads_and_of_equals_the_earlier),
        IN_SCRATCH(a_player_is_listed_once_at_their_best),
        IN_SCRATCH(losers_come_below_the_winners_by_how_far_they_got),
        IN_SCRATCH(only_the_best_hundred_are_kept),
        IN_SCRATCH(the_hosts_comments_and_mistakes_stay_where_they_are),
        IN_SCRATCH(lines_that_make_no_sense_are_not_shown),
        IN_SCRATCH(a_list_that_cannot_be_read_is_left_alone),
        IN_SCRATCH(replays_go_once_the_list_forgets_them),
        IN_SCRATCH(writers_at_once_lose_nothing_even_when_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
