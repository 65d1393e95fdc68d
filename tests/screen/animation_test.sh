#!/bin/sh
# Animation in a real terminal, and input that comes meanwhile. tests/frames has the exact frames.
. tests/screen/common.sh

matches_twin() {
    [ "$(below_the_title)" = "$(TERMINAL=2 below_the_title)" ]
}

test_cards_that_cross_a_crowded_pile_leave_no_debris() {
    play sheep --level 6 --seed 1
    TERMINAL=2 play sheep --level 6 --seed 1 --no-animation
    for TERMINAL in 2 1; do
        see 'cards left'
    done
    for _ in 1 2 3 4; do
        before=$(row 1 | sed 's/ left.*//')
        press i Space
        TERMINAL=2 press i Space
        see_no "$before"
        check 'the screen is as it is without animation' matches_twin
    done
}

test_clicks_during_an_animation_all_count_in_order() {
    write_motley_pile
    play_pile
    for number in 9 4 7 5 8 6; do
        send "$(card "$number")"
    done
    await '😳😭😎😂😘😍' slot
}

test_keys_and_clicks_in_one_read_all_count_in_order() {
    write_motley_pile
    play_pile
    send "$(card 9 4)u$(card 7 5 8)uuU$(card 6)"
    await '😳😎😂😍' slot
}

test_without_animation_a_move_takes_one_frame() {
    write_easy_pile
    expect_status 137 wire play pile --no-animation <<EOF
start
see menu
send \e[1;2R$(card 9)
see \e[6n
kill 9
EOF
    show_output out
    await '😂' slot
}

run_tests "$@"
