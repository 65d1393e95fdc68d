/* What version 1.0 wrote, which every later version must open whole. Never change a sample. */
#include "store/history.h"
#include "store/save.h"
#include "store/settings.h"
#include "unit/store/files.h"

static struct path sample(const char *name)
{
    const struct path samples = path_of("tests/samples");
    return path_add(samples.text, "/%s", name);
}

static struct buffer text_of(const char *name)
{
    const struct path file = sample(name);
    struct buffer text = {0};
    assert_true(disk_read(file.text, 1 << 20, &text));
    return text;
}

static struct game *game_of(const char *name)
{
    const struct path file = sample(name);
    struct fault fault;
    struct game *game = save_load(file.text, &fault);
    assert_non_null(game);
    return game;
}

TEST(every_game_opens_at_its_last_move)
{
    static const struct {
        const char *name;
        int moves;
        uint32_t time_ms;
        enum state state, first_end;
        bool assisted, counted;
    } games[] = {{"seek.board", 0, 0, STATE_PLAYING, STATE_PLAYING, false, false},
                 {"sheep.board", 0, 0, STATE_PLAYING, STATE_PLAYING, false, false},
                 {"undealt.save", 1, 0, STATE_PLAYING, STATE_PLAYING, false, false},
                 {"seek.save", 8, 1815, STATE_PLAYING, STATE_PLAYING, true, false},
                 {"sheep.save", 14, 1105, STATE_PLAYING, STATE_LOST, true, true},
                 {"seek.replay", 10, 1802, STATE_WON, STATE_WON, false, false},
                 {"sheep.replay", 15, 1823, STATE_WON, STATE_WON, false, true}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct game *game = game_of(games[i].name);
        assert_int_equal(game->move_count, games[i].moves);
        assert_int_equal(game_time_ms(game), games[i].time_ms);
        assert_int_equal(game_state(game), games[i].state);
        assert_int_equal(game->first_end, games[i].first_end);
        assert_int_equal(game->assisted, games[i].assisted);
        assert_int_equal(game->came_ended, games[i].counted);
        game_free(game);
    }
}

TEST(the_place_opens)
{
    struct buffer text = text_of("seek.place");
    put_file("seek.place", text.text);
    const struct path stem = in_folder("seek");
    struct game *game = game_of("seek.save");
    const struct bookmark place = label_read_bookmark(stem.text, game);
    assert_int_equal(place.cursor, 40);
    assert_int_equal(place.time_ms, 1816);
    game_free(game);
    buffer_free(&text);
}

TEST(the_results_open)
{
    struct history history = {.folder = path_of("tests/samples")};
    struct fault fault;
    assert_true(history_read(&history, &fault));
    assert_int_equal(history_tally(&history, category_of_preset(GAME_SEEK, 1))->best_ms, 1802);
    assert_int_equal(history_tally(&history, category_of_daily(DAILY_SEEK))->ended_day, 20812);
    assert_true(history_tally(&history, category_of_preset(GAME_SHEEP, 0))->stars);
    history_free(&history);
}

static void fail_on_complaint(__attribute__((unused)) void *context, const struct fault *fault)
{
    fail_msg("line %d: %s", fault->line, fault->cause);
}

TEST(the_settings_open)
{
    struct buffer text = text_of("config");
    const struct settings settings = settings_parse(buffer_span(&text), fail_on_complaint, NULL);
    const char *const expected[SETTING_COUNT] = {
        [SETTING_THEME] = "light", [SETTING_DECK] = "farm",     [SETTING_ASCII] = "off",
        [SETTING_COLOR] = "on",    [SETTING_ANIMATION] = "off", [SETTING_MOUSE] = "on",
        [SETTING_LANG] = "auto"};
    for (int i = 0; i < SETTING_COUNT; i++)
        if (expected[i])
            assert_string_equal(setting_choice((enum setting)i, settings.choices[i]).word,
                                expected[i]);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_game_opens_at_its_last_move),
        IN_SCRATCH(the_place_opens),
        IN_SCRATCH(the_results_open),
        IN_SCRATCH(the_settings_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
