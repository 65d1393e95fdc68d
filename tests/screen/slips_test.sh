#!/bin/sh
# Slips of the hand cost nothing, and what is typed on purpose all counts. Whatever depends on the
# rhythm of clicks is tested in tests/unit/view/slips_test.c, which has a clock of its own.
. tests/screen/common.sh

test_a_held_space_leaves_the_daily_in_play() {
    printf '%s\n' start 'see menu' 'hold 30 83  ' 'send ?' 'see How to' 'kill 1' |
        wire sheep --daily >raw
    grep '^take ' state/peekabaa/games/*.save >takes
    [ "$(wc -l <takes)" -le 3 ] || fail 'it took more than a triple:' "$(cat takes)"
}

test_a_held_arrow_repeats() {
    play seek --seed 1
    see menu
    send '\033[Hllllllll'
    check 'it has gone eight tiles' row_matches 2,23 'Tile +i'
}

test_hints_and_takes_typed_ahead_in_bursts_win_a_large_pile() {
    play sheep --level 8 --seed 1
    see 'cards left'
    for _ in $(seq "$(($(cards_left) / 3))"); do
        send 'i i i '
    done
    see 'You win!'
}

test_changes_of_level_typed_ahead_all_count() {
    play sheep --level 1 --seed 1
    see 'cards left'
    for keys in ']]]' ']]]]' '[[]]]'; do
        send "$keys"
    done
    see 'Level 9'
}

# tests/bench/screen.c times the wait for it.
test_a_key_after_a_held_n_on_a_slow_deal_counts() {
    printf '%s\n' 'size 40 12' start 'see menu' 'hold 90 33 n' 'see Dealing' 'send ?' 'see How to' \
        'kill 1' | wire seek --size 100x100 --operators 3333 --seed 1 >raw
}

run_tests "$@"
