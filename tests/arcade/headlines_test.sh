#!/bin/sh
# What a guest is told on arriving, in plain mode.
. tests/lib/harness.sh
. tests/arcade/together.sh

# deed DAYS-AGO KIND HEADING ID NUMBER PLAYER: adds a line to the arcade's log.
deed() {
    seconds=$(($(date +%s) - $1 * 86400))
    monday=$((seconds - (seconds / 86400 + 3) % 7 * 86400))
    echo "$seconds $2 $3 $4 $5 players/$6" >>"arcade/log/$(date -u -d "@$monday" +%F)"
}

test_a_first_visit_says_what_there_is_to_do_and_a_second_does_not() {
    visit Ann 'name Ann'
    expect_text Ann.out 'Clear a plot of the field, which all share. Type field.'
    visit Ann
    expect_no_text Ann.out 'Clear a plot'
}

test_a_guest_hears_once_of_what_happened_while_they_were_away() {
    visit Ann 'name Ann' private
    visit Bob 'name Bob'
    deed 0 daily seek-daily 1 900 Ann
    visit Ann
    deed 0 win daily-puzzle 2 61000 Bob
    deed 0 daily daily-puzzle 2 61000 Bob
    deed 0 daily sheep-daily 3 61000 Bob
    rig_field '...*..' '.....*' '...*..'
    visit Bob field 'turn d2'
    visit Ann
    expect_text Ann.out 'Bob has passed you this week, with 10 points. Type week.'
    expect_text Ann.out "Bob won today's puzzle in 1:01. Type puzzle."
    expect_text Ann.out 'Bob took field 1 to 66%. Type field.'
    visit Ann
    expect_count 0 '^(Bob|Field)' Ann.out
}

test_a_cleared_field_is_news_that_leads_to_who_did_what() {
    visit Ann 'name Ann'
    rig_field '...*..' '.....*' '...*..'
    visit Bob 'name Bob' field 'flag d1' 'flag d3' 'turn d2' 'flag f2' field
    visit Ann field
    expect_text Ann.out 'Field 1 was cleared in 1 min. Type field.'
    expect_text Ann.out 'Plot 1: cleared by Bob.'
}

test_a_beaten_time_leads_to_that_very_game() {
    visit Ann 'name Ann' 'seek --daily'
    take_a_while Ann
    win Ann
    win Bob 'name Bob' 'seek --daily'
    visit Ann 'ghost Bob'
    expect_count 1 '^Bob beat your time at Hide and Seek: Daily, in .* Type ghost Bob\.$' Ann.out
    expect_count 1 '^You [0-9]*%, Bob [0-9]*%' Ann.out
}

test_last_weeks_winner_is_told_once_and_marked_all_week() {
    visit Bob 'name Bob'
    visit Ann 'name Ann'
    rm arcade/log/*
    deed 7 daily seek-daily 1 900 Bob
    deed 7 visit daily-puzzle 0 0 Ann
    deed 0 daily seek-daily 2 900 Bob
    visit Ann week
    expect_text Ann.out 'Bob won last week, with 5 points. Type week.'
    expect_count 1 '^   Bob (👑|\(champion\)): dailies 5$' Ann.out
    visit Ann
    expect_no_text Ann.out 'last week'
}

run_tests "$@"
