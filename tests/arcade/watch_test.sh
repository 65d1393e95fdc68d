#!/bin/sh
# Who is here, the news, and watching, in plain mode.
. tests/lib/harness.sh
. tests/arcade/together.sh

SEEDED='seek --preset beginner --seed 1 --start e5'

test_who_lists_the_others_until_they_are_killed() {
    meet Ann Bob
    tell Bob 'sheep --level 2'
    tell Ann who
    expect_text reply 'Bob: Sheep: Level 2'
    expect_no_text reply 'Ann:'
    kill_guest Bob
    tell Ann who
    expect_text reply 'Nobody else'
}

test_a_clean_win_is_news_once() {
    visit Ann 'name Ann' 'sheep --level 1'
    take_a_while Ann
    visit Ann "$(winning_moves Ann)"
    visit Ann look retry "$(winning_moves Ann)"
    visit Bob who
    expect_equal "$(grep -c '^Ann won Sheep: Level 1 in 1:0' Bob.out)" 1
    expect_equal "$(grep -c '^Ann won' Bob.out)" 1
}

test_a_watcher_gets_what_the_player_gets() {
    meet Ann Bob
    tell Ann seek
    tell Bob 'watch ann'
    tell Ann 'turn e5' 'flag a1'
    expect_text reply '1 watching'
    hear Bob ' turn e5'
    tell Ann look
    mv reply players_view
    tell Bob look
    tell Bob look
    expect_equal "$(cat reply)" "$(cat players_view)"
    for command in 'turn a2' hint odds undo; do
        tell Bob "$command"
        expect_text reply 'refused: You are only watching.'
    done
    tell Bob back
    ask Ann look '0 watching'
}

test_a_watcher_follows_a_player_to_the_next_game_and_the_next_visit() {
    meet Ann Bob
    tell Bob 'watch Ann'
    tell Ann 'sheep --level 3'
    hear Bob 'Sheep: Level 3'
    kill_guest Ann
    hear Bob 'Ann is not here'
    meet Cy Ann
    tell Ann "$SEEDED"
    hear Bob 'Beginner 9x9'
}

test_a_daily_is_shown_only_to_those_who_have_finished_it() {
    fix_the_day
    meet Ann Bob
    tell Bob 'watch Ann'
    tell Ann 'seek --daily'
    hear Bob 'finish it yourself'
    tell Ann retry
    tell Bob look 'look e5'
    expect_equal "$(grep -v '^state: ' reply | sort -u)" \
        'That is a daily, so finish it yourself before you watch.'
    tell Bob 'seek --daily' 'watch Ann'
    expect_text reply 'refused: That is a daily'
    tell Bob "$(winning_moves Bob)" 'watch Ann'
    expect_text reply 'Watching Ann.'
}

test_a_private_player_is_neither_listed_nor_watched() {
    meet Ann Bob
    tell Bob 'watch Ann'
    tell Ann private "$SEEDED" 'flag a1'
    hear Bob 'plays in private'
    tell Bob who 'watch Ann'
    expect_text reply 'Nobody else'
    expect_text reply 'refused: Ann is not here'
    expect_no_text Bob.stay 'flag a1'
    tell Ann 'private off'
    ask Bob look 'Beginner 9x9'
}

test_an_odd_nickname_is_only_a_nickname() {
    stay odd
    tell odd 'name %s%n ../小羊' 'race sheep'
    meet Bob
    tell Bob who 'watch %s%n ../小羊' 'join %S%N ../小羊'
    expect_text reply 'Watching %s%n ../小羊.'
    expect_text reply 'On the starting line: %s%n ../小羊, Bob.'
}

test_a_watcher_reviews_the_game_on_show() {
    meet Ann Bob
    tell Bob "$SEEDED"
    tell Bob "$(winning_moves Bob)"
    tell Ann "$SEEDED" 'watch Bob'
    tell Bob review
    mv reply expected
    tell Ann review
    expect_equal "$(head -n 1 reply)" "$(head -n 1 expected)"
    tell Ann share
    expect_text reply 'refused: You are only watching'
}

run_tests "$@"
