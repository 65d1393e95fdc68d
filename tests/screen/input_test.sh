#!/bin/sh
# Mouse protocols, and bytes that are no commands.
. tests/screen/common.sh

# x10 BUTTON COLUMN ROW: a press and its release in the old protocol, for send.
x10() {
    printf '\\033[M\\0%o\\0%o\\0%o' "$((32 + $1))" "$((32 + $2))" "$((32 + $3))" \
        35 "$((32 + $2))" "$((32 + $3))"
}

# PuTTY calls itself xterm, whose description may name either protocol.
test_both_protocols_work_whatever_term_says() {
    write_board
    for name in xterm putty tmux-256color screen vt100; do
        TERMINAL=$name
        open_terminal 80 24 "TERM=$name exec '$PEEKABAA' play board --no-color"
        await 11 state '#{mouse_button_flag}#{mouse_sgr_flag}'
        send "$(x10 0 10 9)$(x10 2 28 9)$(clicking 28 13 2)"
        see 'You win!'
    done
}

test_reports_split_across_reads_count() {
    write_board
    wire play board >raw <<'EOF'
start
see menu
send \e[
send <
send 2;3
send 4;
send 7
send M\e[<2;34;7m\e[M
send "
send B
send -
send \e[M#B-
see You win!
kill 1
EOF
}

test_a_hundred_batched_clicks_all_count() {
    play seek --seed 1 --size 20x10 --operators 10
    see 'Flags'
    # Every tile is three columns by two rows, so this is a click on each of five rows.
    send "$(for y in 3 5 7 9 11; do for x in $(seq 4 3 61); do clicking "$x" "$y" 2; done; done)"
    await 100 figure Flags
}

test_clicks_work_past_column_223() {
    write_board
    open_terminal 520 24 "exec '$PEEKABAA' play board"
    see 'q menu'
    click 229 7 2
    await a1 figure Tile
}

test_the_game_moves_into_reach_of_a_terminal_that_cannot_report_so_far() {
    write_board
    open_terminal 520 24 "exec '$PEEKABAA' play board"
    check 'the game is in the middle' row_matches 1 '^ {221}🚩'
    send '\033[M \0000(\033[M#\0000('
    check 'the game has moved left' row_matches 1 '^ {72}🚩'
    send "$(x10 2 88 9)"
    await a1 figure Tile
}

expect_no_move() {
    press l
    await d3 figure Tile
    press u
    see 'nothing to undo'
}

test_unknown_sequences_make_no_moves() {
    play_board
    send '\033[15~\033[1;5f\033Of\033f\033[[f\033]0;f q\a\033Pf q\033\\\033[?1;2c\033[<35;17;9M'
    expect_no_move
}

test_pasted_text_makes_no_moves() {
    play_board
    printf 'quick fun: flip half\nof them \032\033[A\n' | term load-buffer - \; paste-buffer -d -p
    expect_no_move
}

test_escape_alone_is_answered() {
    play_board
    press Escape
    see 'Quit'
}

test_no_mouse_leaves_selection_to_the_terminal() {
    write_board
    play play board --no-mouse
    see 'q menu'
    expect_equal "$(state '#{mouse_any_flag}#{mouse_sgr_flag}')" 00
}

test_control_s_does_not_freeze_the_screen() {
    play_board
    press C-s f
    await 1 figure Flags
}

test_control_l_repaints_over_foreign_text() {
    play_board
    printf '\033[3;3HBroadcast message' >"$(state '#{pane_tty}')"
    see 'Broadcast'
    press C-l
    see_no 'Broadcast'
    await c3 figure Tile
}

run_tests "$@"
