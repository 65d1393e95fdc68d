#include "store/archive.h"

#include "text/text.h"
#include "unit/store/files.h"

#include <fcntl.h>
#include <sys/stat.h>

static void put_at(const char *name, int second)
{
    put_file(name, "ten bytes\n");
    const struct timespec times[2] = {{.tv_sec = second}, {.tv_sec = second}};
    assert_int_equal(utimensat(AT_FDCWD, in_folder(name).text, times, 0), 0);
}

TEST(games_are_listed_newest_first_and_other_files_not_at_all)
{
    const char *const names[] = {"seek-a.save",     "sheep-b.save",        "seek-c.replay",
                                 "seek-d.save.new", "seek-e.save.damaged", "chess-f.save",
                                 "seek-g.save/in"};
    for (int i = 0; i < COUNT_OF(names); i++)
        put_at(names[i], i);
    struct archive archive = archive_list(&folder);
    assert_int_equal(archive.count, 3);
    for (int i = 0; i < 3; i++)
        assert_string_equal(archive_file(&folder, &archive.games[i]).text,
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
    archive_prune(&folder, 1000);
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
    archive_prune(&folder, 5);
    assert_int_equal(count_files("*"), 3);
    assert_int_equal(count_files("seek-3.*"), 0);
}

TEST(pruning_clears_what_a_kill_left_half_made_but_not_what_is_being_made)
{
    put_at("seek-dead.place", 1);
    put_at("seek-dead.save.new", 1);
    put_at("seek-old.place", 1);
    put_at("seek-old.save", 1);
    put_file("seek-young.place", "");
    archive_prune(&folder, 1000);
    assert_int_equal(count_files("seek-dead.*"), 0);
    assert_int_equal(count_files("*"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(games_are_listed_newest_first_and_other_files_not_at_all),
        IN_SCRATCH(pruning_drops_the_oldest_and_replays_push_out_no_save),
        IN_SCRATCH(pruning_by_size_spares_the_games_in_progress_and_the_damaged),
        IN_SCRATCH(pruning_clears_what_a_kill_left_half_made_but_not_what_is_being_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
