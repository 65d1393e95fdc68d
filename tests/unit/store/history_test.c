#include "store/history.h"

#include "text/text.h"
#include "unit/store/files.h"

#include <string.h>

static struct history history_from(const char *text)
{
    struct history history = {0};
    history_parse(&history, span_of(text));
    return history;
}

TEST(a_line_is_added_after_whatever_is_there_and_reads_back)
{
    const struct path file = in_folder("history");
    const struct finish finish = {
        9,        1000,   CATEGORY_SHEEP_DAILY, ORIGIN_RETRY, true, 20812, true, true, 4500,
        {3, 210}, 0x1F411};
    struct history history = {0};
    put_file("history", "chess id 1\nseek-expert id 2 mood 7 won 1\nsheep-1 i");
    assert_true(history_read(&history, &file));
    history_add(&history, &finish);
    assert_true(history_store(&history, &file));
    history_free(&history);
    expect_file("history", "chess id 1\nseek-expert id 2 mood 7 won 1\nsheep-1 i\n"
                           "sheep-daily id 9 ended-at 1000 origin 3 seeded 1 seed 20812 won 1 "
                           "assisted 1 time-ms 4500 done 3 total 210 found 128017\n");

    assert_true(history_read(&history, &file));
    assert_int_equal(history.count, 2);
    assert_true(history.finishes[0].won);
    assert_int_equal(history.finishes[1].progress.total, 210);
    assert_true(history_has_found(&history, 0x1F411));
    history_free(&history);
}

TEST(form_comes_from_the_clean_games_of_one_category)
{
    struct history history = history_from("seek-expert id 1 won 1 time-ms 9000 done 90 total 90\n"
                                          "seek-expert id 2 time-ms 10 done 120 total 150\n"
                                          "seek-expert id 3 won 1 time-ms 5 assisted 1\n"
                                          "seek-expert id 4 won 1 time-ms 5 origin 1\n"
                                          "seek-expert-hard id 5 won 1 time-ms 5\n"
                                          "seek-expert id 6 won 1 time-ms 4000 done 80 total 80\n");
    const struct form form = history_form(&history, category_of_preset(GAME_SEEK, 3));
    assert_int_equal(form.recent_count, 3);
    assert_int_equal(form.recent[0]->id, 1);
    assert_int_equal(form.recent[2]->id, 6);
    assert_int_equal(form.median_ms, 6500);
    assert_int_equal((int)form.best_rate, 20);
    assert_int_equal(form.furthest.done, 120);
    assert_int_equal(history_form(&history, CATEGORY_SHEEP_DAILY).median_ms, 0);
    history_free(&history);
}

TEST(trimming_spares_the_album_the_dailies_and_what_is_not_understood)
{
    struct buffer text = {0};
    buffer_print(&text, "chess id 1\nseek-expert id 2 found 65\nseek-daily id 3\n");
    for (int id = 10; id < 29; id++)
        buffer_print(&text, "sheep-1 id %d stars 3\n", id);
    put_file("history", text.text);
    const struct path file = in_folder("history");
    struct history history = {0};
    assert_true(history_read(&history, &file) && history_trim(&history, &file, 20));
    assert_int_equal(history.count, 18);
    assert_non_null(strstr(scratch_read(&folder, "history"),
                           "chess id 1\nseek-expert id 2 found 65\nseek-daily id 3\n"
                           "sheep-1 id 13 stars 3\n"));
    history_free(&history);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_line_is_added_after_whatever_is_there_and_reads_back),
        IN_SCRATCH(form_comes_from_the_clean_games_of_one_category),
        IN_SCRATCH(trimming_spares_the_album_the_dailies_and_what_is_not_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
