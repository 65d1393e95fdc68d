#!/bin/sh
# Hide and Seek, played on the screen.
. tests/screen/common.sh

test_keys_win_by_turning_every_safe_tile() {
    play_board
    press h h Up k Space l l l Right Enter j Space h Space j j Space l Space k Space
    see 'You win!'
    press d
    see '3BV/s'
    see 'Efficiency'
}

test_keys_lose_and_the_board_stays_in_view() {
    play_board
    press h h Space l l l Space
    see 'You lose.'
    see 'You woke'
    see 'safe.'
    check 'the numbers are still there' second_row_has 1
}

test_clicks_win_by_flags_on_exactly_the_operators() {
    play_board
    send "$(tile a1)$(tile e4 2)$(tile d1 2)$(tile d3 2)"
    await 3 figure Flags
    see '🚩'
    send "$(tile e4 2)"
    see 'You win!'
}

test_clicks_lose_and_the_panel_offers_the_next_step() {
    play_board
    send "$(tile a1)$(tile e1 2)$(tile d3)"
    see 'You lose.'
    see '❌'
    click_on 'r retry'
    await 0 figure Flags
}

test_a_click_on_a_number_chords() {
    play_board
    send "$(tile a1)$(tile d1 2)$(tile c1)"
    check 'd2 is turned' second_row_has 2
}

test_flag_mode_serves_when_the_right_button_never_arrives() {
    play_board
    click_on 'flag mode'
    send "$(tile a1)"
    await 1 figure Flags
    send "$(tile d1)$(tile a1)$(tile d3)"
    see 'You win!'
}

test_a_dealt_board_keeps_its_secret_and_names_its_command() {
    play seek --seed 1 --start e5
    see '12-18'
    # Turning every tile in turn cannot but end the game.
    send "$(printf ' \t%.0s' $(seq 100))"
    see 'You lose.'
    press d
    see '--seed 1'
}

test_a_hint_first_nudges_and_then_explains() {
    write_board_after 'turn a1'
    play_board
    press i
    see 'A safe tile can be'
    press i
    see 'safe.'
}

test_c_copies_the_result_and_quitting_prints_it() {
    write_board_after 'flag d1'
    wire play board >raw <<'EOF'
start
see menu
send gd3fc
see Copied
send q
see menu
send qq
EOF
    sed -n "s/.*$ESC]52;c;\([^$ESC]*\)$ESC.*/\1/p" raw | base64 -d >copied
    expect_text copied 'Hide and Seek'
    tail -n "$(wc -l <copied)" raw | tr -d '\r' | sed "s/.*$ESC\(\[[?0-9;]*[a-z]\|>\)//" >printed
    expect_equal "$(cat printed)" "$(cat copied)"
}

test_t_lays_the_board_flat_for_good() {
    write_board
    play play board
    click_on 't lay flat'
    see 't tilt'
    # A setting is stored after the frame that shows it.
    eventually grep -qs '^view = flat' "$XDG_CONFIG_HOME/peekabaa/config" || fail 'it was not stored'
}

test_odds_come_and_go() {
    write_board_after 'turn a1'
    play_board
    press o
    see '0%'
    press o
    see_no '0%'
}

test_pause_hides_the_board_and_takes_no_moves() {
    play_board
    press p
    see 'Paused'
    see_no '▀'
    press f p l f
    await d3 figure Tile
    await 1 figure Flags
}

test_help_gives_the_rules_and_keys_of_both_games() {
    play_board
    press '?'
    see 'How to play Hide and Seek'
    see 'right click'
    press Tab
    see 'How to play Sheep'
    see 'look under'
    press Escape
    await c3 figure Tile
}

test_every_button_of_the_key_bar_can_be_clicked() {
    write_board_after 'flag e4'
    play_board
    click_on 'u undo'
    await 0 figure Flags
    click_button 'U redo'
    await 1 figure Flags
    press h h h h
    click_on 'Space turn'
    check 'the flood has come' second_row_has 1
    click_on 'f flag'
    see 'Flag mode is on'
    click_on 'i hint'
    see 'safe'
    click_button 'o odds'
    see '0%'
    click_button 'p pause'
    click_on 'p play on'
    see_no 'Paused'
    click_button '? help'
    click_on 'q back'
    click_button 'n new'
    await 0 figure Flags
    click_on 'q menu'
    see 'q quit'
}

run_tests "$@"
