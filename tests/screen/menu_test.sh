#!/bin/sh
# The menus, by keys and by clicks.
. tests/lib/harness.sh
. tests/lib/tmux.sh

test_clicks_lead_from_the_title_to_a_game() {
    play
    click_on 'Hide and Seek'
    click_on 'Beginner'
    see 'Beginner 9x9'
}

run_tests "$@"
