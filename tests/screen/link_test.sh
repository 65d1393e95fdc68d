#!/bin/sh
# Links that drop, stall or lag. wire gives up on a game that does not end.
. tests/screen/common.sh

test_sighup_ends_the_game() {
    printf '%s\n' 'start' 'see menu' 'kill 1' | wire sheep --seed 1 >raw
    expect_text raw "${ESC}[?1000l"
}

test_a_dropped_link_ends_the_game() {
    printf '%s\n' 'start' 'see menu' 'send  ' 'hang-up' | wire sheep --seed 1 >raw
}

# Only the leader of the session is sent SIGHUP, so the game learns of it from its reads alone.
test_a_dropped_link_ends_the_game_with_sighup_ignored() {
    printf '%s\n' 'start' 'see menu' 'hang-up' |
        wire_to sh -c "trap '' HUP; '$PEEKABAA' seek; echo \$? >status" >raw
    expect_equal "$(cat status)" 0
}

# This terminal cannot erase in colour, so its first frame is far more than a pty holds.
stuck_in_a_write() {
    printf '%s\n' 'size 640 240' 'start' 'see \e[6n' 'see \e[48;' "$@" |
        WIRE_TERM=screen-256color wire seek --seed 1
}

test_a_signal_ends_a_game_that_is_stuck_in_a_write() {
    expect_status 0 stuck_in_a_write 'stall' 'kill 1'
    expect_status 143 stuck_in_a_write 'stall' 'kill 15'
}

test_a_dropped_link_ends_a_game_that_is_stuck_in_a_write() {
    stuck_in_a_write 'hang-up' >raw
}

test_a_guest_who_stops_reading_still_loses_the_seat() {
    mkdir arcade
    echo 'idle = 1' >arcade/limits
    printf '%s\n' 'size 640 240' 'start' 'stall' >script
    WIRE_TERM=screen-256color expect_status 142 wire host arcade --player guest <script
}

# A win would take some sixty frames, with its confetti.
test_frames_are_dropped_while_the_link_lags() {
    write_board_after 'turn a1' 'flag d1'
    for look in --no-mouse --ascii; do
        expect_status 137 wire play board "$look" <<EOF
start
see \e[6n
send \e[1;2Rgd3f
see You win!
kill 9
EOF
        [ "$(frames_in out)" -le 8 ] || fail "$(frames_in out) frames were queued with $look"
    done
}

test_keys_count_while_their_frames_wait_for_a_jammed_link() {
    write_board
    {
        printf '%s\n' 'start' 'see \e[6n' 'send \e[1;2R'
        printf 'send %s\n' h l h l h l h l h l h l h l h l h l h l l f k k f
        printf '%s\n' 'send \e[1;2R' 'see You win!' 'kill 9'
    } >script
    expect_status 137 wire play board --no-animation <script
    [ "$(frames_in out)" -lt 20 ] || fail "$(frames_in out) frames were queued for 25 keys"
}

run_tests "$@"
