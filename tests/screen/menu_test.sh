#!/bin/sh
# The menus, by keys and by clicks.
. tests/screen/common.sh

# click_through TEXT...: each shows that the click before it has worked.
click_through() {
    for text; do
        click_on "$text"
    done
}

is_selected() {
    screen | grep -q "> .*$1"
}

test_clicks_lead_from_the_title_to_each_game() {
    play
    click_through 'Hide and Seek' 'Beginner'
    see 'Beginner 9x9'
    click_through 'q menu' 'Sheep' 'Easy pen'
    see 'cards left'
}

test_keys_lead_from_the_title_to_a_game_and_out_again() {
    play
    see 'q quit'
    press Down j Right Down j Space
    see 'Intermediate 16x16'
    press Escape
    see 'q quit'
    press Escape
    check 'the game has ended' has_ended
}

test_every_row_of_the_title_can_be_clicked() {
    play
    click_on 'More'
    for page in 'Album:/18' 'Learn:Counting' 'Settings:Theme'; do
        click_on "${page%:*}"
        see "${page#*:}"
        click_on 'q back'
        see 'Replays'
    done
    click_through 'q back' 'q quit'
    check 'the game has ended' has_ended
}

test_every_button_of_the_key_bar_can_be_clicked() {
    play
    see 'q quit'
    press End
    check 'More is selected' is_selected 'More'
    click_on 'Enter choose'
    see 'Replays'
    click_on '? help'
    click_on 'Tab Sheep'
    see 'How to play Sheep'
    click_on 'q back'
    see 'Replays'
    click_through 'q back' 'q quit'
    check 'the game has ended' has_ended
}

test_both_dailies_start_from_the_menu() {
    play
    click_through 'Today' 'Hide and Seek'
    see 'Flags'
    see 'Daily'
    click_through 'q menu' 'Today'
    see 'Calendar'
    click_on 'Sheep'
    see 'set aside'
}

test_a_custom_board_is_typed_in() {
    play
    click_through 'Hide and Seek' 'Custom board'
    see 'Width'
    press 1 2 Down 7 Right Down 9
    click_on 'Play'
    see 'Custom 12x8'
}

test_a_custom_board_that_cannot_be_fair_is_refused() {
    play
    click_through 'Hide and Seek' 'Custom board'
    see 'Width'
    press Down Down 6 0
    click_on 'Play'
    see 'a third'
}

setting() {
    screen | sed -n "s/.* $1 *< *\([^ ]*\) *>.*/\1/p"
}

test_settings_take_effect_at_once_and_are_kept() {
    play
    click_through 'More' 'Settings' 'Deck'
    press Right

    see '🍎'
    click_on 'Mouse'
    await 0 state '#{mouse_any_flag}'
    press Up Right q q q
    check 'the game has ended' has_ended

    TERMINAL=2
    play
    see 'q quit'
    press End Enter End Enter
    await farm setting Deck
    await off setting Mouse
    await off setting Animation
}

test_the_language_changes_at_once() {
    play
    click_through 'More' 'Settings' 'Language'
    await English setting Language
    press Right
    see '设置'
}

test_a_friends_deal_is_pasted_over_several_lines() {
    play
    click_through 'More' "A friend's deal"
    see 'Paste what'
    send "$(printf '\033[200~Beat this!\npeekabaa sheep --level 3 --seed 7\nq\n\033[201~')"
    see 'Sheep: Level 3'
    press Enter
    see 'set aside'
}

test_learn_lists_the_lessons_and_plays_one() {
    play learn
    see 'Blind stacks'
    click_on 'Counting'
    see 'Operators nap'
    press q
    see 'Blind stacks'
    press q
    check 'the game has ended' has_ended
}

test_the_title_takes_at_most_24_kb() {
    wire --theme dark >raw <<'END'
start
see quit
hang-up
END
    grep -q '▀' raw || fail 'there is no pixel logo'
    [ "$(wc -c <raw)" -le 24576 ] || fail "it took $(wc -c <raw) bytes"
}

test_the_menus_lead_to_the_last_level_and_the_last_hideout() {
    play
    click_on 'Sheep'
    see 'Level'
    press 3 0
    see 'Castle'
    press Enter
    see 'Level 30 Castle'
    click_through 'q menu' 'Journey'
    see 'Fennel'
    press End End End End End End Enter
    see "$(count_in_journey name) $(sed -n 's/^name //p' "$TOP/src/engine/journey.txt" | tail -n 1)"
    see 'i hint'
}

run_tests "$@"
