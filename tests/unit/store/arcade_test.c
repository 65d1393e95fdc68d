/* Locks tell processes apart, so seats and taking over are tested in tests/arcade. */
#include "play/clock.h"
#include "store/arcade.h"
#include "text/times.h"
#include "unit/in_scratch.h"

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
    assert_string_equal(enter(id).home.text, path_add(&folder, "/players/%s", name).text);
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
    scratch_write(&folder, "limits", "# a small server\r\nSeats=5\r\n\r\nidle = 60\r\n");
    const struct arcade_limits limits = enter("ann").limits;
    assert_int_equal(limits.seats, 5);
    assert_int_equal(limits.members, 10000);
    assert_int_equal(limits.idle_seconds, 60);
}

TEST(bad_limits_close_the_arcade_rather_than_lift_them)
{
    static const char *const mistakes[] = {"seats 5", "seats = 0", "seats = -1", "chairs = 5",
                                           "idle = 99999999999"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        scratch_write(&folder, "limits", mistakes[i]);
        struct arcade arcade;
        struct fault fault;
        assert_int_equal(arcade_enter(&arcade, folder.text, "ann", moment_day(clock_now()), &fault),
                         ARCADE_BROKEN);
        assert_int_equal(fault.line, 1);
    }
    assert_false(scratch_has(&folder, "players"));
}

TEST(a_nickname_is_one_players_for_good)
{
    assert_null(choose("ann", "Straße"));
    assert_non_null(strstr(choose("Ann", "STRASSE"), "taken"));
    assert_non_null(strstr(choose("Ann", "a\tb"), "invisible"));
    assert_string_equal(enter("ann").nickname.text, "Straße");
    assert_string_equal(enter("Ann").nickname.text, "");
    assert_string_equal(scratch_read(&folder, "nicknames"), "players/ann Straße\n");
}

TEST(the_hosts_edits_to_the_nicknames_stand)
{
    scratch_write(&folder, "nicknames", "# reserved:\nnobody Admin\nplayers/ann Renamed");
    assert_string_equal(enter("ann").nickname.text, "Renamed");
    assert_non_null(choose("bob", "admin"));
    assert_null(choose("bob", "Bob"));
    assert_string_equal(scratch_read(&folder, "nicknames"),
                        "# reserved:\nnobody Admin\nplayers/ann Renamed\nplayers/bob Bob\n");
}

TEST(no_nickname_is_given_out_while_the_list_cannot_be_read)
{
    scratch_write(&folder, "nicknames", "\xff\xfe UTF-16");
    assert_non_null(choose("ann", "Ann"));
    assert_string_equal(scratch_read(&folder, "nicknames"), "\xff\xfe UTF-16");
}

static struct phrase daily_list(int days_ago)
{
    return phrase("daily/%s/seek-daily/list",
                  say_date(moment_day(clock_now()) - (uint64_t)days_ago).text);
}

/* A day's margin, in case midnight comes meanwhile. */
TEST(old_dailies_are_swept_and_nothing_else)
{
    const struct phrase recent = daily_list(ARCADE_DAYS_KEPT - 1);
    const struct phrase old = daily_list(ARCADE_DAYS_KEPT + 1);
    scratch_write(&folder, recent.text, "");
    scratch_write(&folder, old.text, "");
    scratch_write(&folder, "daily/2001-02-03/pile", "");
    scratch_write(&folder, "daily/2001-final/list", "");
    scratch_write(&folder, "kept/list", "");
    assert_int_equal(symlink("../kept", path_add(&folder, "/daily/2001-02-04").text), 0);
    enter("ann");
    assert_true(scratch_has(&folder, recent.text));
    assert_false(scratch_has(&folder, old.text));
    assert_false(scratch_has(&folder, "daily/2001-02-03"));
    assert_true(scratch_has(&folder, "daily/2001-final/list"));
    assert_true(scratch_has(&folder, "kept/list"));
}

TEST(a_damaged_daily_pile_is_dealt_again_and_then_kept)
{
    const struct arcade arcade = enter("ann");
    struct deal deal = deal_default(GAME_SHEEP);
    deal.daily = true;
    deal.seed = 20000;
    scratch_write(&folder, "daily/2024-10-04/pile", "peekabaa 1\ngame sh");
    static struct setup dealt;
    static struct setup kept;
    arcade_deal_daily(&arcade, &dealt, &deal);
    assert_non_null(strstr(scratch_read(&folder, "daily/2024-10-04/pile"), "\ncard "));
    arcade_deal_daily(&arcade, &kept, &deal);

    assert_int_equal(kept.deal.origin, ORIGIN_FRESH);
    assert_int_equal(kept.deal.sheep.level, dealt.deal.sheep.level);
    assert_int_equal(kept.sheep.pile.count, dealt.sheep.pile.count);
    assert_int_equal(kept.sheep.solution.length, dealt.sheep.pile.count);
    assert_memory_equal(kept.sheep.solution.cards, dealt.sheep.solution.cards,
                        (size_t)dealt.sheep.solution.length * sizeof *dealt.sheep.solution.cards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_id_is_spelt_out_as_a_harmless_name),
        IN_SCRATCH(limits_have_defaults_that_the_host_can_change),
        IN_SCRATCH(bad_limits_close_the_arcade_rather_than_lift_them),
        IN_SCRATCH(a_nickname_is_one_players_for_good),
        IN_SCRATCH(the_hosts_edits_to_the_nicknames_stand),
        IN_SCRATCH(no_nickname_is_given_out_while_the_list_cannot_be_read),
        IN_SCRATCH(old_dailies_are_swept_and_nothing_else),
        IN_SCRATCH(a_damaged_daily_pile_is_dealt_again_and_then_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
