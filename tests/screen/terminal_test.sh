#!/bin/sh
# What the terminal is sent, whatever is drawn on it.
. tests/screen/common.sh

# first_screen TERM: leaves its bytes in the file raw.
first_screen() {
    write_easy_pile
    printf '%s\n' start 'see menu' 'kill 1' | WIRE_TERM=$1 wire play pile >raw
}

# describe NAME BASE CAPABILITIES: a terminal of the test's own.
describe() {
    printf '%s|test,\n\t%s, use=%s,\n' "$1" "$3" "$2" >"$1.ti"
    tic -x -o "$HOME/.terminfo" "$1.ti" 2>/dev/null || skip "tic cannot describe $1"
}

# The papers in raw, a line each, as a number in the palette or as red;green;blue.
papers() {
    grep -aoE '\[48;[25];[0-9;]*' raw | cut -d ';' -f 3- | sort -u
}

test_a_direct_colour_terminal_gets_rgb_unasked() {
    infocmp xterm-direct >/dev/null || skip 'xterm-direct is not described here'
    COLORTERM=truecolor first_screen xterm-256color
    wanted=$(papers)
    echo "$wanted" | grep -q ';' || fail 'no colours in RGB'
    unset COLORTERM
    first_screen xterm-direct
    expect_equal "$(papers)" "$wanted"
}

# Its description parts the numbers with colons.
test_a_terminal_with_few_pairs_gets_fewer_colours() {
    describe few xterm-256color 'pairs#256'
    first_screen few
    expect_equal "$(papers)" ''
    grep -aq '\[4[1-7]m' raw || fail 'no colours of the 8'

    describe fewer xterm-256color 'pairs#8'
    first_screen fewer
    ! grep -aq '\[[34][1-6]m' raw || fail 'there are colours'
}

test_gnu_screen_gets_no_rgb_whatever_it_has_inherited() {
    STY=1.test TMUX=outer COLORTERM=truecolor first_screen screen-256color
    papers | grep -q . || fail 'no colours'
    ! papers | grep -q ';' || fail 'colours in RGB'
}

test_a_palette_that_the_user_has_set_is_left_alone() {
    write_easy_pile
    printf '%s\n' start 'see menu' 'send q' 'see Peekabaa' 'send q' | wire play pile >raw
    expect_text raw '?1049l'
    ! grep -aq "$ESC]104" raw || fail 'the palette is reset'
}

test_each_frame_is_one_synchronized_update() {
    write_easy_pile
    printf '%s\n' start 'see menu' 'send q' 'see Peekabaa' 'send q' | wire play pile >raw
    grep -aoE '\?2026[hl]|48;5;' raw | sed 's/?2026//; s/48;5;/c/' | tr -d '\n' >marks
    grep -qxE '(hc{0,}l){2,}' marks || fail "$(tr -s c <marks)"
}

test_a_visit_that_is_ended_from_outside_asks_the_terminal_nothing_more() {
    write_easy_pile
    printf '%s\n' start 'see menu' 'kill 15' | wire play pile >raw || true
    expect_equal "$(grep -aoE '\?1000l|\[6n' raw | tail -n 1)" '?1000l'
}

# at_cursor COUNT: so many characters, from the terminal's own cursor on.
at_cursor() {
    row "$(($(state '#{cursor_y}') + 1))" | LC_ALL=C.UTF-8 sed -E "s/^.{$(state '#{cursor_x}')}(.{1,$1}).*/\\1/"
}

test_the_real_cursor_stays_on_the_selection() {
    write_board_after 'turn a1'
    play play board --ascii --no-color
    see 'q menu'
    press g c 2
    await 2 at_cursor 1
    press q
    await '> Cont' at_cursor 6
    press j
    await '> Jour' at_cursor 6
}

modes() {
    state '#{alternate_on} #{cursor_flag} #{mouse_button_flag}#{mouse_sgr_flag}'
}

test_the_modes_are_set_again_after_a_stop_from_outside() {
    write_board
    open_terminal 80 24 "sh -c 'echo \$\$ >pid; exec \"\$PEEKABAA\" play board'; exec cat"
    await '1 0 11' modes
    tty=$(state '#{pane_tty}')
    in_game=$(stty -g <"$tty")

    kill -STOP "$(cat pid)"
    stty sane <"$tty"
    printf '\033[?1049l\033c' >"$tty"
    await '0 1 00' modes
    kill -CONT "$(cat pid)"
    await '1 0 11' modes
    await "$in_game" eval "stty -g <'$tty'"
    see 'menu'
    send "$(tile a1 2)"
    await 1 figure Flags
}

# Every limit, from one that is too low to load the program to one that lets it draw.
test_running_out_of_memory_gives_one_line_and_a_clean_terminal() {
    # A sanitizer cannot start under any limit, and must not log that as a finding.
    ASAN_OPTIONS='' prlimit --as=4000000000 "$PEEKABAA" --version || skip 'memory cannot be limited'
    write_board
    kilobytes=1024
    until prlimit --as=$((kilobytes * 1024)) "$PEEKABAA" --version >/dev/null 2>&1; do
        kilobytes=$((kilobytes + 128))
    done
    while :; do
        status=0
        printf '%s\n' 'size 640 240' start 'send qqqq' |
            wire_to prlimit --as=$((kilobytes * 1024)) "$PEEKABAA" play board >raw || status=$?
        [ "$status" != 0 ] || break
        expect_equal "$kilobytes KB: $status" "$kilobytes KB: 4"
        expect_equal "$(tr -d 'q\r' <raw | tail -n 1)" 'peekabaa: out of memory'
        if grep -aq '?1049h' raw; then
            expect_equal "$(grep -ao '?1049[hl]' raw | tail -n 1)" '?1049l'
            : >was_on_screen
        fi
        kilobytes=$((kilobytes + 512))
    done
    [ -e was_on_screen ] || fail 'memory never ran out on the screen'
}

run_tests "$@"
