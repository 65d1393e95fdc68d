/* No slip of the hand costs a game. These games are kept, so the app has a home. */
#include "unit/in_scratch.h"
#include "unit/view/playing.h"

/* As on macOS, where no timing can tell a held key from taps. */
enum { REPEAT_DELAY_MS = 500, REPEAT_MS = 83 };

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

/* As one read brings them. */
static void keys_after(struct app *app, int ms, uint32_t key, int count)
{
    wait_ms(app, ms);
    while (count-- > 0)
        send_at_once(app, (struct event){.kind = EVENT_KEY, .key = key});
}

static void hold(struct app *app, uint32_t key)
{
    press(app, key);
    for (int i = 0; i < 60; i++)
        key_after(app, i == 0 ? REPEAT_DELAY_MS : REPEAT_MS, key);
}

static int moves_made(const struct app *app)
{
    return app->session->game->move_count;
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

TEST(a_held_arrow_repeats)
{
    struct app *app = open_at_home();
    play_deal(app, deal_of_preset(GAME_SEEK, 3));
    hold(app, PRESS_LEFT);
    assert_int_equal(app->session->cursor % 30, 0);
    close_app(app);
}

TEST(u_brings_back_a_game_that_a_slip_threw_away)
{
    struct app *app = open_at_home();
    struct deal deal = deal_of_preset(GAME_SHEEP, 2);
    deal.origin = ORIGIN_SEED;
    play_deal(app, deal);
    type(app, " ");
    const uint64_t id = app->session->game->id;
    for (const char *key = "nr[]"; *key; key++) {
        press(app, (uint32_t)*key);
        assert_shows(&app->canvas, "Press u to bring it back");
        hold(app, 'u');
        assert_true(app->session->game->id == id);
        assert_int_equal(app->session->game->move_count, 1);
        assert_false(app->session->game->assisted);
    }
    close_app(app);
}

TEST(help_in_a_first_daily_wants_a_yes_which_no_held_key_gives)
{
    struct app *app = open_at_home();
    click_on(app, "Today");
    type(app, "3");
    assert_int_equal(app->session->game->setup.deal.origin, ORIGIN_FRESH);
    type(app, " ");
    for (const char *key = "iuasb"; *key; key++) {
        hold(app, (uint32_t)*key);
        assert_shows(&app->canvas, "y to use help");
        assert_false(app->session->game->assisted);
    }
    type(app, "iy");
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
        press(app, 'p');
        assert_lacks(&app->canvas, "Paused");
    }
    press(app, 0x3000);
    assert_int_equal(moves_made(app), 1);
    press(app, U'羊');
    assert_int_equal(picture_find(&app->canvas, "羊 does nothing").y, STANDARD_HEIGHT - 1);
    wait_ms(app, 3 * PAUSE_MS);
    assert_lacks(&app->canvas, "does nothing");
    close_app(app);
}

TEST(no_held_key_ends_a_daily_or_spoils_it)
{
    for (const char *daily = "123"; *daily; daily++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            const uint32_t key = action_infos[action].keys[0];
            disk_remove_all(path_add(folder.text, "/.local").text);
            struct app *app = open_app_in(folder.text, SETTING_LABELS, true);
            click_on(app, "Today");
            press(app, (uint32_t)*daily);
            hold(app, key);
            for (int presses = 0; presses < 3 && app->depth > 1; presses++)
                press(app, 'q');
            if (app->depth == 1)
                click_on(app, "Today");
            press(app, (uint32_t)*daily);
            assert_int_equal(game_state(app->session->game), STATE_PLAYING);
            assert_true(session_is_clean(app->session));
            close_app(app);
        }
    }
}

TEST(a_held_space_takes_no_more_than_one_triple)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct app *app = open_app(SETTING_ANIMATION, true);
        struct deal deal = deal_of_preset(GAME_SHEEP, (int)seed);
        deal.origin = ORIGIN_SEED;
        deal.seed = seed;
        play_deal(app, deal);
        hold(app, ' ');
        const int in_slot = app->session->game->sheep.hand.slot_count;
        assert_true(moves_made(app) == 1 || (moves_made(app) == 3 && in_slot == 0));
        close_app(app);
    }
}

