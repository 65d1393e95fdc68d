#include "engine/dealer.h"
#include "store/arcade/races.h"
#include "tools/race_log.h"
#include "unit/in_scratch.h"

#include <stdlib.h>

static const struct nickname bob = {"Bob"};

static const struct arcade *as_ann(void)
{
    static struct arcade arcade = {.nickname = {"Ann"}};
    arcade.folder = folder;
    return &arcade;
}

static bool create(uint64_t id, int64_t now_ms)
{
    struct setup setup;
    const struct deal deal = deal_completed(deal_default(GAME_SEEK));
    setup_deal(&setup, &deal);
    return races_create(as_ann(), id, &setup, now_ms);
}

static bool is_stored(uint64_t id)
{
    struct race race;
    return races_read(as_ann(), id, &race);
}

static int count_listed(int64_t now_ms)
{
    const struct race_list list = races_list(as_ann(), now_ms);
    free(list.races);
    return list.count;
}

TEST(an_id_is_used_once)
{
    assert_true(create(7, 1));
    assert_true(log_event(as_ann(), 7, 2, RACE_JOIN, 1, &bob));
    assert_false(create(7, 3));
    struct race race;
    assert_true(races_read(as_ann(), 7, &race));
    assert_int_equal(race.count, 2);
}

TEST(an_abandoned_race_is_removed_and_no_event_brings_it_back)
{
    create(7, 1);
    assert_int_equal(count_listed(RACE_ABANDONED_MS), 1);
    assert_int_equal(count_listed(RACE_ABANDONED_MS + 2), 0);
    log_event(as_ann(), 7, RACE_ABANDONED_MS + 3, RACE_JOIN, 1, &bob);
    assert_false(is_stored(7));
}

TEST(only_the_latest_races_that_are_over_are_kept)
{
    create(1000, 1);
    for (int id = 1; id <= RACES_MOST_KEPT + 1; id++) {
        create((uint64_t)id, id);
        log_event(as_ann(), (uint64_t)id, id, RACE_JOIN, 1, &bob);
        log_event(as_ann(), (uint64_t)id, id, RACE_START, 0, &bob);
        log_event(as_ann(), (uint64_t)id, id, RACE_LEAVE, 0, &bob);
        log_event(as_ann(), (uint64_t)id, id, RACE_LEAVE, 0, &as_ann()->nickname);
    }
    assert_int_equal(count_listed(100), 1);
    assert_false(is_stored(1));
    assert_true(is_stored(2) && is_stored(1000));
}

TEST(a_long_log_takes_no_more_progress_but_still_takes_a_finish)
{
    create(7, 1);
    const struct path log = races_log_file(as_ann(), 7);
    for (int i = 0; i < 20000; i++)
        log_event(as_ann(), 7, 2, RACE_PROGRESS, 1, &bob);
    const size_t size = disk_size(log.text);
    assert_in_range(size, 1 << 18, (1 << 18) + 100);
    log_event(as_ann(), 7, 3, RACE_FINISH, 0, &bob);
    assert_true(disk_size(log.text) > size);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_id_is_used_once),
        IN_SCRATCH(an_abandoned_race_is_removed_and_no_event_brings_it_back),
        IN_SCRATCH(only_the_latest_races_that_are_over_are_kept),
        IN_SCRATCH(a_long_log_takes_no_more_progress_but_still_takes_a_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
