#!/bin/sh
# Races in plain mode.
. tests/lib/harness.sh
. tests/arcade/together.sh

BEGINNER='seek --preset beginner'

count_races() {
    find arcade/races -name log | wc -l | tr -d ' '
}

test_a_race_from_the_lobby_to_the_rematch() {
    race "$BEGINNER" Ann Bob
    tell Ann hint odds undo 'watch Bob' 'replay Bob'
    expect_equal "$(grep -c '^refused: ' reply)" 5

    tell Bob "turn $(an_operator)" look
    hear Ann 'Bob made a mistake'
    expect_text reply 'refused: That move loses'
    expect_no_text reply 'Hiding'
    tell Bob 'flag a1'
    expect_text reply 'refused: Wait out your ten seconds.'
    sleep 10
    tell Bob "$(race_moves)" 'watch Ann'
    expect_text reply 'Watching Ann.'
    tell Ann "$(race_moves)" 'replay Bob'
    expect_text reply '(+10 s)'
    expect_text reply 'You win!'
    expect_no_text reply '--seed'

    ask Bob who 'Ann: at the standings'
    echo rematch >Ann.in
    tell Bob rematch
    ask Bob look 'Type start when all are here.'
    expect_equal "$(count_races)" 2
}

test_only_a_fresh_fair_deal_can_be_raced() {
    meet Ann
    tell Ann 'race seek --daily' 'race sheep --seed 1' 'race sheep --classic' 'race chess' race start
    expect_equal "$(grep -c '^refused: ' reply)" 6
    [ ! -e arcade/races ]
}

test_of_nine_who_come_at_once_eight_get_in() {
    meet A B C D E F G H I
    tell A "race $BEGINNER"
    for name in B C D E F G H I; do
        echo 'join A' >"$name.in"
    done
    for name in B C D E F G H I; do
        eventually has_replied "$name" 3
    done
    expect_equal "$(grep -l '^On the starting line' ./*.stay | wc -l | tr -d ' ')" 8
    expect_equal "$(cat ./*.stay | grep -c '^refused: ')" 1
}

test_a_lobby_outlives_its_opener_and_goes_with_its_last_racer() {
    meet Ann Bob Cy
    line_up "$BEGINNER" Ann Bob Cy
    kill_guest Ann
    hear Bob 'On the starting line: Bob, Cy.'
    tell Cy back
    tell Bob start
    expect_text reply 'refused: A race needs at least two.'
    tell Bob resign
    expect_equal "$(count_races)" 0
}

test_a_stopped_racer_holds_up_nobody() {
    meet Ann Bob
    line_up 'sheep --level 1' Ann Bob
    kill -STOP "$(cat Ann.pid)"
    tell Bob start "$(race_moves)"
    expect_text reply '2. Ann 0%'
    tell Bob rematch
    expect_text reply 'On the starting line: Bob.'
    kill -CONT "$(cat Ann.pid)"
    hear Ann 'Go!'
}

test_a_killed_racer_comes_back_with_moves_and_penalties() {
    race "$BEGINNER" Ann Bob
    tell Ann "flag $(an_operator last)" "turn $(an_operator)"
    kill_guest Ann
    ask Bob look 'Ann away (+10 s)'
    meet Ann
    expect_text Ann.stay 'Flags: 1.'
    ask Bob look 'Ann 0% (+10 s)'
    tell Ann "$(race_moves)"
    expect_text reply 'You win!'
}

test_a_racer_who_reconnects_in_the_countdown_starts_with_the_rest() {
    meet Ann Bob
    line_up "$BEGINNER" Ann Bob
    echo start >Bob.in
    hear Bob 'Starting in'
    kill_guest Ann
    meet Ann
    hear Ann 'Go!'
}

test_the_own_game_waits_and_the_race_goes_on() {
    visit Ann 'seek --preset expert --seed 1' 'flag a1'
    race 'sheep --level 1' Ann Bob
    tell Ann back
    expect_text reply 'The race goes on. Type join Ann'
    expect_text reply 'Operators: 99. Flags: 1.'
    tell Ann 'watch Bob'
    expect_text reply 'refused: You are still in that race'
    tell Ann 'join Ann' resign 'watch Bob'
    expect_text reply '2. Ann gave up'
    expect_text reply 'Watching Bob.'
}

# With the most operators that the range allows, the figure is still at its top before the end.
test_progress_tells_nothing_of_a_secret_count() {
    meet Ann Bob
    tell Ann 'race seek'
    rig_race 'game seek' 'size 4x3' 'operators 1-2' 'row ...*' 'row ....' 'row ...*'
    tell Bob 'join Ann' start 'turn a1' look
    expect_text reply 'Bob 99%'
}

test_a_cornered_racer_is_told_what_to_do() {
    meet Ann Bob
    tell Ann 'race sheep'
    # Nine stacks of three, with nine kinds on top and no two alike in a stack.
    rig_race 'game sheep' \
        "$(seq 0 26 | awk '{ print "card", $1 % 9 * 4, 0, ($1 + int($1 / 9) * 3) % 9 }')"
    tell Bob 'join Ann' start 'take 27' 'take 26' 'take 25' 'take 24' 'take 23'
    expect_no_text reply 'Every card would lose.'
    tell Bob 'take 22'
    expect_text reply 'Every card would lose.'
    tell Bob aside retry look
    expect_text reply 'Bob 0% (props)'
    tell Bob 'take 27'
    expect_no_text reply 'refused'
}

test_an_arcade_that_cannot_store_a_race_says_so_and_plays_on() {
    mkdir arcade
    touch arcade/races arcade/live
    mkdir arcade/news
    meet Ann Bob
    tell Ann 'race seek' who 'turn e5'
    expect_text reply 'refused: The arcade could not store the race.'
    expect_equal "$(grep -c '^refused: ' reply)" 1
}

test_a_race_that_starts_on_a_full_disk_warns_and_is_saved_whole_later() {
    meet Ann Bob
    line_up 'sheep --level 2' Ann Bob
    draft=$(echo arcade/races/[0-9]*)/1.save.new
    mkdir "$draft"
    tell Ann start
    hear Ann 'Warning: not saved'
    rmdir "$draft"
    tell Ann "$(race_moves | head -n 1)"
    kill_guest Ann
    meet Ann
    expect_text Ann.stay 'Slot 1/7'
}

test_a_log_that_cannot_be_written_adds_nothing_to_the_winners_time() {
    race "$BEGINNER" Ann Bob
    log=$(echo arcade/races/*/log)
    mv "$log" kept && mkdir "$log"
    tell Ann "$(race_moves)"
    sleep 0.2
    rmdir "$log" && mv kept "$log"
    eventually grep -q finish "$log"
    expect_equal "$(awk '$2 == "start" { began = $1 + 3000 } $2 == "finish" { print $1 - began "ms" }' "$log")" \
        "$(awk '$1 == "turn" { time = $3 } END { print time }' arcade/races/*/1.save)"
}

test_a_race_is_on_a_medium_puzzle_unless_told_and_never_lists_revive() {
    meet Ann Bob Cy
    tell Ann 'race seek'
    expect_text reply 'Race: Hide and Seek: Medium hideout'
    tell Ann 'race sheep'
    expect_text reply 'Race: Sheep: Medium pen'
    line_up 'sheep --level 2' Ann Bob
    tell Ann start
    hear Bob 'Props: set aside 1, shuffle 1'
    ask Cy 'watch Bob' 'Props: set aside 1, shuffle 1'
    expect_no_text reply revive
    expect_no_text Bob.stay 'revive 1'
}

run_tests "$@"
