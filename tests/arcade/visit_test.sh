#!/bin/sh
# Who gets in, what they keep, and what they can reach. No sshd is needed.
. tests/lib/harness.sh
. tests/arcade/guests.sh

test_hostile_ids_stay_inside_and_apart() {
    mkdir -p outer/arcade
    long=$(printf '%01000d' 0 | tr 0 /)
    set -- .. . / ../.. ../../escaped "$HOME/escaped" a a/ a/. %2E%2E -x 'a b' '#' '小羊' \
        "$(printf 'a\nb')" "$(printf '\377')" "$long" "${long%/}."
    number=0
    for id in "$@"; do
        number=$((number + 1))
        echo "name guest$number" | "$PEEKABAA" host outer/arcade --player="$id" >out
        expect_text out "Welcome, guest$number!"
    done
    expect_equal "$(find . ! -path './outer/arcade*' | sort | xargs)" '. ./out ./outer'
    expect_equal "$(find outer/arcade/players -name lock | grep -c .)" $#
}

test_a_player_comes_back_to_their_own_game_and_nickname() {
    visit ann 'name Ann' 'sheep --level 2'
    visit bob 'name ANN'
    expect_text bob.out 'refused: That nickname is taken'
    expect_no_text bob.out 'Level 2'
    visit ann look
    expect_text ann.out 'Level 2'
    expect_no_text ann.out nickname
}

test_a_nickname_that_the_host_strikes_out_is_asked_for_again() {
    visit ann 'name Rude'
    : >arcade/nicknames
    visit ann 'name Polite'
    expect_text ann.out 'Welcome, Polite!'
}

test_full_seats_turn_guests_away_until_one_is_free() {
    set_limits 'seats = "1"'
    visit bob quit
    stay ann
    for id in bob stranger; do
        expect_status 1 visit $id quit
        expect_text $id.out 'Sorry, the arcade is full just now'
    done
    [ ! -e arcade/players/stranger ] || fail 'a stranger who was refused left a folder'
    kill -KILL "$guest"
    wait "$guest" || true
    expect_status 0 visit stranger quit
}

test_a_second_connection_takes_over_even_the_last_seat() {
    set_limits 'seats = 1'
    visit ann 'sheep --level 2'
    stay ann
    visit ann quit
    expect_text ann.out 'Level 2'
    expect_no_text ann.out 'open elsewhere'
    wait "$guest"
    expect_text ann.stay 'Your game has moved to your newer connection.'
}

test_a_second_connection_takes_over_from_one_that_is_stuck() {
    visit ann 'sheep --level 2'
    stay ann
    kill -STOP "$guest"
    visit ann quit
    expect_text ann.out 'Level 2'
}

test_a_crowd_of_strangers_cannot_overfill_the_membership() {
    set_limits 'members = 3'
    for id in a b c d e f g h i j k l; do
        visit $id quit &
    done
    wait
    expect_equal "$(grep -l '^state: ' ./*.out | grep -c .)" 3
    expect_equal "$(grep -l 'cannot take new players' ./*.out | grep -c .)" 9
    set -- arcade/players/*
    expect_equal $# 3
    expect_status 0 visit "${1##*/}" quit
}

test_a_crowd_cannot_share_a_nickname() {
    for id in a b c d e f g h i j k l; do
        { visit $id 'name Same' && ! grep -q 'Welcome, Same' $id.out && visit $id "name $id"; } &
    done
    wait
    expect_equal "$(grep -l 'Welcome, Same!' ./*.out | grep -c .)" 1
    expect_equal "$(grep -c ' Same$' arcade/nicknames)" 1
    expect_equal "$(grep -c '^players/' arcade/nicknames)" 12
}

test_an_idle_guest_is_saved_and_let_go() {
    visit ann 'sheep --level 2'
    set_limits 'idle = 1'
    stay ann
    wait "$guest"
    expect_text ann.stay 'You were away for a while, so your game is saved'
    visit ann quit
    expect_text ann.out 'Level 2'
}

test_a_guest_who_stops_reading_is_let_go_too() {
    set_limits 'idle = 1'
    mkfifo unread
    yes look | "$PEEKABAA" host arcade --player ann 1<>unread 2>&1 &
    guest=$!
    at_exit "kill $guest 2>/dev/null"
    eventually has_ended "$guest"
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

test_a_mistake_in_the_limits_is_reported_by_line() {
    set_limits '# mine' 'seats = many'
    expect_status 2 visit ann quit
    expect_text ann.out 'expected seats, members or idle'
    expect_no_text ann.out arcade/
}

test_an_arcade_that_cannot_be_written_says_so_and_names_no_file() {
    for obstacle in limits seats players/ann/lock; do
        rm -rf arcade
        mkdir -p arcade/$obstacle
        expect_status 2 visit ann quit
        expect_text ann.out 'the arcade cannot be opened'
        expect_no_text ann.out arcade/
    done
}

test_a_guests_variables_choose_no_path() {
    mkdir -p config/peekabaa
    echo 'lang = zh' >config/peekabaa/config
    export TMPDIR="$HOME/state"
    win ann 'name Ann' 'sheep --level 1'
    expect_text ann.out 'Level 1'
    expect_equal "$(find . ! -path './arcade*' | sort | xargs)" \
        '. ./ann.out ./config ./config/peekabaa ./config/peekabaa/config'
}

test_no_command_opens_a_file() {
    "$PEEKABAA" deal seek --size 7x5 --seed 1 >board
    visit ann 'name Ann' 'play board' 'replay board' 'solve board' 'seek board' 'seek play board' \
        'seek --player bob' 'sheep --help' 'host other --player bob'
    expect_equal "$(grep -c '^refused: ' ann.out)" 8
    expect_no_text ann.out 7x5
}

test_no_warning_names_a_file() {
    visit ann 'sheep --level 1'
    for file in "$(latest_save ann)" arcade/players/ann/results arcade/players/ann/config; do
        echo nonsense >"$file"
    done
    : >arcade/players/ann/records
    : >arcade/boards
    visit ann 'name Ann'
    mv ann.out warnings
    win ann 'sheep --level 1'
    expect_text warnings 'a damaged save'
    expect_text ann.out 'not saved'
    ! grep -E 'arcade/|players/|\.(save|damaged|replay)' warnings ann.out || fail 'a file was named'
}

test_endless_dealing_takes_no_more_room() {
    visit ann "$(yes "$(printf 'seek --preset beginner\nflag a1')" | head -n 200)"
    expect_equal "$(grep -c 'Flags: 1' ann.out)" 100
    files=$(find arcade/players/ann -type f | grep -c .)
    [ "$files" -lt 100 ] || fail "100 games left $files files"
}

test_endless_moving_comes_to_an_end() {
    yes 'flag a1' | head -n 20001 | sed '1s/^/seek --size 4x4 --operators 1\n/' |
        "$PEEKABAA" host arcade --player ann | grep '^refused: ' >refusals || true
    expect_equal "$(grep -c . refusals)" 1
}

test_a_mistyped_command_is_never_taken_for_a_nickname() {
    visit ann 'tunr e5' 'name Ann'
    expect_text ann.out 'refused: There is no such command'
    expect_text ann.out 'Welcome, Ann!'
}

test_a_failure_to_lock_is_not_a_full_arcade() {
    strace -o /dev/null true || skip 'strace does not work here'
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0"
    expect_status 2 strace -o /dev/null -e inject=fcntl:error=ENOLCK \
        "$PEEKABAA" host arcade --player ann </dev/null
    expect_text err 'the arcade cannot be opened'
}

run_tests "$@"
