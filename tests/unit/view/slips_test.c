/* No slip of the hand costs a game. These games are kept, so the app has a home. */
#include "unit/in_scratch.h"
#include "unit/view/playing.h"

enum { REPEAT_DELAY_MS = 500, REPEAT_MS = 33 };

static const char stack[] = "peekabaa 1\ngame sheep\nlevel 1\ncard 0 0 0\ncard 0 0 0\ncard 0 0 0\n"
                            "card 0 0 1\ncard 0 0 1\ncard 0 0 1\n";

static struct app *open_at_home(void)
{
    return open_app_in(folder.text, SETTING_ANIMATION, true);
}

static void key_after(struct app *app, int ms, uint32_t key)
{
    wait_ms(app, ms);
    send_at_once(app, (struct event){.kind = EVENT_KEY, .key = key});
}

static void hold_at(struct app *app, uint32_t key, int gap_ms)
{
    press(app, key);
    for (int i = 0; i < 60; i++)
        key_after(app, i == 0 ? REPEAT_DELAY_MS : gap_ms, key);
    wait_ms(app, PAUSE_MS);
}

static void hold(struct app *app, uint32_t key)
{
    hold_at(app, key, REPEAT_MS);
}

static void click_after(struct app *app, int ms, struct point at)
{
    wait_ms(app, ms);
    send_at_once(app, (struct event){.kind = EVENT_CLICK, .x = at.x, .y = at.y});
}

TEST(a_double_click_takes_one_card_but_clicks_typed_ahead_all_count)
{
    struct app *app = open_at_home();
    play_file(app, stack);
    const struct point at = find_command(app, (struct command){ACTION_POINT, 5});
    click_after(app, PAUSE_MS, at);
    click_after(app, 80, at);
    assert_int_equal(app->session->game->move_count, 1);
    for (int i = 0; i < 3; i++)
        click_after(app, i == 0 ? PAUSE_MS : 0, at);
    assert_int_equal(app->session->game->move_count, 4);
    close_app(app);
}

TEST(a_held_key_never_dismisses_a_result_but_a_second_tap_does)
{
    for (int held = 0; held <= 1; held++) {
        struct app *app = open_app_in(folder.text, SETTING_ANIMATION, false);
        play_file(app, stack);
        type(app, "     ");
        if (held) {
            hold(app, ' ');
        } else {
            press(app, ' ');
            key_after(app, REPEAT_DELAY_MS, ' ');
            wait_ms(app, PAUSE_MS);
        }
        assert_int_equal(app_has_work(app), !held);
        close_app(app);
    }
}

TEST(a_held_arrow_repeats)
{
    struct app *app = open_at_home();
    play_deal(app, deal_of_preset(GAME_SEEK, 3));
    hold(app, PRESS_LEFT);
    assert_int_equal(app->session->cursor % 30, 0);
    close_app(app);
}

TEST(u_brings_back_a_game_that_a_slip_threw_away_and_holding_it_undoes_no_more)
{
    struct app *app = open_at_home();
    struct deal deal = deal_of_preset(GAME_SHEEP, 2);
    deal.origin = ORIGIN_SEED;
    play_deal(app, deal);
    type(app, " ");
    const uint64_t id = app->session->game->id;
    for (const char *key = "nr[]"; *key; key++) {
        hold(app, (uint32_t)*key);
        assert_shows(&app->canvas, "Press u to bring it back");
        hold(app, 'u');
        assert_true(app->session->game->id == id);
        assert_int_equal(app->session->game->move_count, 1);
        assert_false(app->session->game->assisted);
    }
    close_app(app);
}

TEST(help_in_a_first_daily_wants_a_second_press_and_a_held_key_is_none)
{
    struct app *app = open_at_home();
    type(app, "2");
    assert_int_equal(app->session->game->setup.deal.origin, ORIGIN_FRESH);
    type(app, " ");
    for (const char *key = "iuasb"; *key; key++) {
        hold(app, (uint32_t)*key);
        assert_shows(&app->canvas, "again to use help");
        assert_false(app->session->game->assisted);
    }
    type(app, "ii");
    assert_shows(&app->canvas, "assisted");
    close_app(app);
}

TEST(keys_work_in_any_case_or_alphabet_and_the_others_say_so)
{
    static const uint32_t spellings[] = {'P', U'з', U'ｐ'};
    struct app *app = open_at_home();
    play_file(app, stack);
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        press(app, spellings[i]);
        assert_shows(&app->canvas, "Paused");
        press(app, 0x3000);
        assert_lacks(&app->canvas, "Paused");
    }
    press(app, U'羊');
    assert_int_equal(picture_find(&app->canvas, "羊 does nothing").y, STAGE_HEIGHT - 1);
    wait_ms(app, 3 * PAUSE_MS);
    assert_lacks(&app->canvas, "does nothing");
    close_app(app);
}

TEST(a_held_key_takes_one_card_at_any_rate_but_keys_typed_ahead_all_count)
{
    for (int gap_ms = 15; gap_ms <= 120; gap_ms += 5) {
        struct app *app = open_at_home();
        play_file(app, stack);
        hold_at(app, ' ', gap_ms);
        assert_int_equal(app->session->game->move_count, 1);
        for (int i = 0; i < 3; i++)
            key_after(app, 0, ' ');
        assert_int_equal(app->session->game->move_count, 4);
        close_app(app);
    }
}

TEST(seven_taps_a_second_all_count_and_in_their_order)
{
    struct app *app = open_at_home();
    play_file(app, stack);
    for (int i = 0; i < 4; i++)
        key_after(app, 140, ' ');
    key_after(app, 1, 'u');
    assert_int_equal(app->session->game->applied, 3);
    close_app(app);
}

TEST(repeats_that_queue_up_behind_a_slow_action_or_a_stalled_link_are_dropped)
{
    struct app *app = open_at_home();
    play_file(app, stack);
    press(app, ' ');
    app_note_key_done(app, app->session->player->now.ms + 900);
    for (int i = 0; i < 40; i++)
        key_after(app, i == 0 ? 905 : i == 20 ? 400 : 0, ' ');
    wait_ms(app, PAUSE_MS);
    assert_int_equal(app->session->game->move_count, 1);
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_double_click_takes_one_card_but_clicks_typed_ahead_all_count),
        IN_SCRATCH(a_held_key_never_dismisses_a_result_but_a_second_tap_does),
        IN_SCRATCH(a_held_arrow_repeats),
        IN_SCRATCH(u_brings_back_a_game_that_a_slip_threw_away_and_holding_it_undoes_no_more),
        IN_SCRATCH(help_in_a_first_daily_wants_a_second_press_and_a_held_key_is_none),
        IN_SCRATCH(keys_work_in_any_case_or_alphabet_and_the_others_say_so),
        IN_SCRATCH(a_held_key_takes_one_card_at_any_rate_but_keys_typed_ahead_all_count),
        IN_SCRATCH(seven_taps_a_second_all_count_and_in_their_order),
        IN_SCRATCH(repeats_that_queue_up_behind_a_slow_action_or_a_stalled_link_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
