#!/bin/sh
# Coming back: to a game in progress, to its replay and to the records.
. tests/screen/common.sh

# A game ten minutes old, with a prop used, a move to redo and the cursor moved since.
play_for_a_while() {
    write_motley_pile
    echo 'take 9 600000ms' >>pile
    play play pile --no-animation
    see 'q menu'
    send "$(card 8)a$(card 7 6)u"
    await '😎😳😘' slot
    cursor=$(below_the_title)
    press Tab
    check 'the cursor has moved' differs "$cursor" below_the_title
    check 'the clock has moved on' row_matches 1 '10:(0[1-9]|[1-5].)$'
    left=$(below_the_title)
}

expect_the_same_game() {
    TERMINAL=2
    play --no-animation
    see ' 10:'
    lacks '10:00' || fail 'the clock went back to the last move'
    await "$left" below_the_title
    press U
    await '😎😍😳😘' slot
    press u u u
    await '😳😘' slot
    see_no '0 left'
}

test_a_game_resumes_after_a_quit() {
    play_for_a_while
    press q q
    check 'the game has ended' has_ended
    expect_the_same_game
}

test_a_game_resumes_after_a_hang_up() {
    play_for_a_while
    game=$(state '#{pane_pid}')
    term kill-server
    check 'the game has ended' is_gone "$game"
    expect_the_same_game
}

test_a_game_resumes_after_sigkill() {
    play_for_a_while
    kill -KILL "$(state '#{pane_pid}')"
    check 'the game has ended' has_ended
    expect_the_same_game
}

test_seek_resumes_with_its_flags_and_cursor() {
    play_board
    send "$(tile a1)$(tile e4 2)k"
    await e3 figure Tile
    kill -KILL "$(state '#{pane_pid}')"
    check 'the game has ended' has_ended
    TERMINAL=2
    play
    await e3 figure Tile
    await 1 figure Flags
    press u
    await 0 figure Flags
}

test_an_unfinished_game_is_taken_up_from_the_replays() {
    play_pile
    send "$(card 4 7)n"
    see 'kept in Replays'
    await '' slot
    press q
    click_on 'More'
    click_on 'Replays'
    click_on 'Custom'
    await '😭😂' slot
}

test_a_replay_steps_pauses_and_changes_speed() {
    write_motley_pile
    printf 'take %s\n' '9 100ms' '8 200ms' '7 300ms' >>pile
    play replay pile
    see 'Replay 3/3'
    await '😳😘😎' slot
    click_on 'step back'
    see 'Replay 2/3'
    press Left Left Right
    await '😳' slot
    click_on 'step on'
    see 'Replay 2/3'
    click_on 'faster'
    see 'at 2x'
    click_on 'slower'
    press -
    see 'at 0.5x'
    send 'r '
    see 'Replay 0/3'
    click_on 'Space play'
    see 'Replay 3/3'
    click_on 'q quit'
    check 'the viewer has ended' has_ended
}

test_a_finished_game_is_in_the_records_and_can_be_watched() {
    play_board
    send "$(tile d1 2)$(tile a1)$(tile d3 2)"
    see 'You win!'
    press q
    click_on 'More'
    click_on 'Records'
    check 'the win is counted as practice' row_matches 2,23 'Other .* 1/1'
    press q
    click_on 'Replays'
    click_on 'won'
    see 'Replay 3/3'
    see 'You win!'
}

test_the_menu_shows_which_levels_are_cleared() {
    play sheep --level 1 --seed 1
    win_by_hints
    press q
    see 'q quit'
    click_on 'Sheep'
    see 'Level ☆☆☆'
    press Left
    see 'Level ★★☆'
}

test_flag_mode_and_pencil_marks_survive_a_kill() {
    write_board_after 'turn a1'
    play_board
    press g e 1 w m
    see 'FLAGGING'
    kill -KILL "$(state '#{pane_pid}')"
    check 'the game has ended' has_ended
    TERMINAL=2
    play --no-color
    see 'FLAGGING'
    check 'e1 is pencilled' row_matches 9 '\?'
}

test_the_last_board_and_logic_are_remembered() {
    play
    see 'Journey'
    press Down Down Right End Right Up Up Enter
    see 'Width'
    press 2 4 End Enter
    see 'Custom 24x10, easy'
    press q q
    check 'the game has ended' has_ended
    TERMINAL=2
    play
    see 'q menu'
    press q End Up Up Right Up Enter End Enter
    see 'Custom 24x10, easy'
}

run_tests "$@"
