#include "store/disk.h"

#include "unit/store/files.h"

#include <errno.h>

TEST(a_path_too_long_or_from_nowhere_is_empty_and_opens_nothing)
{
    const struct path too_long = path_add(folder.text, "/%*s", (int)sizeof folder.text, "x");
    assert_string_equal(too_long.text, "");
    assert_string_equal(path_add(too_long.text, "/results").text, "");
    assert_false(disk_replace(too_long.text, span_of("text"), DISK_QUICK));
    assert_int_equal(disk_lock(too_long.text), -1);
}

TEST(replacing_makes_the_folders_and_leaves_no_draft)
{
    put_file("a/b/file", "the first");
    put_file("a/b/file", "next");
    expect_file("a/b/file", "next");
    assert_int_equal(count_files("a/b/*"), 1);
}

TEST(a_failed_replacement_says_why_and_leaves_no_draft)
{
    put_file("folder/file", "kept");
    const struct path taken = in_folder("folder");
    assert_false(disk_replace(taken.text, span_of("text"), DISK_SYNCED));
    assert_int_equal(errno, EISDIR);
    assert_int_equal(count_files("*"), 1);
}

TEST(reading_stops_past_the_limit)
{
    const struct path endless = path_of("/dev/zero");
    struct buffer text = {0};
    assert_false(disk_read(endless.text, 100000, &text));
    assert_int_equal(errno, EFBIG);
    buffer_free(&text);
}

TEST(a_damaged_file_never_replaces_an_earlier_one)
{
    const struct path file = in_folder("file");
    put_file("file", "one");
    disk_keep_damaged(file.text);
    put_file("file", "two");
    assert_string_equal(disk_keep_damaged(file.text).text, in_folder("file.2.damaged").text);
    expect_file("file.damaged", "one");
    expect_file("file.2.damaged", "two");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_path_too_long_or_from_nowhere_is_empty_and_opens_nothing),
        IN_SCRATCH(replacing_makes_the_folders_and_leaves_no_draft),
        IN_SCRATCH(a_failed_replacement_says_why_and_leaves_no_draft),
        IN_SCRATCH(reading_stops_past_the_limit),
        IN_SCRATCH(a_damaged_file_never_replaces_an_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
