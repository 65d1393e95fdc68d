#!/bin/sh
# What brings guests together, in plain mode: invitations, scores, ghosts and names.
. tests/lib/harness.sh
. tests/arcade/together.sh

test_all_but_the_private_hear_of_a_race_whose_opener_plays_on() {
    meet Ann Bob Cy
    tell Cy private
    tell Ann 'race sheep --level 2' back 'turn e5' who
    expect_text reply 'Your race at'
    expect_no_text reply 'join Ann'
    hear Bob 'Type join Ann.'
    tell Bob join
    hear Ann 'is waiting, with Ann, Bob.'
    tell Cy look
    expect_no_text Cy.stay 'Type join'
}

test_rematches_keep_a_score_and_can_change_game() {
    race 'seek --preset beginner' Ann Bob
    tell Ann "$(race_moves)"
    hear Bob 'Ann has finished.'
    tell Bob resign back join
    expect_text reply '1. Ann 0:'
    tell Bob 'rematch sheep --level 1'
    hear Ann 'A rematch is open: Sheep'
    tell Ann rematch start
    hear Bob 'Level 1'
    tell Bob resign
    expect_text reply 'Ann 0% (won 1)'
    expect_text reply 'Bob gave up (won 0)'
}

test_a_rematch_that_everyone_has_left_is_no_longer_offered() {
    race 'seek --preset beginner' Ann Bob
    tell Ann resign
    tell Bob resign rematch
    hear Ann 'A rematch is open:'
    tell Bob resign
    ask Ann look 'Type rematch, watch'
}

test_a_board_that_is_won_as_it_is_dealt_is_no_race() {
    meet Ann
    tell Ann 'race seek --size 100x100 --operators 10'
    if [ -d arcade/races ] && [ -n "$(ls arcade/races)" ]; then
        "$PEEKABAA" play arcade/races/*/board </dev/null >out
        expect_text out 'state: playing'
    else
        expect_text reply 'refused: That board is won as it is dealt.'
    fi
}

test_a_ghost_is_practice_on_the_same_deal() {
    win ann 'name Ann' 'sheep --level 2'
    visit bob 'name Bob' 'ghost ann' "$(moves_that_win arcade/boards/sheep-2/*.replay)" 'ghost Nobody'
    expect_text bob.out 'You 0%, Ann '
    expect_text bob.out 'state: won'
    expect_text bob.out 'refused: There is no such win'
    expect_equal "$(leaders arcade/boards/sheep-2/list)" Ann
    visit ann 'sheep --level 2' ghost
    expect_text ann.out 'You 0%, Your best '
}

test_a_ghost_is_still_there_after_reconnecting_and_only_in_its_game() {
    win ann 'name Ann' 'sheep --level 2'
    visit bob 'name Bob' 'ghost ann' "$(moves_that_win arcade/boards/sheep-2/*.replay | head -n 1)"
    visit bob 'sheep --level 1'
    expect_count 1 '^You [0-9]+%, Ann ' bob.out
    visit bob look
    expect_no_text bob.out ', Ann '
}

test_a_ghost_spoils_no_daily() {
    fix_the_day
    win ann 'name Ann' 'seek --daily'
    visit bob 'name Bob' 'ghost Ann'
    expect_text bob.out "refused: Finish today's daily yourself first."
}

test_a_new_nickname_keeps_the_scores_and_nobody_can_pose_under_the_old_one() {
    win ann 'name Ann' 'sheep --level 1'
    visit ann 'name Anna' scores
    expect_count 1 '^  1 .* Anna$' ann.out
    win ann 'sheep --level 1'
    expect_equal "$(leaders arcade/boards/sheep-1/list | wc -w | tr -d ' ')" 1
    visit bob 'name Anna' 'name Ann' who
    expect_equal "$(grep -c 'nickname is taken' bob.out)" 2
    expect_text bob.out 'Anna won Sheep: Level 1'
    visit ann 'name Ann' "$(seq -f 'name Ann%g' 8)"
    expect_text ann.out 'Welcome, Ann!'
    expect_equal "$(grep -c 'too often' ann.out)" 1
}

test_the_language_of_a_first_visit_is_kept() {
    (
        export LANGUAGE=zh
        visit ann 'name Ann'
    )
    visit ann quit
    expect_text ann.out '捉迷藏'
}

test_a_guest_on_a_starting_line_outlasts_an_idle_one() {
    set_limits 'idle = 2'
    meet Ann
    tell Ann 'race seek'
    meet Bob
    hear Bob 'Still there?'
    hear Bob 'You were away'
    tell Ann look
    expect_text reply 'On the starting line: Ann.'
}

run_tests "$@"
