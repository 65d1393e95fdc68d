#!/bin/sh
# Windows of any size, changed at any moment.
. tests/screen/common.sh

# wire's script, since tmux passes on only a few resizes a second. Each follows a move. By the
# time that the game reads the meaningless \e[I, it has drawn a frame of the new size.
shrink_and_grow() {
    printf '%s\n' 'start' 'see menu'
    for size in '1 1' '2 2' '20 6' '32 10' '31 40' '300 9' '33 11' '1 60' '60 20' '999 999'; do
        printf '%s\n' 'send uU' "size $size" 'send \e[I' 'size 80 24'
    done
    printf '%s\n' 'send uU' 'kill 1'
}

test_a_game_survives_shrinking_in_mid_animation() {
    write_easy_pile
    printf 'take %s\n' 4 7 >>pile
    shrink_and_grow | wire play pile >raw
    play
    await '😭😂' slot
}

test_a_board_survives_shrinking_in_mid_animation() {
    write_board_after 'flag e4' 'turn a1'
    shrink_and_grow | wire play board >raw
    play --no-color
    await 1 figure Flags
    check 'the flood is there' second_row_has 1
}

test_a_game_can_begin_in_one_cell() {
    write_board
    open_terminal 1 1 "exec '$PEEKABAA' play board"
    await 1 state '#{alternate_on}'
    resize 80 24
    await c3 figure Tile
}

test_the_screen_is_as_before_after_a_resize() {
    play_pile
    before=$(below_the_title)
    resize 20 6
    see '32x10'
    resize 80 24
    await "$before" below_the_title
}

test_a_board_gets_compact_tiles_and_then_scrolls() {
    play seek --seed 1 --no-color
    see '▀▀▀ ▀▀▀'
    resize 50 16
    see_no '▀'
    check 'every row is shown' row_matches 3,14 '^ *10( |$)'
    resize 32 10
    check 'the key bar has moved up' row_matches 10 'q menu'
    press j j j j j
    check 'the last row has come into view' row_matches 3,9 '^ *10( |$)'
    ! row_matches 3,9 '^ *1( |$)' || fail 'the first row is still there:' "$(screen)"
}

test_a_pile_is_played_in_the_smallest_window() {
    play sheep --level 1 --seed 1
    see 'cards left'
    resize 32 10
    see_no 'cards left'
    send "$(printf 'i %.0s' $(seq 6))"
    resize 80 24
    win_by_hints
}

test_a_window_too_small_says_so_and_stops_the_clock() {
    write_board_after 'turn a1 600000ms'
    open_terminal 20 6 "exec '$PEEKABAA' play board"
    see '32x10'
    press f
    # Another copy's clock shows that time has passed.
    TERMINAL=2 play_board
    TERMINAL=2 see_no '10:00'
    term pipe-pane "cat >'$HOME/raw'"
    resize 80 24
    await 0 figure Flags
    check 'the clock went on from where it was' grep -qF '10:00' raw
}

run_tests "$@"