TEST(the_space_that_goes_back_to_a_game_turns_no_tile_if_it_is_held)
{
    struct app *app = open_at_home();
    play_file(app, "peekabaa 1\ngame seek\nsize 4x2\nstart a1\nrow ..*.\nrow ....\n");
    type(app, "gc1");
    for (const char *key = "p?q"; *key; key++) {
        press(app, (uint32_t)*key);
        hold(app, ' ');
        assert_int_equal(moves_made(app), 0);
        press(app, *key == 'q' ? 0 : (uint32_t)*key);
    }
    assert_shows(&app->canvas, "Space turn");
    assert_in_range(app->session->game->wasted, 0, 1);
    close_app(app);
}

TEST(every_tap_acts_at_once_and_so_do_keys_that_come_together)
{
    for (int gap_ms = 0; gap_ms <= 800; gap_ms += 10) {
        struct app *app = open_app(SETTING_ANIMATION, true);
        play_file(app, "peekabaa 1\ngame sheep\ncard 0 0 0\ncard 4 0 0\ncard 8 0 0\n"
                       "card 0 0 1\ncard 4 0 1\ncard 8 0 1\n");
        for (int taps = 1; taps <= 3; taps++) {
            key_after(app, gap_ms, ' ');
            assert_int_equal(moves_made(app), taps);
        }
        key_after(app, gap_ms, PRESS_TAB);
        keys_after(app, gap_ms, ' ', 3);
        assert_int_equal(moves_made(app), 6);
        close_app(app);
    }
}

TEST(a_key_that_is_held_from_the_menu_takes_no_card_of_a_fresh_pile)
{
    struct app *app = open_at_home();
    type(app, "jjj");
    hold(app, ' ');
    assert_int_equal(app->session->game->setup.deal.kind, GAME_SHEEP);
    assert_int_equal(moves_made(app), 0);
    assert_shows(&app->canvas, "Choose a card");
    key_after(app, 500, PRESS_TAB);
    key_after(app, 500, ' ');
    assert_int_equal(moves_made(app), 1);
    close_app(app);
}

TEST(all_that_is_typed_at_a_prompt_counts_however_quickly)
{
    struct app *app = open_at_home();
    play_deal(app, deal_of_preset(GAME_SEEK, 3));
    for (const char *key = "gg8\rgaa11"; *key; key++) {
        key_after(app, 20, (uint32_t)*key);
        if (*key == '8')
            assert_int_equal(app->session->cursor, 7 * 30 + 6);
    }
    assert_int_equal(app->session->cursor, 10 * 30 + 26);
    close_app(app);
}

TEST(n_leaves_a_board_that_nobody_has_seen)
{
    struct app *app = open_at_home();
    click_on(app, "Hide and Seek");
    click_on(app, "Secret");
    app->session->game->setup.deal.origin = ORIGIN_FRESH;
    const uint64_t id = app->session->game->id;
    hold(app, 'n');
    assert_true(app->session->game->id == id);
    close_app(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_double_click_takes_one_card_but_clicks_typed_ahead_all_count),
        IN_SCRATCH(a_held_arrow_repeats),
        IN_SCRATCH(u_brings_back_a_game_that_a_slip_threw_away),
        IN_SCRATCH(help_in_a_first_daily_wants_a_yes_which_no_held_key_gives),
        IN_SCRATCH(keys_work_in_any_case_or_alphabet_and_the_others_say_so),
        IN_SCRATCH(no_held_key_ends_a_daily_or_spoils_it),
        IN_SCRATCH(a_held_space_takes_no_more_than_one_triple),
        IN_SCRATCH(the_space_that_goes_back_to_a_game_turns_no_tile_if_it_is_held),
        IN_SCRATCH(every_tap_acts_at_once_and_so_do_keys_that_come_together),
        IN_SCRATCH(a_key_that_is_held_from_the_menu_takes_no_card_of_a_fresh_pile),
        IN_SCRATCH(all_that_is_typed_at_a_prompt_counts_however_quickly),
        IN_SCRATCH(n_leaves_a_board_that_nobody_has_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
