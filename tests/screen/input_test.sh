#!/bin/sh
# Mouse protocols, and bytes that are no commands.
. tests/screen/common.sh

# x10_report CODE COLUMN ROW, in the old protocol, for send. 3 is a release and 32 a drag.
x10_report() {
    printf '\\033[M\\0%o\\0%o\\0%o' "$((32 + $1))" "$((32 + $2))" "$((32 + $3))"
}

sgr_report() {
    case $1 in
    3) printf '\033[<0;%d;%dm' "$2" "$3" ;;
    *) printf '\033[<%d;%d;%dM' "$@" ;;
    esac
}

# x10 BUTTON COLUMN ROW: a press and its release.
x10() {
    x10_report "$@"
    x10_report 3 "$2" "$3"
}

# PuTTY calls itself xterm, whose description may name either protocol.
test_both_protocols_work_whatever_term_says() {
    write_board
    for name in xterm putty tmux-256color screen vt100; do
        TERMINAL=$name
        open_terminal 80 24 "TERM=$name exec '$PEEKABAA' play board --no-color"
        await 11 state '#{mouse_button_flag}#{mouse_sgr_flag}'
        send "$(x10 0 13 9)$(x10 2 31 9)$(clicking 31 13 2)"
        see 'You win!'
    done
}

test_seek_acts_on_the_release_where_a_drag_has_led() {
    write_board
    for report in sgr_report x10_report; do
        TERMINAL=$report
        play_board
        send "$($report 0 31 9)"
        await d1 figure Tile
        send "$($report 32 70 22)$($report 3 70 22)$($report 0 31 13)"
        await d3 figure Tile
        send "$($report 32 13 9)"
        await a1 figure Tile
        ! second_row_has 1 || fail 'it did not wait for the release'
        send "$($report 3 13 9)"
        check 'the flood has come' second_row_has 1
        lacks 'You lose.' || fail 'an operator was turned'
    done
}

test_both_buttons_together_chord() {
    write_board_after 'turn a1' 'flag d1'
    play_board
    send "$(sgr_report 0 25 9)$(sgr_report 2 25 9)$(sgr_report 3 25 9)$(sgr_report 3 25 9)"
    check 'd2 is turned' second_row_has 2
    check 'nothing is said' row_matches 1 'Hide and Seek'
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
    check 'the board is out of reach' row_matches 2,23 '^ {223,}a +b +c'
    send '\033[M \0000(\033[M#\0000('
    check 'the board has moved left' row_matches 2,23 '^ {0,150}a +b +c'
    send "$(x10 2 81 7)"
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

# These open control strings, which swallow whatever follows.
test_the_key_after_alt_and_a_bracket_or_its_kin_counts() {
    play_board
    flags=0
    for key in ']' P X ^ _; do
        send "\033${key}f"
        flags=$((1 - flags))
        await "$flags" figure Flags
        send "\033$key"
        send l
        await d3 figure Tile
        send h
        await c3 figure Tile
    done
}

test_caps_lock_russian_and_full_width_keys_work() {
    write_board
    for keys in 'L F Q' 'д а й' 'Д А Й' 'ｌ ｆ ｑ'; do
        TERMINAL=$((${TERMINAL:-0} + 1))
        play_board
        send "$(echo "${keys% *}" | tr -d ' ')"
        await d3 figure Tile
        await 1 figure Flags
        send "${keys##* }"
        case $keys in
        [дД]*) see 'again' && sleep 0.8 && send "${keys##* }" ;;
        esac
        see 'q quit'
    done
}

test_an_input_methods_space_and_question_mark_work_and_other_letters_say_why_not() {
    play_pile
    send '\0343\0200\0200'
    await 8 cards_left
    send '羊'
    see '羊 does nothing'
    send '？'
    see 'How to play'
}

test_escape_alone_is_answered() {
    play_board
    press Escape
    see 'q quit'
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
