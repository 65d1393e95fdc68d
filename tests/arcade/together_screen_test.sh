#!/bin/sh
# The title's guests, watching and races, on the screen. The others play in plain mode.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/together.sh

# Me has a nickname, and is at the title.
sit_at_title() {
    visit Me 'name Me'
    play host arcade --player Me
    see 'q menu'
    press q
    see 'Friends'
}

row_of() {
    screen | grep -nF -- "$1" | cut -d: -f1
}

test_guests_come_and_go_and_move_no_row_of_the_title() {
    sit_at_title
    rows="$(row_of Friends) $(row_of More)"
    meet Ann Bob Cy WolfgangAmadeus
    tell WolfgangAmadeus 'race seek --preset intermediate'
    echo "$(date +%s) game seek-intermediate-medium 61000 WolfgangAmadeus" >arcade/news
    see 'WolfgangAmadeus won'
    see '4 here'
    expect_equal "$(row_of Friends) $(row_of More)" "$rows"
    click_on 'Friends'
    click_on 'Cy'
    see 'Watching Cy'
}

test_a_watcher_sees_moves_but_no_paused_board() {
    meet Bob
    sit_at_title
    press Enter
    see 'Operators'
    tell Bob 'watch Me'
    press f
    hear Bob 'flag '
    press Space f Space
    see '1 watching'
    press p
    ask Bob look 'Me is not at a game'
    press p
    ask Bob look 'Operators'
}

test_a_watcher_follows_props_undo_and_a_win_and_is_offered_no_key() {
    meet Ann
    sit_at_title
    click_on 'Friends'
    click_on 'Ann'
    see 'Watching Ann'
    tell Ann 'turn e5' 'sheep --level 1 --seed 1'
    see 'Level 1'
    tell Ann "$(winning_moves Ann | head -n 1)" aside shuffle
    see 'used'
    lacks 'v revive' || fail 'a watcher is offered a prop:' "$(screen)"
    tell Ann undo undo undo "$(winning_moves Ann)"
    see 'You win'
    lacks 'next level' || fail 'a watcher is offered the next level:' "$(screen)"
}

test_a_race_by_mouse() {
    meet Ann
    sit_at_title
    tell Ann 'race seek'
    rig_race 'game seek' 'size 4x3' 'start a1' 'row ...*' 'row ....' 'row ...*'
    click_on 'Friends'
    click_on 'Join Ann'
    click_on 'Space start'
    see 'Starting in'
    see 'You'
    for button in hint odds undo; do
        lacks "$button" || fail "a race offers $button:" "$(screen)"
    done
    hear Ann 'Go!'
    see 'You 0%'
    tell Ann 'turn d2'
    see 'Ann 0:'
    click_on '. more'
    click_on 'n give up'
    click_on 'Press n again'
    see 'gave up'
    click_on 'Ann'
    see 'Replay'
    click_on 'q '
    click_on 'r rematch'
    see 'Waiting for a rival'
    hear Ann 'A rematch is open.'
}

test_a_race_by_keyboard() {
    meet Ann
    sit_at_title
    press End Up Enter Down Enter
    see 'Open a race'
    press Enter
    see 'Waiting for a rival'
    rig_race 'game seek' 'size 4x3' 'start a1' 'row ...*' 'row ....' 'row ...*'
    tell Ann 'join Me' start
    see 'You'
    press End Space
    see 'costs ten seconds'
    press q
    click_on 'Friends'
    click_on 'Back to your race'
    see 'You'
    press End Down Space
    see '+10 s'
    press Down Enter
    see 'Watching Ann'
    tell Ann 'flag d1'
    see '🚩 '
    press q
    see 'Standings'
}

run_tests "$@"
