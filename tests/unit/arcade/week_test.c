#include "arcade/week.h"
#include "store/moment.h"
#include "text/text.h"
#include "unit/in_scratch.h"

#include <stdio.h>

enum { MONDAY = 20815 }; /* 2026-12-28 */

static void store(const char *name, const char *text)
{
    const struct path file = path_add(folder.text, "/%s", name);
    assert_true(disk_append(file.text, span_of(text)));
}

/* `what` is a kind, a heading, an id and a number. */
static void happen(int day, const char *who, const char *what)
{
    const uint64_t monday = monday_of(MONDAY + (uint64_t)day);
    char line[100];
    snprintf(line, sizeof line, "%d %s players/%s\n", (MONDAY + day) * SECONDS_A_DAY, what, who);
    store(phrase("log/%s", stored_date_of(monday).text).text, line);
}

/* Racers by their letters, in their order at the finish. */
static void race(int day, int id, const char *racers)
{
    for (int place = 1; racers[place - 1]; place++) {
        happen(day, phrase("%c", racers[place - 1]).text, phrase("race seek-expert %d 0", id).text);
        happen(day, phrase("%c", racers[place - 1]).text,
               phrase("race seek-expert %d %d", id, place).text);
    }
}

static struct event_log event_log_of_week(void)
{
    struct event_log event_log = {0};
    store("nicknames", "players/a Ann\nplayers/b Bob\nplayers/c Cy\nplayers/a Anna\n");
    event_log_catch_up(&event_log, folder.text, MONDAY + 6);
    return event_log;
}

/* As Ann reads it. */
static void expect_week(int monday, const char *expected)
{
    struct event_log event_log = event_log_of_week();
    const struct week week =
        week_of(&event_log, (uint64_t)monday, player_number(span_of("players/a")));
    struct phrase table = {""};
    for (const struct week_row *row = week.rows; row < week.rows + week.count; row++)
        table = phrase("%s%d %s %d %d-%d; ", table.text, row->rank, row->nickname.text, row->points,
                       row->won, row->lost);
    free(week.rows);
    event_log_free(&event_log);
    assert_string_equal(table.text, expected);
}

TEST(every_place_earns_and_only_the_days_best_race_counts)
{
    race(0, 1, "abc");
    race(0, 2, "ab");
    race(1, 3, "ba");
    happen(1, "c", "race seek-expert 3 0");
    expect_week(MONDAY, "1 Anna 9 0-0; 1 Bob 9 2-1; 3 Cy 4 2-0; ");
}

TEST(the_fastest_at_a_daily_earns_more_and_the_field_has_a_top)
{
    happen(2, "a", "daily seek-daily 1 9000");
    happen(2, "b", "daily seek-daily 2 8000");
    happen(2, "b", "daily sheep-daily 3 0");
    for (int i = 0; i < 50; i++)
        happen(2, "c", "field seek-secret 0 0");
    happen(3, "c", "field seek-secret 0 0");
    happen(3, "c", "win seek-secret 4 1000");
    expect_week(MONDAY, "1 Bob 8 0-0; 2 Cy 4 0-0; 3 Anna 3 0-0; ");
}

TEST(a_week_runs_from_monday_to_sunday)
{
    race(-1, 1, "cb");
    race(6, 2, "ab");
    expect_week(MONDAY, "1 Anna 5 0-0; 2 Bob 4 1-0; ");
    expect_week(MONDAY - DAYS_A_WEEK, "1 Cy 5 0-0; 2 Bob 4 0-0; ");
}

TEST(a_deed_that_is_there_twice_counts_once)
{
    for (int i = 0; i < 2; i++) {
        race(0, 1, "ab");
        happen(0, "b", "daily seek-daily 2 8000");
        happen(0, "c", "field seek-secret 3 45");
    }
    expect_week(MONDAY, "1 Bob 9 1-0; 2 Anna 5 0-0; 3 Cy 1 0-0; ");
}

