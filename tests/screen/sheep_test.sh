#!/bin/sh
# Sheep, played on the screen.
. tests/screen/common.sh

lose_the_motley_pile() {
    write_motley_pile
    play_pile
    send "$(card 3 4 5 6 7 8 9)"
    see 'You lose.'
}

test_keys_win_a_dealt_level_by_its_hints_and_the_next_follows() {
    play sheep --level 1 --seed 1
    win_by_hints
    press d
    see '--seed 1'
    press q
    see 'next level'
    press Space
    see 'Level 2'
}

test_keys_lose() {
    write_pile 0 1 2 3 4 5 6 7 8
    play_pile
    press Space Right Space Tab Space Left Space Tab Space Tab Space Tab Enter
    see 'You lose.'
    see 'The slot is'
}

test_clicks_win() {
    play_pile
    send "$(card 2 1 3 4 7 5 8 6 9)"
    see 'You win!'
    click_on 'q menu'
    see 'q quit'
}

test_buttons_say_why_they_do_nothing_after_a_loss() {
    lose_the_motley_pile
    for input in a s; do
        press i
        see_no 'Press v to revive'
        send "$input"
        see 'Press v to revive'
    done
    click_on 'r retry'
    await '' slot
    see '9 cards left'
}

test_a_card_goes_after_the_last_of_its_kind() {
    play_pile
    send "$(card 4 7 5)"
    await '😭😭😂' slot
}

test_a_covered_card_says_so_even_after_an_undo() {
    play_pile
    send "$(card 1)"
    see 'is covered'
    send "$(card 2)"
    see '8 cards left'
    send "u$(card 1)"
    see 'is covered'
    await '' slot
}

test_a_click_goes_to_the_topmost_card() {
    write_pile 1 2 3 3 3 4 4 4 5
    play_pile
    click 6 10
    await '😭' slot
}

test_set_aside_takes_the_cards_in_the_order_of_the_slot() {
    write_motley_pile
    play_pile
    send "$(card 3 4 5 2)"
    await '😀😀😭😂' slot
    click_on 'a set aside'
    await '😂😀😀😭' slot
    see 'used'
    press a
    see 'used up'
    click 73 22
    await '😂😭😀😀' slot
}

test_revive_plays_on_after_a_full_slot() {
    lose_the_motley_pile
    click_on 'v revive'
    await '😍😎😘😳😀😭😂' slot
    see_no 'You lose.'
}

test_a_prop_that_cannot_be_used_says_why() {
    play_pile
    click_on 'a set aside'
    see 'slot is empty'
    click_on 'v revive'
    see 'only after losing'
}

# The faces on show in the rows just above the slot.
side_stacks() {
    row 17,20 | faces
}

has_new_side_stacks() {
    shown=$(side_stacks)
    [ ${#shown} = ${#1} ] && [ "$shown" != "$1" ]
}

test_a_shuffle_redraws_the_side_stacks_too() {
    write_easy_pile
    awk 'BEGIN { for (i = 0; i < 12; i++) print "card", i % 2 * 24 + int(i / 2), 16, 4 + i }' >>pile
    play play pile --no-animation
    see 'q menu'
    dealt=$(side_stacks)
    [ -n "$dealt" ] || fail 'no side stacks:' "$(screen)"
    click_on 's shuffle'
    see 'Shuffled'
    check 'the stacks have other faces' has_new_side_stacks "$dealt"
    press u
    await "$dealt" side_stacks
}

test_a_hint_in_a_hopeless_game_offers_the_way_back() {
    write_easy_pile
    awk 'BEGIN { for (i = 0; i < 3; i++) print "card", 4 * i, 5, 4 }' >>pile
    printf 'take %s\n' 2 3 4 5 7 8 10 >>pile
    play_pile
    see 'You lose.'
    press i
    click_on 'Press b'
    see 'can be won'
}

# 240 shuffled cards in layers of 25, for which a hint searches as long as it may.
write_hard_pile() {
    printf '%s\n' 'peekabaa 1' 'game sheep' >pile
    awk -v random=3 'BEGIN {
        for (i = 0; i < 240; i++) kind[i] = i % 16
        for (i = 239; i >= 0; i--) {
            random = random * 75 % 65537
            drawn = random % (i + 1)
            shift = int(i / 25) % 2 * 2
            print "card", i % 5 * 4 + shift, int(i / 5) % 5 * 4 + shift, kind[drawn]
            kind[drawn] = kind[i]
        } }' >>pile
}

# With no more input, its dots keep coming.
test_a_long_hint_goes_on_between_frames() {
    write_hard_pile
    printf '%s\n' start 'see menu' 'send i' 'see Searching' 'see it.' 'see .' 'see .' 'kill 1' |
        wire play pile >raw
}

test_a_key_stops_a_long_hint_and_does_no_more() {
    write_hard_pile
    play_pile
    send 'i '
    see 'The search is stopped'
    press u
    see 'nothing to undo'
}

test_levels_change_by_button_and_say_where_they_end() {
    play sheep --level 1 --classic --seed 1
    see 'unwinnable'
    click_button '[ previous'
    see 'first one'
    send "$(repeated 29 ']')"
    click_button '] next'
    see 'last one'
    click_button '[ previous'
    see 'unwinnable'
    click_button 'p pause'
    see 'Level 29'
}

test_every_button_of_the_key_bar_can_be_clicked() {
    play_pile
    send "$(card 4)u"
    click_button 'U redo'
    await '😭' slot
    click_on 'u undo'
    await '' slot
    click_on 'i hint'
    see 'Take the marked'
    cursor=$(row 11)
    click_button 'Tab next'
    check 'the cursor has moved' differs "$cursor" row 11
    click_on 'Space take'
    see '8 cards left'
    click_button 'p pause'
    see_no '😂'
    click_on '? help'
    click_on 'q back'
    click_on 'p play on'
    click_button 'n new'
    see 'kept in Replays'
    see 'Level'
    click_on 'q menu'
    see 'q quit'
}

run_tests "$@"
