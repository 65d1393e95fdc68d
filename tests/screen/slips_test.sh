#!/bin/sh
# Slips of the hand cost nothing, and what is typed on purpose all counts. wire keeps the rhythm.
. tests/screen/common.sh

# In ms: the bounds of a keyboard's initial delay.
DELAY='250 700'

# in_rhythm ARGUMENT...: follows the file `steps` in a new home, until the machine has let it keep
# their rhythm. Then shows the screen that they led to.
in_rhythm() {
    { printf '%s\n' 'start' 'see menu' && cat steps; } >script
    printf '%s\n' 'after 150 30000 \f' 'see \e[2J' 'see more' 'kill 9' >>script
    for _ in $(seq 30); do
        rm -rf state
        status=0
        wire "$@" --no-animation <script >raw 2>log || status=$?
        [ "$status" = 75 ] || break
    done
    [ "$status" != 75 ] || skip 'the machine is too busy to keep a rhythm'
    [ "$status" = 137 ] || fail "wire gave status $status after: $(tail -n 1 log)"
    TERMINAL=$((${TERMINAL:-0} + 1))
    show_output raw
}

# strokes COUNT 'MIN MAX' TEXT
strokes() {
    for _ in $(seq "$1"); do
        printf 'after %s %s\n' "$2" "$3"
    done
}

# hold KEY: the first stroke, the initial delay, and then 30 repeats a second.
hold() {
    echo "send $1"
    strokes 1 "$DELAY" "$1"
    strokes 6 '30 45' "$1"
}

# double_click COLUMN ROW
double_click() {
    printf '%s \\e[<0;%d;%dM\\e[<0;%d;%dm\n' send "$@" "$@" 'after 80 290' "$@" "$@"
}

# One card on another, nine high.
write_stack() {
    printf '%s\n' 'peekabaa 1' 'game sheep' >pile
    printf 'card 0 0 %s\n' 1 2 3 1 2 3 1 2 3 >>pile
}

expect_in_the_slot() {
    [ "$(slot | wc -c)" = "$((4 * $1))" ] || fail "not $1 cards after:" "$(cat steps)" "$(screen)"
}

expect_a_double_click_to_take_one() {
    : >steps
    in_rhythm "$@"
    is_found '<' || fail 'there is no cursor'
    line=${found#*:}
    double_click "$(printf '%s' "${line%%<*}" | wc -L)" "${found%%:*}" >steps
    in_rhythm "$@"
    expect_in_the_slot 1
}

test_a_double_click_takes_one_card_of_a_stack() {
    write_stack
    expect_a_double_click_to_take_one play pile --no-color
}

test_a_double_click_takes_one_card_of_the_daily() {
    expect_a_double_click_to_take_one sheep --daily
}

test_a_held_space_takes_two_cards() {
    write_stack
    hold ' ' >steps
    in_rhythm play pile
    expect_in_the_slot 2
}

# at_the_last_card COMMAND...: follows its steps when one of level 1's 15 cards is left.
at_the_last_card() {
    { echo "send $(repeated 14 'i ')i" && "$@"; } >steps
    in_rhythm sheep --level 1 --seed 1
}

test_a_double_click_stops_at_the_win() {
    # On the key bar, "Space take" becomes "Space play on".
    at_the_last_card double_click 3 24
    see 'You win!'
}

test_a_tap_after_the_win_plays_on() {
    at_the_last_card strokes 2 "$DELAY" ' '
    see 'Level 2'
}

test_a_held_arrow_repeats() {
    { printf '%s\n' 'send \e[H' && hold l; } >steps
    in_rhythm seek --seed 1
    check 'it has gone eight tiles' row_matches 2,23 'Tile +i'
}

test_twelve_taps_a_second_all_count() {
    write_stack
    strokes 6 '80 30000' ' ' >steps
    in_rhythm play pile
    expect_in_the_slot 6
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
    printf 'send %s\n' ']]]' ']]]]' '[[]]]' >steps
    in_rhythm sheep --level 1 --seed 1
    see 'Level 9'
}

# on_a_slow_deal STEP...
on_a_slow_deal() {
    printf '%s\n' 'size 40 12' 'start' 'see menu' "$@" 'kill 1' |
        wire seek --size 100x100 --operators 3333 --seed 1 >raw
}

# Once the terminal has answered twice, each deal's frame asks for a receipt, as does the last board.
test_slow_deals_typed_ahead_all_count() {
    on_a_slow_deal 'send \e[1;2Rl' 'see \e[6n' 'send \e[1;2Rnnnn' \
        'see Dealing' 'see \e[6n' 'see \e[6n' 'see \e[6n' 'see \e[6n' 'see \e[6n'
}

# tests/bench/screen.c times the wait for it.
test_a_key_after_a_held_n_on_a_slow_deal_counts() {
    on_a_slow_deal 'hold 90 33 n' 'see Dealing' 'send ?' 'see How to'
}

run_tests "$@"
