#include "engine/daily.h"
#include "store/arcade/dailies.h"

#include "engine/dealer.h"
#include "store/moment.h"
#include "text/text.h"
#include "unit/engine/games.h"
#include "unit/store/locks.h"

#include <string.h>

enum { DAY = 20000 }; /* 2024-10-04 */

static struct phrase list_of(uint64_t day)
{
    return phrase("daily/%s/seek-daily/list", stored_date_of(day).text);
}

static void put_days(int count)
{
    for (int ago = 0; ago < count; ago++)
        put_file(list_of(DAY - (uint64_t)ago).text, "");
}

TEST(old_dailies_are_swept_and_nothing_else)
{
    put_days(DAILIES_DAYS_KEPT + 2);
    put_file("daily/2001-02-03/pile", "");
    put_file("daily/2001-final/list", "");
    put_file("kept/list", "");
    assert_int_equal(symlink("../kept", in_folder("daily/2001-02-04").text), 0);
    dailies_sweep(folder.text, DAY);
    assert_true(scratch_has(folder.text, list_of(DAY - DAILIES_DAYS_KEPT).text));
    assert_false(scratch_has(folder.text, list_of(DAY - DAILIES_DAYS_KEPT - 1).text));
    assert_false(scratch_has(folder.text, "daily/2001-02-03"));
    assert_true(scratch_has(folder.text, "daily/2001-final/list"));
    assert_true(scratch_has(folder.text, "kept/list"));
}

TEST(a_clock_a_year_ahead_takes_no_recent_day_then_or_later)
{
    put_days(DAILIES_DAYS_KEPT + 1);
    dailies_sweep(folder.text, DAY + 365);
    put_file(list_of(DAY + 365).text, "");
    dailies_sweep(folder.text, DAY);
    assert_int_equal(count_files("daily/*"), DAILIES_DAYS_KEPT + 2);
}

TEST(a_damaged_daily_pile_is_dealt_again_and_then_kept)
{
    const struct deal deal = deal_of_day(DAILY_SHEEP, DAY);
    put_file("daily/2024-10-04/pile", "peekabaa 1\ngame sh");
    static struct setup dealt;
    static struct setup kept;
    dailies_deal(folder.text, 0, &deal, DAY, &dealt);
    assert_non_null(strstr(scratch_read(folder.text, "daily/2024-10-04/pile"), "\ncard "));
    dailies_deal(folder.text, 0, &deal, DAY, &kept);

    assert_int_equal(kept.deal.origin, ORIGIN_FRESH);
    assert_int_equal(kept.deal.sheep.level, dealt.deal.sheep.level);
    assert_true(same_board(&kept, &dealt));
    assert_int_equal(kept.sheep.solution.length, dealt.sheep.pile.count);
}

TEST(a_pile_whose_lock_is_held_is_dealt_without_waiting)
{
    const struct deal deal = deal_of_day(DAILY_SHEEP, DAY);
    const struct holder holder = hold_lock("daily/2024-10-04/pile");
    static struct setup dealt;
    dailies_deal(folder.text, 0, &deal, DAY, &dealt);
    assert_int_equal(dealt.sheep.pile.count, 210);
    assert_false(scratch_has(folder.text, "daily/2024-10-04/pile"));
    release(holder);
}

TEST(a_secret_gives_a_daily_that_nobody_can_deal_at_home)
{
    static struct setup at_home;
    static struct setup first;
    static struct setup again;
    for (int daily = 0; daily < DAILIES; daily++) {
        const struct deal deal = deal_of_day((enum daily)daily, DAY);
        setup_deal(&at_home, &deal);
        dailies_deal(folder.text, 0, &deal, DAY, &first);
        assert_true(same_board(&first, &at_home));
        dailies_deal(folder.text, 77, &deal, DAY, &first);
        dailies_deal(folder.text, 77, &deal, DAY, &again);
        assert_false(same_board(&first, &at_home));
        assert_true(same_board(&first, &again));
        assert_int_equal(first.deal.seed, DAY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(old_dailies_are_swept_and_nothing_else),
        IN_SCRATCH(a_clock_a_year_ahead_takes_no_recent_day_then_or_later),
        IN_SCRATCH(a_damaged_daily_pile_is_dealt_again_and_then_kept),
        IN_SCRATCH(a_pile_whose_lock_is_held_is_dealt_without_waiting),
        IN_SCRATCH(a_secret_gives_a_daily_that_nobody_can_deal_at_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
