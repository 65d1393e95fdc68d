#!/bin/sh
# However the game ends or is suspended, the shell gets its terminal back as it was.
. tests/screen/common.sh

last_line() {
    screen | sed '/^$/d' | tail -n 1
}

# The prompt shows the last status. Nothing may follow it: that would be input left over.
at_prompt() {
    await "[$1]" last_line
}

# run_from_shell COMMAND: in which ./game is the game.
run_from_shell() {
    write_board
    printf '%s\n' '#!/bin/sh' 'ulimit -c 0' 'echo $$ >pid' "exec '$PEEKABAA' play board" >game
    chmod +x game
    open_terminal 90 30 "ENV= PS1='[\$?] ' exec sh -i"
    at_prompt 0
    tty=$(state '#{pane_tty}')
    found_modes=$(stty -g <"$tty")
    term pipe-pane "cat >'$HOME/raw'"
    press "$1" Enter
    expect_game
}

screen_modes() {
    state 'screen #{alternate_on} cursor #{cursor_flag} mouse #{mouse_any_flag}#{mouse_sgr_flag}'
}

paste_mode() {
    grep -ao '?2004[hl]' raw | tail -n 1
}

expect_game() {
    await 'screen 1 cursor 0 mouse 11' screen_modes
    await '?2004h' paste_mode
    see 'q menu'
}

expect_clean() {
    at_prompt "$1"
    await 'screen 0 cursor 1 mouse 00' screen_modes
    await '?2004l' paste_mode
    await 0-29 state '#{scroll_region_upper}-#{scroll_region_lower}'
    await "$found_modes" eval "stty -g <'$tty'"
    see './game'
    ! term capture-pane -p -e | grep -q "$ESC" || fail 'colours are left on'
}

test_quitting_leaves_the_terminal_as_it_was() {
    run_from_shell ./game
    press q q
    expect_clean 0
}

test_control_c_leaves_it_clean() {
    run_from_shell ./game
    press C-c
    expect_clean 130
}

test_sigterm_leaves_it_clean() {
    run_from_shell ./game
    kill -TERM "$(cat pid)"
    expect_clean 143
}

test_a_crash_leaves_it_clean() {
    for crash in SEGV:139 ABRT:134 QUIT:131; do
        TERMINAL=$crash
        run_from_shell ./game
        kill -"${crash%:*}" "$(cat pid)"
        expect_clean "${crash#*:}"
    done
}

stopped_status() {
    for number in $(seq 31); do
        [ "$(kill -l "$number")" != TSTP ] || echo "$((128 + number))"
    done
}

expect_suspension() {
    expect_clean "$(stopped_status)"
    press fg Enter
    expect_game
    press f
    await 1 figure Flags
}

test_control_z_leaves_it_clean_and_fg_brings_the_game_back() {
    run_from_shell ./game
    press C-z
    expect_suspension
    press q q
    expect_clean 0
}

test_sigtstp_does_the_same() {
    run_from_shell ./game
    kill -TSTP "$(cat pid)"
    expect_suspension
}

test_control_z_works_under_a_parent_such_as_make() {
    run_from_shell "sh -c './game; :'"
    press C-z
    expect_suspension
}

test_keys_just_before_control_z_go_to_the_game() {
    run_from_shell ./game
    send 'kl\032'
    expect_suspension
    await d2 figure Tile
}

test_a_suspended_game_can_be_killed_even_after_bg() {
    run_from_shell ./game
    press C-z
    expect_clean "$(stopped_status)"
    press bg Enter
    at_prompt 0
    kill -TERM "$(cat pid)"
    # The continuation may come just before the game stops itself again.
    check 'the game has ended' eval "kill -CONT $(cat pid); is_gone $(cat pid)"
    await 'screen 0 cursor 1 mouse 00' screen_modes
}

# expect_the_shell_to_read TEXT: follows wire's script, and then looks at what input is left.
expect_the_shell_to_read() {
    wire_to sh -c "stty -icanon; '$PEEKABAA'; head -c ${#1} >left" >raw
    expect_equal "$(cat left)" "$1"
}

test_the_release_of_a_click_on_quit_never_reaches_the_shell() {
    expect_the_shell_to_read 'typed ahead' <<'EOF'
start
see quit
send \e[1;2Rj
see \e[6n
send \e[9;9Rq
see \e[?1000l
send \e[<0;20;19m\e[24;1Rtyped ahead
EOF
}

test_answers_still_owed_never_reach_the_shell() {
    expect_the_shell_to_read 'typed ahead' <<'EOF'
start
see quit
send \e[1;2Rj
see \e[6n
send \e[9;9Rj
see \e[6n
send q
see \e[?1000l
send \e[9;9R
send \e[24;1Rtyped ahead
EOF
}

run_tests "$@"
