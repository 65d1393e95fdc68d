#!/bin/sh
# Whatever terminal and locale a player arrives with.
. tests/screen/common.sh

# arrive_with SETTING...: as env(1) takes them. Each call has a new terminal.
arrive_with() {
    TERMINAL=$((${TERMINAL:-0} + 1))
    write_easy_pile
    open_terminal 80 24 "exec env $* '$PEEKABAA' play pile --no-animation"
    see 'q menu'
}

expect_a_good_game() {
    await '😀😀😭😭😭😂😂😂' pile_faces
    send "$(card 4 7)"
    await '😭😂' slot
}

test_an_unknown_or_missing_term_starts_a_good_game() {
    for setting in TERM=xterm-unheard-of TERM=unknown TERM=../vt100 TERM= '-u TERM'; do
        arrive_with "$setting"
        expect_a_good_game
    done
}

test_common_terms_start_a_good_game() {
    for name in xterm screen screen-256color tmux-256color rxvt vt100 vt220; do
        arrive_with "TERM=$name"
        expect_a_good_game
    done
}

test_locales_that_ssh_passes_on_get_emoji() {
    for setting in '-u LANG' '-u LANG LC_CTYPE=UTF-8' LANG=xx_YY.UTF-8 LANG=de_DE.utf8 \
        LC_TIME=nonsense; do
        arrive_with "$setting"
        expect_a_good_game
    done
}

test_an_explicit_c_or_other_locale_gets_ascii() {
    for setting in LANG=C LC_ALL=POSIX LANG=de_DE.ISO-8859-1 LC_CTYPE=zh_CN.GBK; do
        arrive_with "$setting"
        see '| AA |'
        screen | is_ascii || fail "$setting:" "$(screen)"
    done
}

test_the_linux_console_gets_boxes_but_no_emoji() {
    arrive_with TERM=linux
    see '│ AA │'
}

# answer_the_probe COLUMN TEXT: shows the screen once that answer has brought the text.
answer_the_probe() {
    write_easy_pile
    expect_status 137 wire play pile <<EOF
start
see ─\e[6n
see menu
send \e[1;$1R
see $2
see \e[6n
kill 9
EOF
    show_output out
    see 'q menu'
}

test_a_terminal_with_wide_boxes_gets_frames_that_hold_together() {
    answer_the_probe 3 '+----+'
    see '| 😀 |'
    screen | sed 's/[🐑😀😭😂]//g' | is_ascii || fail 'wide characters remain:' "$(screen)"
}

test_a_terminal_that_shows_utf8_as_bytes_gets_ascii() {
    answer_the_probe 4 'BB'
    screen | is_ascii || fail 'UTF-8 remains:' "$(screen)"
}

test_a_terminal_that_never_answers_is_played_on_and_asked_only_once() {
    write_easy_pile
    wire play pile >raw <<EOF
start
see menu
send $(card 2 1 3 4 5 6 7 8 9)
see You win!
send qq
EOF
    expect_equal "$(frames_in raw)" 1
}

test_keys_typed_around_the_answer_to_the_probe_count() {
    write_board
    wire play board >raw <<'EOF'
start
see ─\e[6n
send lf\e[1;2Rkkf
see You win!
kill 1
EOF
    expect_text raw '▀'
}

test_the_probe_waits_until_boxes_are_wanted() {
    mkdir -p config/peekabaa
    echo 'ascii = on' >config/peekabaa/config
    wire >raw <<'EOF'
start
see \e[6n
send \e[24;1R\e[F \e[F jjl
see ─\e[6n
kill 1
EOF
    before_the_probe=$(cat raw)
    printf '%s' "${before_the_probe%%─*}" | is_ascii || fail 'UTF-8 came before the probe'
}

run_tests "$@"
