/* The week's points as a guest is told them. Only the logs of races and fields are written here, as
 * if everyone were killed straight after each move. */
#include "arcade/field.h"
#include "arcade/news.h"
#include "engine/dealer.h"
#include "text/text.h"
#include "tools/race_log.h"
#include "unit/play/sitting.h"

enum { SUNDAY = 20814, WIDTH = 50, RACE_ID = 7 };

static const struct nickname ann = {"Ann"}, bob = {"Bob"};
static struct arcade arcade;

static void store(const char *name, const char *text)
{
    assert_true(disk_append(path_add(folder.text, "/%s", name).text, span_of(text)));
}

static void arrive_as_ann(uint64_t seconds)
{
    arcade = (struct arcade){.folder = folder,
                             .home = path_add(folder.text, "/players/a"),
                             .player = player_number(span_of("players/a")),
                             .nickname = ann};
    store("nicknames", "players/a Ann\nplayers/b Bob\n");
    arrive_at(&arcade, (struct moment){1000, seconds});
}

static void expect_week(int weeks_ago, const char *expected)
{
    const struct week week = news_of_week(&player, weeks_ago);
    struct phrase table = {""};
    for (const struct week_row *row = week.rows; row < week.rows + week.count; row++)
        table = phrase("%s%s %d; ", table.text, row->nickname.text, row->points);
    free(week.rows);
    assert_string_equal(table.text, expected);
}

/* Operators fill the middle row, so each turn in the top row or the bottom turns one tile. */
static void rig_field(int number)
{
    struct buffer text = {0};
    buffer_print(&text, "peekabaa 2\ngame seek\nholds 3 rows\nid %d00\nsize %dx3\nstart a1", number,
                 WIDTH);
    for (int tile = 0; tile < 3 * WIDTH; tile++)
        buffer_print(&text, "%s%c", tile % WIDTH == 0 ? "\nrow " : "",
                     tile / WIDTH == 1 ? '*' : '.');
    buffer_print(&text, "\nend\n");
    store(phrase("field/%d", number).text, text.text);
    buffer_free(&text);
}

static void turn_tiles(int number, int first, int count, uint64_t worker)
{
    struct buffer text = {0};
    for (int tile = first; tile < first + count; tile++)
        field_write_event(&text, player.now.seconds, FIELD_TURN, tile, worker);
    store(phrase("field/%d", number).text, text.text);
    buffer_free(&text);
}

static void let_nobody_clear(int number)
{
    turn_tiles(number, 0, 3 * WIDTH, 0);
}

/* A file in the folder's place makes every write to the event log fail. */
static void block_event_log(void)
{
    store("log", "");
}

static void unblock_event_log(void)
{
    disk_remove_all(path_add(folder.text, "/log").text);
}

TEST(tiles_add_up_over_a_day_and_not_over_a_field)
{
    arrive_as_ann(christmas.seconds);
    rig_field(1);
    turn_tiles(1, 1, 29, arcade.player);
    wait_seconds(SECONDS_A_DAY);
    turn_tiles(1, 30, 20, arcade.player);
    expect_week(0, "");

    let_nobody_clear(1);
    field_leave(field_enter(&player, false));
    disk_remove_all(fields_file(&arcade, 2).text);
    rig_field(2);
    turn_tiles(2, 1, 9, field_private_number(arcade.player));
    expect_week(0, "");
    turn_tiles(2, 10, 1, arcade.player);
    expect_week(0, "Ann 1; ");
    vanish();
}

TEST(a_field_gives_way_only_once_its_points_are_kept_even_those_of_a_guest_with_no_name)
{
    arrive_as_ann(christmas.seconds);
    rig_field(1);
    turn_tiles(1, 1, 30, arcade.player);
    turn_tiles(1, 2 * WIDTH, 30, player_number(span_of("players/c")));
    let_nobody_clear(1);
    block_event_log();
    assert_null(field_enter(&player, false));
    expect_week(0, "Ann 1; ");

    unblock_event_log();
    field_leave(field_enter(&player, false));
    assert_int_equal(fields_latest(&arcade), 2);
    store("nicknames", "players/c Cy\n");
    expect_week(0, "Ann 1; Cy 1; ");
    vanish();
}

