#include "play/player.h"

#include "play/results.h"
#include "store/pending.h"
#include "unit/engine/games.h"
#include "unit/play/visitor.h"

#include <errno.h>

static struct player open_with(struct settings options)
{
    struct player player;
    player_open(&player, &options, NULL, christmas);
    return player;
}

TEST(options_beat_the_environment_which_beats_the_file)
{
    isolate();
    put_file("peekabaa/config", "theme = light\ndeck = farm\nanimation = off\ncolor = on\n");
    setenv("PEEKABAA_THEME", "dark", 1);
    setenv("PEEKABAA_DECK", "faces", 1);
    setenv("NO_COLOR", "1", 1);
    struct settings options = settings_unchosen();
    options.choices[SETTING_THEME] = 2;
    struct player player = open_with(options);
    assert_int_equal(player_setting(&player, SETTING_THEME), 2);
    assert_int_equal(player_setting(&player, SETTING_DECK), 0);
    assert_false(player_setting(&player, SETTING_COLOR));
    assert_false(player_setting(&player, SETTING_ANIMATION));
    assert_true(player_setting(&player, SETTING_MOUSE));
    see_off(&player);
}

TEST(a_choice_beats_the_options_and_is_all_that_is_stored)
{
    isolate();
    put_file("peekabaa/config", "theme = dark\ndeck = faces\n");
    struct settings options = settings_unchosen();
    options.choices[SETTING_THEME] = options.choices[SETTING_DECK] = 1;
    struct player player = open_with(options);
    player_choose(&player, SETTING_THEME, 2);
    assert_int_equal(player_setting(&player, SETTING_THEME), 2);
    player_tend(&player);
    expect_file("peekabaa/config", "theme = colorblind\ndeck = faces\n");
    see_off(&player);
}

TEST(a_locale_without_utf8_asks_for_ascii_unless_overridden)
{
    isolate();
    setenv("LC_ALL", "C", 1);
    struct player player = open_with(settings_unchosen());
    assert_true(player_wants_ascii(&player));
    player_choose(&player, SETTING_ASCII, false);
    assert_false(player_wants_ascii(&player));
    see_off(&player);
}

TEST(a_flood_of_bad_settings_is_cut_short_and_drowns_no_other_warning)
{
    isolate();
    struct buffer text = {0};
    for (int line = 0; line < 1000; line++)
        buffer_print(&text, "bad\n");
    put_file("peekabaa/config", text.text);
    struct player player = open_with(settings_unchosen());
    player.pending.failure = ENOSPC;
    struct warning last = {.kind = WARNING_BAD_SETTING};
    int count = 0;
    while (player_take_warning(&player, &last))
        count++;
    assert_in_range(count, 10, 100);
    assert_int_equal(last.kind, WARNING_NOT_SAVED);
    see_off(&player);
    buffer_free(&text);
}

TEST(unreadable_files_are_reported_and_never_replaced)
{
    isolate();
    put_file("peekabaa/config/inside", "");
    put_file("peekabaa/results/inside", "");
    struct player player = open_with(settings_unchosen());
    expect_warning(&player, "settings file cannot be read");
    expect_warning(&player, "results cannot be read");
    struct game *game = game_from(BOARD "turn d1\n");
    game->id = 1;
    results_count(&player, game, (struct timing){0});
    game_free(game);
    assert_true(player_tend(&player));
    expect_warning(&player, "not saved");
    assert_int_equal(count_files("peekabaa/*/inside"), 2);
    see_off(&player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(options_beat_the_environment_which_beats_the_file),
        IN_SCRATCH(a_choice_beats_the_options_and_is_all_that_is_stored),
        IN_SCRATCH(a_locale_without_utf8_asks_for_ascii_unless_overridden),
        IN_SCRATCH(a_flood_of_bad_settings_is_cut_short_and_drowns_no_other_warning),
        IN_SCRATCH(unreadable_files_are_reported_and_never_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
