#!/bin/sh
# Which games reach the leaderboards, and who may watch them.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/guests.sh

LIST=arcade/boards/sheep-1/list

test_a_win_is_listed_with_a_replay_that_opens() {
    win ann 'name Ann' 'sheep --level 1'
    expect_text ann.out 'Number 1 on the leaderboard! With pauses it took 1:0'
    visit bob scores
    expect_text bob.out '  Ann'
    "$PEEKABAA" replay "${LIST%/*}/$(awk '$4 == "Ann" { print $3 }' $LIST).replay" >out
    expect_equal "$(tail -n 1 out)" 'state: won'
}

test_only_unassisted_wins_of_fresh_deals_count() {
    win hinted 'name Hinted' 'sheep --level 1' hint
    visit undone 'name Undone' 'sheep --level 1'
    win undone "$(winning_moves undone | head -n 1)" undo
    win retried 'name Retried' 'sheep --level 1' hint retry
    win seeded 'name Seeded' 'sheep --level 1 --seed 1'
    win nameless 'sheep --level 1'
    win fair 'name Fair' 'sheep --level 1'
    expect_equal "$(leaders $LIST)" Fair
}

test_an_answer_that_is_piped_in_is_not_ranked() {
    # So many moves that even a slow machine makes them faster than a hand.
    visit ann 'name Ann' 'seek --daily'
    { yes 'flag a1' | head -n 2000 && winning_moves ann; } >moves
    tile=$(awk '$1 == "row" && ++row && index($2, "*") {
        printf "%c%d\n", 96 + index($2, "*"), row; exit }' "$(latest_save ann)")
    visit ann "$(sed "s/^flag a1/flag $tile/" moves)"
    expect_text ann.out 'too fast for the leaderboard'
    expect_equal "$(find arcade -name list)" ''
}

has_the_public_daily() {
    visit "$1" 'seek --daily'
    [ "$(grep '^row' "$(latest_save "$1")")" = "$("$PEEKABAA" deal seek --daily | grep '^row')" ]
}

test_an_arcade_with_players_keeps_its_public_dailies_until_the_host_says() {
    fix_the_day
    mkdir -p arcade/players/ann
    has_the_public_daily bob || fail 'the dailies changed by themselves'
    set_limits 'dailies = secret'
    ! has_the_public_daily cid || fail 'the daily can still be read at home'
}

test_a_new_arcade_can_ask_for_public_dailies() {
    fix_the_day
    set_limits 'dailies = public'
    has_the_public_daily ann || fail 'the daily is not the public one'
}

test_a_daily_begun_under_a_label_with_no_id_still_counts() {
    fix_the_day
    visit ann 'name Ann' 'seek --daily'
    visit ann "$(winning_moves ann | head -n 1)" "$(winning_moves ann | tail -n 1)"
    label=$(latest_save ann | sed 's/save$/label/')
    sed '1s/ id [0-9]*//' "$label" >edited && mv edited "$label"
    take_a_while ann
    visit ann "$(winning_moves ann)"
    expect_equal "$(leaders "arcade/daily/$today/seek-daily/list")" Ann
}

test_a_new_arcade_has_dailies_of_its_own() {
    fix_the_day
    visit ann 'seek --daily'
    visit bob 'seek --daily' "sheep --daily --seed $(($(date +%s) / 86400 + 1))"
    expect_text bob.out 'refused: An arcade keeps each daily for its own day.'
    expect_equal "$(grep '^row' "$(latest_save ann)")" "$(grep '^row' "$(latest_save bob)")"
    [ "$(grep '^row' "$(latest_save ann)")" != "$("$PEEKABAA" deal seek --daily | grep '^row')" ]
}

# lose_seek ID: turns an operator of the game in progress.
lose_seek() {
    visit "$1" "$(awk '$1 == "row" && ++row && index($2, "*") {
        printf "turn %c%d\n", 96 + index($2, "*"), row }' "$(latest_save "$1")")"
    expect_text "$1.out" 'state: lost'
}

test_only_the_first_try_of_a_daily_counts() {
    fix_the_day
    visit second 'name Second' 'seek --daily'
    lose_seek second
    win second 'seek --daily'

    visit peeker 'name Peeker' "seek --daily --seed $(($(date +%s) / 86400))"
    lose_seek peeker
    win peeker 'seek --daily'

    # Leaving the first try and coming back to it is no second try.
    win first 'name First' 'seek --daily' 'sheep --level 1' 'seek --daily'
    expect_equal "$(leaders "arcade/daily/$today/seek-daily/list")" First
}

open_leader_of_daily() {
    click_on 'Friends'
    click_on 'Leaderboards'
    click_on 'Hide and Seek: Daily'
    see_no 'All time'
    click_on 'Ann'
    click_on 'Watch this game'
}

test_a_dailys_replays_open_once_it_has_been_played() {
    fix_the_day
    win ann 'name Ann' 'seek --daily'
    visit bob 'name Bob' 'seek --daily'
    play host arcade --player bob
    see 'Daily'
    press q
    open_leader_of_daily
    see "Finish today's daily yourself first."

    lose_seek bob
    TERMINAL=2
    play host arcade --player bob
    open_leader_of_daily
    see 'Replay'
    see "Daily $today"
}

test_the_daily_pile_is_dealt_once_and_kept() {
    fix_the_day
    visit ann 'sheep --daily'
    pile=arcade/daily/$today/secret-pile
    expect_equal "$(grep '^card ' "$(latest_save ann)")" "$(grep '^card ' "$pile")"

    # Only a pile that was read, not dealt, could be this small.
    "$PEEKABAA" deal sheep --level 1 --seed 1 >"$pile"
    win bob 'name Bob' 'sheep --daily'
    expect_text bob.out '12 cards left'
    expect_equal "$(leaders "arcade/daily/$today/sheep-daily/list")" Bob
}

test_no_result_is_lost_when_all_finish_together_and_some_are_killed() {
    players='a b c d e f g h'
    for id in $players; do
        visit "$id" "name $id" 'sheep --level 1'
        take_a_while "$id"
        winning_moves "$id" >"$id.moves"
    done
    for id in $players; do
        "$PEEKABAA" host arcade --player "$id" <"$id.moves" >"$id.out" &
        case $id in b | d | f) victims="$victims $!" ;; esac
    done
    eventually test -e $LIST
    echo "$victims" | xargs kill -KILL 2>/dev/null || true
    wait

    # Moves that were made before are refused, and the rest finish the game.
    for id in b d f; do
        visit $id "$(cat $id.moves)"
    done
    expect_equal "$(leaders $LIST | tr ' ' '\n' | sort | xargs)" "$players"
    for id in $players; do
        expect_equal "$(grep -c '^sheep-1 id .* won 1' "arcade/players/$id/history")" 1
    done
}

run_tests "$@"
