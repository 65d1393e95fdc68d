/* Locks tell processes apart, so seats and taking over are tested in tests/arcade. */
#include "store/arcade/arcade.h"
#include "store/arcade/members.h"
#include "store/arcade/nicknames.h"
#include "store/arcade/race_log.h"
#include "store/clock.h"
#include "text/text.h"
#include "unit/store/locks.h"

#include <string.h>

static struct arcade enter(const char *id)
{
    struct arcade arcade;
    struct fault fault;
    assert_int_equal(arcade_enter(&arcade, folder.text, id, moment_day(clock_now()), &fault),
                     ARCADE_ADMITTED);
    return arcade;
}

static void expect_home(const char *id, const char *name)
{
    assert_string_equal(enter(id).home.text, path_add(folder.text, "/players/%s", name).text);
}

static const char *choose(const char *id, const char *nickname)
{
    struct arcade arcade = enter(id);
    return arcade_choose_nickname(&arcade, span_of(nickname));
}

TEST(an_id_is_spelt_out_as_a_harmless_name)
{
    expect_home("SHA256:a+b/C", "SHA256%3Aa%2Bb%2FC");
    expect_home("..", "%2E%2E");
    expect_home("%2E", "%252E");
    expect_home(phrase("%081d", 1).text, phrase("%080d+/1", 0).text);
}

TEST(limits_have_defaults_that_the_host_can_change)
{
    scratch_write(folder.text, "limits", "# a small server\r\nSeats=5\r\n\r\nidle = 60\r\n");
    const struct arcade_limits limits = enter("ann").limits;
    assert_int_equal(limits.seats, 5);
    assert_int_equal(limits.members, 10000);
    assert_int_equal(limits.idle_seconds, 60);
}

TEST(bad_limits_close_the_arcade_rather_than_lift_them)
{
    static const char *const mistakes[] = {"seats 5",    "seats = 0",          "seats = -1",
                                           "chairs = 5", "idle = 99999999999", "dailies = 1"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        scratch_write(folder.text, "limits", mistakes[i]);
        struct arcade arcade;
        struct fault fault;
        assert_int_equal(arcade_enter(&arcade, folder.text, "ann", moment_day(clock_now()), &fault),
                         ARCADE_BROKEN);
        assert_int_equal(fault.line, 1);
    }
    assert_false(scratch_has(folder.text, "players"));
}

TEST(a_new_arcade_makes_a_secret_and_keeps_to_it)
{
    const uint64_t secret = enter("ann").secret;
    assert_int_not_equal(secret, 0);
    assert_int_equal(enter("bob").secret, secret);
}

TEST(an_arcade_with_players_makes_a_secret_only_when_the_limits_ask)
{
    scratch_write(folder.text, "players/ann/config", "");
    assert_int_equal(enter("ann").secret, 0);
    assert_false(scratch_has(folder.text, "secret"));
    scratch_write(folder.text, "limits", "dailies = secret\n");
    const uint64_t secret = enter("ann").secret;
    assert_int_not_equal(secret, 0);
    assert_int_equal(enter("bob").secret, secret);
    scratch_write(folder.text, "secret", "the host's own words\n");
    const uint64_t own = enter("bob").secret;
    assert_int_not_equal(own, secret);
    scratch_write(folder.text, "secret", "\xef\xbb\xbfthe host's own words \r\n\r\n");
    assert_int_equal(enter("bob").secret, own);
}

TEST(a_nickname_is_one_players_for_good)
{
    assert_null(choose("ann", "Straße"));
    assert_non_null(strstr(choose("Ann", "STRASSE"), "taken"));
    assert_non_null(strstr(choose("Ann", "a\tb"), "invisible"));
    assert_string_equal(enter("ann").nickname.text, "Straße");
    assert_string_equal(enter("Ann").nickname.text, "");
    assert_string_equal(scratch_read(folder.text, "nicknames"), "players/ann Straße\n");
}

TEST(a_stopped_guest_keeps_nobody_from_the_door_or_a_nickname)
{
    put_file("limits", "members = 2\n");
    const struct holder door = hold_lock("players");
    const struct holder list = hold_lock("nicknames");
    assert_null(choose("ann", "Ann"));
    release(list);
    release(door);
}

TEST(the_hosts_edits_to_the_nicknames_stand)
{
    scratch_write(folder.text, "nicknames", "# reserved:\nnobody Admin\nplayers/ann Renamed");
    assert_string_equal(enter("ann").nickname.text, "Renamed");
    assert_non_null(choose("bob", "admin"));
    assert_null(choose("bob", "Bob"));
    assert_string_equal(scratch_read(folder.text, "nicknames"),
                        "# reserved:\nnobody Admin\nplayers/ann Renamed\nplayers/bob Bob\n");
}

TEST(no_nickname_is_given_out_while_the_list_cannot_be_read)
{
    scratch_write(folder.text, "nicknames", "\xff\xfe UTF-16");
    assert_non_null(choose("ann", "Ann"));
    assert_string_equal(scratch_read(folder.text, "nicknames"), "\xff\xfe UTF-16");
}

TEST(a_removal_and_a_return_use_up_none_of_a_players_changes_of_nickname)
{
    const struct path home = member_home(folder.text, "ann");
    assert_null(choose("ann", "Ann"));
    for (int i = 0; i < 12; i++) {
        assert_true(member_shut_out(folder.text, home.text));
        assert_true(member_let_back(folder.text, home.text));
    }
    assert_string_equal(enter("ann").nickname.text, "Ann");
    assert_null(choose("ann", "Anna"));
}

TEST(a_race_tells_removed_racers_apart_without_their_nicknames)
{
    assert_null(choose("ann", "Ann"));
    assert_null(choose("bob", "Bob"));
    assert_true(nicknames_hide(folder.text, "players/ann"));
    assert_true(nicknames_hide(folder.text, "players/bob"));
    struct roster roster = roster_read(folder.text);
    struct race race = {0};
    race_read_events(&race, span_of("1 join 0 Ann\n2 join 1 Bob\n"), &roster);
    roster_free(&roster);
    assert_int_equal(race.count, 2);
    assert_string_equal(race.racers[0].nickname.text, "(removed 1)");
    assert_string_equal(race.racers[1].nickname.text, "(removed 2)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_id_is_spelt_out_as_a_harmless_name),
        IN_SCRATCH(limits_have_defaults_that_the_host_can_change),
        IN_SCRATCH(bad_limits_close_the_arcade_rather_than_lift_them),
        IN_SCRATCH(a_new_arcade_makes_a_secret_and_keeps_to_it),
        IN_SCRATCH(an_arcade_with_players_makes_a_secret_only_when_the_limits_ask),
        IN_SCRATCH(a_nickname_is_one_players_for_good),
        IN_SCRATCH(a_stopped_guest_keeps_nobody_from_the_door_or_a_nickname),
        IN_SCRATCH(the_hosts_edits_to_the_nicknames_stand),
        IN_SCRATCH(a_removal_and_a_return_use_up_none_of_a_players_changes_of_nickname),
        IN_SCRATCH(a_race_tells_removed_racers_apart_without_their_nicknames),
        IN_SCRATCH(no_nickname_is_given_out_while_the_list_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
