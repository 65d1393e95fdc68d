#include "store/arcade/race_log.h"
#include "text/text.h"
#include "unit/test.h"

/* The countdown ends at 4000. */
#define STARTED "900 join 0 Ann\n950 join 1 Bob\n960 join 2 Cy\n1000 start 0 Bob\n"

static struct race race_after(const char *log)
{
    struct race race = {0};
    race_read_events(&race, span_of(log), &(struct roster){0});
    return race;
}

static struct phrase ranking_of(const struct race *race)
{
    struct phrase names = {""};
    for (int rank = 0; rank < race->count; rank++)
        names = phrase("%s%s ", names.text, race->racers[race_at_rank(race, rank)].nickname.text);
    return names;
}

TEST(an_event_is_read_as_it_was_written)
{
    const struct nickname nickname = {"小 羊%s"};
    struct buffer log = {0};
    race_write_event(&log, 77, RACE_JOIN, 5, &nickname);
    const struct race race = race_after(log.text);
    assert_int_equal(race_find(&race, &nickname), 0);
    assert_int_equal(race.racers[0].seat, 5);
    assert_int_equal(race.last_event_at, 77);
    buffer_free(&log);
}

TEST(a_race_takes_eight_and_a_ninth_only_once_one_has_left)
{
    struct race race = {0};
    for (int i = 1; i <= 9; i++)
        race_read_events(&race, span_of(phrase("1 join 0 %d", i).text), &(struct roster){0});
    assert_string_equal(ranking_of(&race).text, "1 2 3 4 5 6 7 8 ");
    race_read_events(&race, span_of("2 leave 0 1\n3 join 0 9\n"), &(struct roster){0});
    assert_string_equal(ranking_of(&race).text, "2 3 4 5 6 7 8 9 ");
}

TEST(it_starts_once_with_two_and_then_takes_only_its_own_back)
{
    assert_false(race_after("1 join 0 Ann\n2 start 0 Ann\n").started);
    assert_false(race_after("1 join 0 Ann\n2 join 1 Bob\n3 start 0 Eve\n").started);
    const struct race race =
        race_after(STARTED "1500 start 0 Ann\n1600 join 3 Di\n1700 join 9 Bob\n");
    assert_int_equal(race.begins_at, 4000);
    assert_int_equal(race.count, 3);
    assert_int_equal(race.racers[1].seat, 9);
}

TEST(a_loss_is_waited_out_and_the_first_to_finish_wins)
{
    const struct race race =
        race_after(STARTED "5000 loss 0 Ann\n16000 finish 0 Ann\n17000 finish 0 Cy\n");
    assert_int_equal(race.racers[0].waits_until, 15000);
    assert_int_equal(race.racers[0].time_ms, 12000);
    assert_string_equal(ranking_of(&race).text, "Ann Cy Bob ");
    assert_int_equal(race_wins(&race, 0), 1);
    assert_int_equal(race_wins(&race, 2), 0);
}

TEST(those_who_gave_up_come_last_however_far_they_got)
{
    const struct race race = race_after(STARTED "5000 progress 90 Ann\n5001 leave 0 Ann\n"
                                                "5002 progress 10 Bob\n5003 progress 200 Cy\n");
    assert_string_equal(ranking_of(&race).text, "Cy Bob Ann ");
    assert_int_equal(race.racers[2].percent, 99);
}

TEST(a_result_is_final)
{
    const struct race race = race_after(STARTED "5000 finish 0 Ann\n5001 leave 0 Bob\n"
                                                "6000 leave 0 Ann\n6001 finish 0 Bob\n");
    assert_true(race.racers[0].finished && !race.racers[0].gave_up);
    assert_true(race.racers[1].gave_up && !race.racers[1].finished);
}

TEST(it_is_over_when_all_are_done_or_after_a_long_silence)
{
    struct race race = race_after(STARTED "5000 leave 0 Ann\n5000 leave 0 Bob\n");
    assert_false(race_is_over(&race, 5000 + RACE_ABANDONED_MS));
    assert_true(race_is_over(&race, 5001 + RACE_ABANDONED_MS));
    race.last_event_at = 600000; /* before the host last started */
    assert_true(race_is_over(&race, 9000));
    race_read_events(&race, span_of("6000 finish 0 Cy\n"), &(struct roster){0});
    assert_true(race_is_over(&race, 6000));
}

TEST(a_late_event_revives_nothing)
{
    struct race race = race_after(STARTED "2000000 rematch 0 Ann\n2000001 finish 0 Bob\n");
    assert_true(race_is_over(&race, 2000001) && race.has_rematch);
    assert_false(race.racers[1].finished);

    race = race_after("1 join 0 Ann\n2000000 join 1 Bob\n");
    assert_true(race.closed && race.count == 1);
    race = race_after("1 join 0 Ann\n2 leave 0 Ann\n3 join 1 Bob\n");
    assert_true(race.closed && race.count == 0);
}

TEST(lines_that_make_no_sense_are_passed_over)
{
    const struct race race = race_after("join 0 Ann\n1 dance 0 Ann\n1 join -1 Ann\n1 join 0\n"
                                        "1 join 0 \033[2J\n1 join 0 \xff\n2 join 0 Bob\n");
    assert_string_equal(ranking_of(&race).text, "Bob ");
}

TEST(once_one_has_finished_the_rest_have_as_long_again_or_ninety_seconds)
{
    struct race race =
        race_after(STARTED "5000 finish 0 Ann\n95000 finish 0 Bob\n95001 finish 0 Cy\n");
    assert_true(race.racers[1].finished && !race.racers[2].finished);
    assert_true(race_is_over(&race, 95001));
    race = race_after(STARTED "204000 finish 0 Ann\n");
    assert_false(race_is_over(&race, 404000));
    assert_true(race_is_over(&race, 404001));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_is_read_as_it_was_written),
        cmocka_unit_test(a_race_takes_eight_and_a_ninth_only_once_one_has_left),
        cmocka_unit_test(it_starts_once_with_two_and_then_takes_only_its_own_back),
        cmocka_unit_test(a_loss_is_waited_out_and_the_first_to_finish_wins),
        cmocka_unit_test(those_who_gave_up_come_last_however_far_they_got),
        cmocka_unit_test(a_result_is_final),
        cmocka_unit_test(it_is_over_when_all_are_done_or_after_a_long_silence),
        cmocka_unit_test(a_late_event_revives_nothing),
        cmocka_unit_test(lines_that_make_no_sense_are_passed_over),
        cmocka_unit_test(once_one_has_finished_the_rest_have_as_long_again_or_ninety_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
