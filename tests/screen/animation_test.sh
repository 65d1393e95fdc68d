#!/bin/sh
# Frames caught in mid-motion, and input that comes meanwhile.
. tests/screen/common.sh

# glimpses INPUT CHECK...: whether a frame that the input brings passes the check.
glimpses() {
    send "$1"
    shift
    for _ in $(seq 80); do
        screen >frame
        "$@" && return
    done
    return 1
}

# catch WHAT MOVE CHECK...: a busy machine may miss a frame, so the move is undone and made again.
catch() {
    what=$1
    move=$2
    shift 2
    check "$what" glimpses "u$move" "$@"
}

frame_has() {
    sed -n "$1p" frame | grep -qE -- "$2"
}

has_whole_card_in_flight() {
    sed -n 12,20p frame | grep -B1 -A1 '│ 😂 │' | tr -d ' \n' | grep -q '╭────╮.*│😂│.*╰────╯'
}

has_ripple() {
    frame_has 9 '^ +1 .* 1 ' && frame_has 15 '^ +4 ' && ! frame_has 15 '^ +4 .* 1 '
}

matches_twin() {
    [ "$(below_the_title)" = "$(TERMINAL=2 below_the_title)" ]
}

test_a_tile_narrows_to_an_edge_as_it_flips() {
    write_board_after 'turn a1' 'turn e1'
    play_board
    catch 'a narrowed tile' "$(tile e1)" frame_has 10 ' (▀){1,3}( |$)'
    catch 'a tile on its edge' "$(tile e1)" frame_has 9 '│'
}

test_a_flood_ripples_out_from_the_click() {
    play_board
    catch 'c1 is turned before c4' "$(tile a1)" has_ripple
}

test_a_card_slides_whole_to_the_slot() {
    play_pile
    catch 'a card between the pile and the slot' "$(card 9)" has_whole_card_in_flight
    await '😂' slot
}

test_a_triple_swells_and_shrinks_away() {
    play_pile
    send "$(card 4 5 6)"
    catch 'swollen cards' "$(card 6)" frame_has 20,21 '┏━━━━━'
    catch 'the last spark' "$(card 6)" frame_has 22 '✨'
    await '' slot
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
