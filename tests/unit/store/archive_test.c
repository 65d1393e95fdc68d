#include "store/archive.h"

#include "store/save.h"
#include "text/text.h"
#include "unit/engine/games.h"
#include "unit/store/files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static void stamp(const char *name, time_t second)
{
    const struct timespec times[2] = {{.tv_sec = second}, {.tv_sec = second}};
    assert_int_equal(utimensat(AT_FDCWD, in_folder(name).text, times, 0), 0);
}

static void put_at(const char *name, int second)
{
    put_file(name, "ten bytes\n");
    stamp(name, second);
}

/* As version 1.0 leaves one, with no summary. */
static void put_game_at(const char *name, const char *text, time_t second)
{
    put_file(name, text);
    stamp(name, second);
}

static uint64_t last_order;

static void play(const char *name, const char *text)
{
    const struct path stem = in_folder(name);
    struct game *game = game_from(text);
    struct save save = save_at(stem.text);
    save.summary.order = ++last_order;
    assert_true(save_update(&save, game));
    save_close(&save, SAVE_KEEP);
    game_free(game);
}

static void expect_order(const char *expected)
{
    struct archive archive = archive_list(folder.text);
    struct phrase stems = {""};
    for (int i = 0; i < archive.count; i++)
        stems = phrase("%s%s%s", stems.text, i > 0 ? " " : "", archive.games[i].stem);
    archive_free(&archive);
    assert_string_equal(stems.text, expected);
}

TEST(the_order_of_play_outlasts_any_times_on_the_files)
{
    play("seek-b", BOARD);
    play("seek-c", BOARD);
    play("seek-a", BOARD);
    stamp("seek-b.save", time(NULL) + 3600);
    stamp("seek-a.save", 1);
    expect_order("seek-a seek-c seek-b");
    play("seek-b", BOARD);
    expect_order("seek-b seek-a seek-c");
}

TEST(pruning_spares_a_dailys_first_try_while_it_counts)
{
    play("seek-a", BOARD "daily\nseed 7\nid 1\norigin fresh\n");
    play("seek-b", BOARD);
    archive_prune(folder.text, 1, 8);
    expect_order("seek-b seek-a");
    archive_prune(folder.text, 1, 9);
    expect_order("seek-b");
}

TEST(a_row_is_labelled_without_playing_a_move)
{
    play("seek-a", BOARD "turn a1\nturn d2 700ms\n");
    struct buffer text = {0};
    buffer_add(&text, span_of(scratch_read(folder.text, "seek-a.save")));
    strstr(text.text, "turn a1")[0] = '?';
    put_file("seek-a.save", text.text);
    buffer_free(&text);
    struct archive archive = archive_list(folder.text);
    struct deal deal;
    assert_int_equal(archive.games[0].summary.moves, 2);
    assert_int_equal(archive.games[0].summary.time_ms, 700);
    assert_int_equal(archive.games[0].summary.state, STATE_WON);
    assert_true(save_read_deal(archive_file(folder.text, &archive.games[0]).text, &deal));
    assert_int_equal(deal.seek.grid.width, 4);
    archive_free(&archive);
}

TEST(a_later_versions_game_is_neither_listed_nor_pruned)
{
    put_file("seek-a.save", "peekabaa 4\n");
    play("seek-b", BOARD);
    expect_order("seek-b");
    archive_prune(folder.text, 1, 0);
    expect_file("seek-a.save", "peekabaa 4\n");
}

TEST(games_are_listed_newest_first_and_other_files_not_at_all)
{
    const char *const names[] = {"seek-a.save",     "sheep-b.save",        "seek-c.replay",
                                 "seek-d.save.new", "seek-e.save.damaged", "chess-f.save",
                                 "seek-g.save/in"};
    for (int i = 0; i < COUNT_OF(names); i++)
        put_at(names[i], i);
    struct archive archive = archive_list(folder.text);
    assert_int_equal(archive.count, 3);
    for (int i = 0; i < 3; i++)
        assert_string_equal(archive_file(folder.text, &archive.games[i]).text,
                            in_folder(names[2 - i]).text);
    assert_ptr_equal(archive_in_progress(&archive, GAME_SHEEP), &archive.games[1]);
    assert_null(archive_in_progress(&archive, GAME_SEEK));
    archive_free(&archive);
}

TEST(pruning_drops_the_oldest_and_replays_push_out_no_save)
{
    for (int i = 0; i < ARCHIVE_KEPT_GAMES + 2; i++) {
        put_at(phrase("seek-%02d.save", i).text, i);
        put_at(phrase("seek-%02d.replay", i + 50).text, i + 50);
    }
    archive_prune(folder.text, 1000, 0);
    assert_int_equal(count_files("*.save"), ARCHIVE_KEPT_GAMES);
    assert_int_equal(count_files("*.replay"), ARCHIVE_KEPT_GAMES);
    assert_int_equal(count_files("seek-[05][01].*"), 0);
}

TEST(pruning_by_size_spares_the_games_in_progress_and_the_damaged)
{
    put_at("sheep-1.save", 1);
    put_at("seek-2.save.damaged", 2);
    put_at("seek-3.save", 3);
    put_at("seek-4.save", 4);
    archive_prune(folder.text, 5, 0);
    assert_int_equal(count_files("*-*"), 3);
    assert_int_equal(count_files("seek-3.*"), 0);
}

TEST(pruning_clears_what_a_kill_left_half_made)
{
    put_at("seek-dead.place", 1);
    put_at("seek-dead.save.new", 1);
    put_at("seek-old.place", 1);
    put_at("seek-old.save", 1);
    archive_prune(folder.text, 1000, 0);
    assert_int_equal(count_files("seek-dead.*"), 0);
    assert_int_equal(count_files("*-*"), 2);
}

TEST(games_without_summaries_go_by_their_times_and_listing_writes_nothing)
{
    put_game_at("seek-a.save", BOARD, 2);
    put_game_at("seek-b.save", BOARD, 1);
    put_game_at("seek-future.save", BOARD, time(NULL) + 3600);
    expect_order("seek-a seek-b seek-future");
    assert_int_equal(count_files("*"), 3);
    play("seek-b", BOARD);
    stamp("seek-future.save", 1);
    expect_order("seek-b seek-a seek-future");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_order_of_play_outlasts_any_times_on_the_files),
        IN_SCRATCH(pruning_spares_a_dailys_first_try_while_it_counts),
        IN_SCRATCH(a_row_is_labelled_without_playing_a_move),
        IN_SCRATCH(a_later_versions_game_is_neither_listed_nor_pruned),
        IN_SCRATCH(games_are_listed_newest_first_and_other_files_not_at_all),
        IN_SCRATCH(pruning_drops_the_oldest_and_replays_push_out_no_save),
        IN_SCRATCH(pruning_by_size_spares_the_games_in_progress_and_the_damaged),
        IN_SCRATCH(pruning_clears_what_a_kill_left_half_made),
        IN_SCRATCH(games_without_summaries_go_by_their_times_and_listing_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
