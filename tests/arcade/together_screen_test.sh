#!/bin/sh
# The title's guests, watching and races, on the screen. The others play in plain mode.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/together.sh

# Me has a nickname, and is at the title.
sit_at_title() {
    visit Me 'name Me'
    visit Me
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
    echo "$(date +%s) win seek-intermediate-medium 1 61000 players/WolfgangAmadeus" >>"$(echo arcade/log/*)"
    see '4 here'
    kill_guest Bob
    see '3 here'
    expect_equal "$(row_of Friends) $(row_of More)" "$rows"
    click_on 'Friends'
    see '1:01'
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
    click_button 'n give up'
    click_on 'Press y to give up'
    see 'gave up'
    click_on 'Ann'
    see 'Replay'
    see 'Space play'
    click_on 'q '
    click_on 'r rematch'
    see 'Waiting for a rival'
    hear Ann 'A rematch is open:'
}

test_the_podium_leaves_room_to_name_a_rivals_rematch() {
    meet Ann
    sit_at_title
    tell Ann 'race seek'
    rig_race 'game seek' 'size 4x3' 'start a1' 'row ...*' 'row ....' 'row ...*'
    see 'y Race Ann'
    press y
    see 'Space start'
    press '?'
    see 'How to play'
    lacks 'u  undo' || fail "a lobby's help offers undo:" "$(screen)"
    press q Space
    hear Ann 'Go!'
    tell Ann 'turn d2'
    see 'Ann 0:'
    press n y
    see 'Rematch at'
    tell Ann 'rematch sheep --level 3'
    see 'A rematch is open: Sheep'
    see 'Press y to join'
    press y
    see 'On the starting line'
}

test_a_race_by_keyboard() {
    meet Ann
    sit_at_title
    press End Up Enter
    see 'Open a race'
    press Enter
    see 'Waiting for a rival'
    press '?'
    see 'Racers get the same fresh deal'
    see 'How to play'
    press q
    rig_race 'game seek' 'size 4x3' 'start a1' 'row ...*' 'row ....' 'row ...*'
    tell Ann 'join Me' start
    see 'You'
    press End Space
    see 'Wait'
    press q
    click_on 'Friends'
    click_on 'Back to your race'
    see 'oops'
    see_no 'oops'
    press End Down Space
    see '+10 s'
    press Down Enter
    see 'Watching Ann'
    tell Ann 'flag d1'
    see '🚩 '
    press q
    see 'Standings'
}

test_an_open_race_is_a_key_away_and_fetches_its_opener_from_a_game() {
    meet Ann
    sit_at_title
    press Enter
    see 'Operators'
    tell Ann 'race seek'
    see 'y Race Ann'
    press y
    see 'Space start'
    press q
    tell Ann resign

    click_on 'Friends'
    see 'Open a race'
    press Right Enter
    click_on 'q play meanwhile'
    see 'y Your race: 1 joined'
    hear Ann 'Type join Me.'
    tell Ann join start
    see 'Ann 0%'
}

test_a_ghost_is_raced_from_the_news() {
    win Ann 'name Ann' 'sheep --level 1'
    sit_at_title
    click_on 'Friends'
    click_on 'Ann won'
    see 'Level 1'
    see 'You 0%, Ann '
}

test_a_row_of_news_races_that_win_and_not_the_best() {
    win Ann 'name Ann' 'seek --preset beginner' 'turn e5'
    visit Ann 'seek --preset beginner' 'turn e5'
    take_a_while Ann
    win Ann look
    board=$(grep '^row' "$(latest_save Ann)" 2>/dev/null || grep '^row' "$(latest_save Ann | sed 's/save$/replay/')")
    sit_at_title
    click_on 'Friends'
    click_on 'in 2:0'
    see 'You '
    expect_equal "$(grep '^row' "$(latest_save Me)")" "$board"
}

test_the_field_is_cleared_together_by_keys_and_clicks() {
    rig_field '...*..' '.....*' '...*..'
    meet Ann
    tell Ann field 'turn d2'
    sit_at_title
    see '66%, 1 there'
    click_on 'The field'
    see 'Ann'
    press '?'
    see 'Tab to join a friend'
    press Tab
    see 'How to play'
    lacks 'undo' || fail "the field's help offers undo:" "$(screen)"
    press q Tab Up f
    ask Ann look 'Flags: 1.'
    click_on 'z say'
    click_on 'look here'
    hear Ann 'Me: look here (d1)'
    tell Ann 'say wow' 'turn e1' 'turn e2' 'turn e3' 'turn f1'
    see 'Ann: wow'
    press g f 3 Space
    see 'Field 1 was cleared in'
    see 'Ann 5'
    sleep 2
    click_on 'a new field'
    see ' to flag'
}

test_the_operators_of_a_cleared_plot_are_no_longer_to_flag() {
    visit Ann 'name Ann' field back
    awk '$1 == "row" && ++rows <= 10 { print "row", substr($2, 1, 13) }' arcade/field/1 >plot
    in_plot=$(tr -cd '*' <plot | wc -c)
    in_field=$(sed -n 's/^operators //p' arcade/field/1)
    visit Ann 'field 1' "$(moves_that_win plot)" back
    sit_at_title
    click_on 'The field'
    see "$((in_field - in_plot)) to flag"
    click_on 'Ann'
    see 'cleared by Ann'
}

test_a_link_that_drops_in_the_field_comes_back_to_the_same_plot() {
    sit_at_title
    click_on 'The field'
    see 'Plot 1, easy'
    press n n
    see 'Plot 3, medium'
    TERMINAL=2
    play host arcade --player Me
    see 'Plot 3, medium'
}

test_the_bell_rings_for_a_race_on_offer_unless_it_is_off() {
    meet Ann
    sit_at_title
    term pipe-pane "cat >>'$PWD/output'"
    tell Ann 'race seek'
    see 'y Race Ann'
    eventually grep -q "$(printf '\a')" output
    tell Ann resign
    echo 'bell = off' >>arcade/players/Me/config
    TERMINAL=2
    play host arcade --player Me
    term pipe-pane "cat >>'$PWD/quiet'"
    tell Ann 'race sheep'
    see 'y Race Ann'
    press y
    see 'On the starting line'
    tell Ann start
    see 'cards left'
    expect_no_text quiet "$(printf '\a')"
}

test_the_bell_rings_in_rgb_too() {
    meet Ann
    export COLORTERM=truecolor
    sit_at_title
    term pipe-pane "cat >>'$PWD/output'"
    tell Ann 'race seek'
    see 'y Race Ann'
    eventually grep -q "$(printf '\a')" output || fail 'there was no bell'
    expect_text output '8;2;'
}

test_a_watcher_sees_the_cursor_move_and_the_clock_run() {
    sit_at_title
    press Enter
    see 'Operators'
    press Space
    visit You 'name You'
    TERMINAL=2
    play host arcade --player You
    see 'q menu'
    press q
    click_on 'Friends'
    see 'Watch'
    press End Enter
    see 'Watching Me'
    see_no "$(screen | grep -o '0:[0-9][0-9]')"
    TERMINAL=1
    send 'gj9\r'
    TERMINAL=2
    see ' j9'
}

test_an_idle_guest_is_warned_and_a_watcher_is_not_idle() {
    meet Ann
    set_limits 'idle = 3'
    sit_at_title
    click_on 'Friends'
    click_on 'Ann'
    see 'Watching Ann'
    tell Ann 'turn e5'
    see '0:05'
    press q
    see 'Still there?'
}

run_tests "$@"