TEST(a_place_that_1_2_logged_after_midnight_counts_on_the_day_of_the_start)
{
    happen(-1, "a", "race seek-expert 1 0");
    happen(0, "a", "race seek-expert 1 1");
    happen(0, "b", "race seek-expert 2 0");
    happen(1, "b", "race seek-expert 2 2");
    expect_week(MONDAY - DAYS_A_WEEK, "1 Anna 5 0-0; ");
    expect_week(MONDAY, "1 Bob 4 0-0; ");
}

TEST(tiles_that_1_2_gave_points_for_earn_no_more)
{
    happen(0, "a", "field seek-secret 0 0");
    happen(0, "a", "field seek-secret 8 35");
    expect_week(MONDAY, "1 Anna 1 0-0; ");
}

TEST(lines_that_make_no_sense_or_were_cut_short_earn_nothing)
{
    happen(0, "a", "gossip seek-daily 1 1");
    happen(0, "a", "daily chess 1 1");
    happen(0, "a", "daily seek-daily 1 -1");
    happen(0, "", "daily seek-daily 1 1");
    expect_week(MONDAY, "");
}

TEST(a_rematch_scores_earlier_wins_against_these_rivals_alone)
{
    race(5, 1, "ab");
    race(6, 2, "ab");
    race(6, 3, "ac");
    race(6, 4, "ba");
    struct event_log event_log = event_log_of_week();
    struct race now = {.racers = {{.nickname = {"Anna"}}, {.nickname = {"Bob"}}}, .count = 2};
    week_score_race(&event_log, (uint64_t)(MONDAY + 6) * SECONDS_A_DAY, 4, &now);
    event_log_free(&event_log);
    assert_int_equal(now.racers[0].earlier_wins, 1);
    assert_int_equal(now.racers[1].earlier_wins, 0);
}

TEST(the_news_and_visits_of_earlier_releases_are_read_under_todays_names)
{
    store("news", "7 race seek-expert 90 Ann\n8 game sheep-1 5 Nobody\n");
    store("visits", "6 game seek-secret 0 Bob\n");
    struct event_log event_log = event_log_of_week();
    assert_int_equal(event_log.count, 2);
    assert_int_equal(event_log.entries[0].kind, ENTRY_VISIT);
    assert_int_equal(event_log.entries[1].kind, ENTRY_RACE_WIN);
    assert_int_equal(event_log.entries[1].number, 90);
    assert_string_equal(event_log.actors[event_log.entries[1].actor].nickname.text, "Anna");
    event_log_free(&event_log);
}

TEST(a_log_that_the_host_has_edited_is_read_again_from_its_start)
{
    const struct path file = path_add(folder.text, "/log/2026-12-28");
    race(-1, 1, "a");
    race(0, 2, "ab");
    struct event_log event_log = event_log_of_week();
    assert_true(
        disk_replace(file.text, span_of("1 visit seek-secret 0 0 players/a\n"), DISK_QUICK));
    event_log_catch_up(&event_log, folder.text, MONDAY);
    assert_int_equal(event_log.count, 2 + 1);

    assert_true(disk_overwrite(file.text, span_of("#")));
    race(0, 3, "ab");
    event_log_catch_up(&event_log, folder.text, MONDAY);
    assert_int_equal(event_log.count, 2 + 4);

    disk_remove_all(file.text);
    event_log_catch_up(&event_log, folder.text, MONDAY);
    assert_int_equal(event_log.count, 2);
    event_log_free(&event_log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_place_earns_and_only_the_days_best_race_counts),
        IN_SCRATCH(the_fastest_at_a_daily_earns_more_and_the_field_has_a_top),
        IN_SCRATCH(a_week_runs_from_monday_to_sunday),
        IN_SCRATCH(a_deed_that_is_there_twice_counts_once),
        IN_SCRATCH(a_place_that_1_2_logged_after_midnight_counts_on_the_day_of_the_start),
        IN_SCRATCH(tiles_that_1_2_gave_points_for_earn_no_more),
        IN_SCRATCH(lines_that_make_no_sense_or_were_cut_short_earn_nothing),
        IN_SCRATCH(a_rematch_scores_earlier_wins_against_these_rivals_alone),
        IN_SCRATCH(the_news_and_visits_of_earlier_releases_are_read_under_todays_names),
        IN_SCRATCH(a_log_that_the_host_has_edited_is_read_again_from_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
