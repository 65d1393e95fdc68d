#!/bin/sh
# What the other guests see of one who is removed, and of one who is let back in.
. tests/lib/harness.sh
. tests/arcade/together.sh

remove() {
    "$PEEKABAA" remove arcade "$@" >said
}

test_a_removed_guest_leaves_the_lists_and_returns_to_them() {
    win rude 'name Old Name' 'sheep --level 1'
    visit rude 'name Very Rude'
    win rude 'sheep --daily'
    visit bob 'name Bob' scores week
    expect_text bob.out 'Very Rude'

    remove very rude
    win bob 'sheep --level 1'
    expect_text bob.out 'Number 1 on the leaderboard'
    visit bob scores week who 'ghost Very Rude'
    expect_count 0 'Old Name|removed' bob.out
    expect_equal "$(grep -v '^refused' bob.out | grep -c Rude)" 0
    visit bob 'name Very Rude' 'name (removed 2)'
    expect_count 2 'That nickname is taken' bob.out

    rm arcade/players/rude/removed
    visit rude
    visit bob scores
    expect_count 2 '  Very Rude$' bob.out
    visit bob week
    expect_text bob.out 'Very Rude'
}

test_their_flags_leave_the_field_and_nobody_elses_do() {
    rig_field '...*..' '.....*' '...*..'
    visit rude 'name Rude' field 'flag e1' private 'flag e2'
    meet Bob
    tell Bob field 'flag d1' look
    expect_text reply 'Flags: 3.'
    remove Rude
    ask Bob look 'Flags: 1.'
}

test_a_racers_points_stand_when_those_ahead_are_removed() {
    race 'seek --preset beginner' Ann Bob Cy
    for name in Ann Bob Cy; do
        tell $name "$(race_moves)"
    done
    tell Cy week
    expect_text reply 'Ann'
    points=$(sed -n 's/^ *3\. \(Cy [0-9]*\).*/\1/p' reply)
    remove Ann
    remove Bob
    tell Cy who week
    expect_count 0 'Ann|Bob|removed' reply
    expect_text reply "1. ${points:?}"
}

run_tests "$@"
