#!/bin/sh
# An arcade that version 1.0 wrote, which every later version must still open.
. tests/lib/harness.sh
. tests/arcade/guests.sh

copy_sample() {
    fix_the_day
    cp -R "$TOP/tests/arcade/sample" arcade
    mv arcade/daily/* day
    mv day "arcade/daily/$today"
}

test_its_nicknames_and_limits_hold() {
    copy_sample
    for id in ann bob; do
        visit $id quit
        expect_no_text $id.out nickname
    done
    expect_status 1 visit third quit
}

test_its_leaders_are_listed_and_their_replays_win() {
    copy_sample
    visit ann scores
    expect_text ann.out '2026-12-25  Ann'
    expect_text ann.out '2026-12-25  小羊'
    for replay in arcade/boards/*/*.replay arcade/daily/*/*/*.replay; do
        expect_text "${replay%/*}/list" "$(basename "$replay" .replay)"
        expect_equal "$("$PEEKABAA" replay "$replay" | tail -n 1)" 'state: won'
    done
}

test_its_daily_pile_is_played_as_it_stands() {
    copy_sample
    win ann 'sheep --daily'
    cmp "$TOP"/tests/arcade/sample/daily/*/pile "arcade/daily/$today/pile"
    expect_equal "$(leaders "arcade/daily/$today/sheep-daily/list")" Ann
}

run_tests "$@"
