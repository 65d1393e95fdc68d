#include "view/repeat.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "unit/test.h"

/* A detector with its clock. */
struct typist {
    struct repeat repeat;
    int64_t now_ms;
};

static enum stroke strike(struct typist *typist, uint32_t key, int after_ms)
{
    typist->now_ms += after_ms;
    return repeat_judge(&typist->repeat, key, typist->now_ms);
}

static bool counts(enum stroke stroke)
{
    return stroke == STROKE_TAP || stroke == STROKE_DOUBTFUL;
}

static int between(struct random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

static void hold(struct typist *typist, int delay_ms, int interval_ms)
{
    assert_int_equal(strike(typist, ' ', 1000), STROKE_TAP);
    assert_int_equal(strike(typist, ' ', delay_ms), STROKE_DOUBTFUL);
    for (int i = 0; i < 20; i++)
        assert_int_equal(strike(typist, ' ', interval_ms), STROKE_HELD);
}

TEST(a_held_key_counts_twice_and_is_sure_once_at_every_rate)
{
    struct typist typist = {0};
    for (int delay_ms = 200; delay_ms <= 660; delay_ms++)
        for (int interval_ms = 15; interval_ms <= 90; interval_ms++)
            hold(&typist, delay_ms, interval_ms);
}

TEST(so_does_one_that_repeats_with_no_delay)
{
    hold(&(struct typist){0}, 30, 30);
}

TEST(a_hold_outlasts_jitter)
{
    struct typist typist = {0};
    hold(&typist, 500, 30);
    static const int gaps_ms[] = {0, 60, 150, 0, 0, 0, 30, 120, 2, 30};
    for (int i = 0; i < COUNT_OF(gaps_ms); i++)
        assert_int_equal(strike(&typist, ' ', gaps_ms[i]), STROKE_HELD);
}

TEST(the_repeats_behind_a_stall_are_not_typed_ahead)
{
    struct typist typist = {0};
    hold(&typist, 500, 30);
    assert_int_equal(strike(&typist, ' ', 400), STROKE_DOUBTFUL);
    for (int i = 0; i < 12; i++)
        assert_int_equal(strike(&typist, ' ', 0), STROKE_HELD);
}

TEST(quick_taps_all_count_even_after_a_hold)
{
    struct random random = random_from(1);
    struct typist typist = {0};
    hold(&typist, 500, 30);
    assert_true(counts(strike(&typist, ' ', 200)));
    for (int i = 0; i < 10000; i++)
        assert_true(counts(strike(&typist, ' ', between(&random, 110, i % 8 ? 200 : 900))));
}

TEST(bursts_all_count_however_they_are_spaced)
{
    struct random random = random_from(2);
    struct typist typist = {0};
    for (int burst = 0; burst < 10000; burst++) {
        assert_true(counts(strike(&typist, ' ', between(&random, 0, 400))));
        for (int more = between(&random, 1, 6); more > 0; more--)
            assert_int_equal(strike(&typist, ' ', between(&random, 0, 3)), STROKE_TAP);
    }
}

TEST(a_lone_key_between_bursts_begins_no_hold)
{
    struct typist typist = {0};
    static const int gaps_ms[] = {1000, 0, 300, 50, 0, 0, 40, 40, 0};
    for (int i = 0; i < COUNT_OF(gaps_ms); i++)
        assert_true(counts(strike(&typist, ' ', gaps_ms[i])));
}

TEST(another_key_is_always_a_tap_and_ends_a_hold)
{
    struct typist typist = {0};
    hold(&typist, 500, 30);
    for (int i = 0; i < 10; i++)
        assert_int_equal(strike(&typist, i % 2 ? ' ' : 'l', 30), STROKE_TAP);
}

TEST(what_queued_behind_its_own_slow_action_is_stale)
{
    struct typist typist = {0};
    assert_int_equal(strike(&typist, 'n', 1000), STROKE_TAP);
    repeat_note_slow_action(&typist.repeat, typist.now_ms + 900);
    assert_int_equal(strike(&typist, 'n', 905), STROKE_STALE);
    assert_int_equal(strike(&typist, 'n', 0), STROKE_STALE);
    assert_int_equal(strike(&typist, 'n', 60), STROKE_HELD);
    assert_int_equal(strike(&typist, 'n', 1000), STROKE_TAP);
}

static enum stroke strike_slow(struct typist *typist, int after_ms)
{
    const enum stroke stroke = strike(typist, ']', after_ms);
    repeat_note_slow_action(&typist->repeat, typist->now_ms + 900);
    return stroke;
}

TEST(slow_actions_typed_ahead_count_but_cannot_pile_up_without_end)
{
    struct typist typist = {0};
    for (int i = 0; i < 50; i++)
        assert_int_equal(strike_slow(&typist, i == 0 ? 1000 : 0), STROKE_TAP);
    for (int i = 0; i < 10; i++)
        assert_int_equal(strike_slow(&typist, i % 5 == 0 ? 905 : 0), STROKE_TAP);
    for (int i = 0; i < 50; i++)
        assert_int_equal(strike_slow(&typist, i % 5 == 0 ? 905 : 0), STROKE_STALE);
}

TEST(two_hasty_taps_among_quick_ones_begin_no_hold)
{
    struct typist typist = {0};
    static const int gaps_ms[] = {1000, 120, 95, 90, 115, 110, 85, 98, 130};
    for (int i = 0; i < COUNT_OF(gaps_ms); i++)
        assert_true(counts(strike(&typist, 'i', gaps_ms[i])));
}

TEST(other_keys_behind_a_slow_action_count_and_so_does_what_follows_them)
{
    struct typist typist = {0};
    strike(&typist, 'n', 1000);
    repeat_note_slow_action(&typist.repeat, typist.now_ms + 900);
    assert_int_equal(strike(&typist, 'l', 900), STROKE_TAP);
    assert_int_equal(strike(&typist, 'l', 0), STROKE_TAP);
    assert_int_equal(strike(&typist, 'n', 0), STROKE_TAP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_counts_twice_and_is_sure_once_at_every_rate),
        cmocka_unit_test(so_does_one_that_repeats_with_no_delay),
        cmocka_unit_test(a_hold_outlasts_jitter),
        cmocka_unit_test(the_repeats_behind_a_stall_are_not_typed_ahead),
        cmocka_unit_test(quick_taps_all_count_even_after_a_hold),
        cmocka_unit_test(bursts_all_count_however_they_are_spaced),
        cmocka_unit_test(a_lone_key_between_bursts_begins_no_hold),
        cmocka_unit_test(another_key_is_always_a_tap_and_ends_a_hold),
        cmocka_unit_test(what_queued_behind_its_own_slow_action_is_stale),
        cmocka_unit_test(slow_actions_typed_ahead_count_but_cannot_pile_up_without_end),
        cmocka_unit_test(two_hasty_taps_among_quick_ones_begin_no_hold),
        cmocka_unit_test(other_keys_behind_a_slow_action_count_and_so_does_what_follows_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