TEST(a_torn_line_in_the_field_earns_once_and_one_that_is_struck_out_earns_nothing)
{
    arrive_as_ann(christmas.seconds);
    rig_field(1);
    const struct path file = fields_file(&arcade, 1);
    turn_tiles(1, 1, 30, arcade.player);
    assert_int_equal(truncate(file.text, (off_t)disk_size(file.text) - 1), 0);
    expect_week(0, "");
    turn_tiles(1, 30, 1, arcade.player);
    expect_week(0, "Ann 1; ");
    disk_remove_all(file.text);
    rig_field(1);
    expect_week(0, "");
    vanish();
}

TEST(a_penalty_outlasts_a_change_of_privacy)
{
    arrive_as_ann(christmas.seconds);
    rig_field(1);
    for (int is_private = 0; is_private <= 1; is_private++) {
        player_override(&player, SETTING_PRIVATE, is_private);
        struct field *field = field_enter(&player, false);
        const struct move miss = {.kind = MOVE_TURN, .target = WIDTH + is_private};
        assert_int_equal(session_move(&field->session, miss), REFUSED_WOKE);
        field_leave(field);
        wait_seconds(4);
        player_override(&player, SETTING_PRIVATE, !is_private);
        field = field_enter(&player, false);
        assert_int_equal(field->session.waits_until, player.now.ms + RACE_PENALTY_MS - 4000);
        field_leave(field);
        wait_seconds(6);
    }
    vanish();
}

static void start_race(void)
{
    struct setup setup;
    const struct deal deal = deal_completed(deal_default(GAME_SEEK));
    setup_deal(&setup, &deal);
    races_create(&arcade, RACE_ID, &setup, player.now.ms);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_JOIN, 1, &bob);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_START, (int)(player.now.seconds / 60), &ann);
}

static bool has_race(void)
{
    return disk_has(races_log_file(&arcade, RACE_ID).text);
}

TEST(a_race_across_midnight_scores_once_and_goes_only_when_its_places_are_kept)
{
    arrive_as_ann((SUNDAY + 1ULL) * SECONDS_A_DAY - 10);
    start_race();
    expect_week(0, "");
    wait_seconds(30);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_FINISH, 0, &ann);
    expect_week(1, "Ann 5; ");
    log_event(&arcade, RACE_ID, player.now.ms, RACE_PROGRESS, 10, &bob);
    expect_week(1, "Ann 5; Bob 1; ");
    wait_seconds(RACE_LEAST_GRACE_MS / 1000 + 1);
    expect_week(1, "Ann 5; Bob 4; ");

    block_event_log();
    wait_seconds(RACE_ABANDONED_MS / 1000);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_REMATCH, 0, &ann);
    wait_seconds(RACE_ABANDONED_MS / 1000 + 1);
    expect_week(1, "Ann 5; Bob 4; ");
    assert_true(has_race());
    unblock_event_log();
    expect_week(1, "Ann 5; Bob 4; ");
    assert_false(has_race());
    expect_week(0, "");
    vanish();
}

TEST(a_race_that_nobody_finishes_has_no_winner)
{
    arrive_as_ann(christmas.seconds);
    start_race();
    log_event(&arcade, RACE_ID, player.now.ms, RACE_PROGRESS, 10, &ann);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_PROGRESS, 0, &ann);
    wait_seconds(RACE_ABANDONED_MS / 1000 + 1);
    expect_week(0, "Ann 1; ");
    vanish();
}

TEST(a_racer_who_has_made_no_progress_earns_nothing)
{
    arrive_as_ann(christmas.seconds);
    start_race();
    wait_seconds(30);
    log_event(&arcade, RACE_ID, player.now.ms, RACE_FINISH, 0, &ann);
    wait_seconds(RACE_LEAST_GRACE_MS / 1000 + 1);
    expect_week(0, "Ann 5; ");
    wait_seconds(RACE_ABANDONED_MS / 1000 + 1);
    expect_week(0, "Ann 5; ");
    assert_false(has_race());
    vanish();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(tiles_add_up_over_a_day_and_not_over_a_field),
        IN_SCRATCH(
            a_field_gives_way_only_once_its_points_are_kept_even_those_of_a_guest_with_no_name),
        IN_SCRATCH(a_torn_line_in_the_field_earns_once_and_one_that_is_struck_out_earns_nothing),
        IN_SCRATCH(a_penalty_outlasts_a_change_of_privacy),
        IN_SCRATCH(a_race_across_midnight_scores_once_and_goes_only_when_its_places_are_kept),
        IN_SCRATCH(a_race_that_nobody_finishes_has_no_winner),
        IN_SCRATCH(a_racer_who_has_made_no_progress_earns_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
