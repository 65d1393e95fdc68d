#!/bin/sh
# The field, the week and reactions, in plain mode.
. tests/lib/harness.sh
. tests/arcade/together.sh

# Columns a to c are open. Operators hide at d1, d3 and f2.
gather() {
    rig_field '...*..' '.....*' '...*..'
    meet "$@"
    for name; do
        tell "$name" field
    done
}

test_a_new_arcade_deals_a_field_that_keeps_what_was_done() {
    visit ann 'name Ann' field hint undo odds
    expect_count 3 '^refused: This game is played without help' ann.out
    expect_count 15 '^Plot [0-9]*, [a-z]*: 0%\.$' ann.out
    expect_text ann.out 'You are in Plot 1, easy'
    expect_count 1 '^ +a  b .* l$' ann.out
    [ "$(sed -n '/^The plots/,$p' ann.out | wc -l)" -lt 45 ] || fail 'more than one plot is shown'
    visit bob 'name Bob' 'field 8' 'field 16' next
    expect_text bob.out 'You are in Plot 8, fiendish'
    expect_text bob.out 'refused: There is no such plot.'
    expect_text bob.out 'You are in Plot 9, hard'
}

test_a_guest_comes_to_a_free_plot_and_back_to_their_own() {
    meet Ann Bob
    tell Ann field
    tell Bob field
    expect_text reply 'You are in Plot 2, easy'
    expect_text reply 'Plot 1, easy: 0%. Here: Ann'
    tell Ann 'field 7'
    kill_guest Ann
    meet Ann
    tell Ann field
    expect_text reply 'You are in Plot 7, hard'
}

test_all_hear_of_a_mistake_and_an_owner_of_a_lost_flag() {
    gather Ann Bob Cy
    tell Ann 'flag e1' 'flag e2'
    tell Bob look 'flag e1'
    hear Ann 'Bob took off your flag at e1, in plot 1.'
    kill_guest Ann
    tell Cy private field look 'flag e2' 'turn f2'
    hear Bob 'Somebody woke an operator at f2, in plot 1.'
    expect_no_text Bob.stay 'took off'
    visit Ann private field
    expect_text Ann.out 'Somebody took off your flag at e2, in plot 1.'
    expect_text Ann.out 'you work here unseen'
    expect_no_text Ann.out 'woke an operator'
}

test_a_move_on_a_tile_that_another_has_just_changed_does_nothing() {
    gather Ann Bob
    tell Ann 'flag d1' 'flag d3' 'turn d2'
    tell Bob 'flag d1'
    expect_text reply 'refused: Somebody got there first.'
    tell Ann 'turn e2'
    tell Bob 'turn e2' look
    expect_text reply 'refused: Somebody got there first.'
    expect_text reply 'Flags: 2.'
    expect_text reply 'Here: Ann e2'
    tell Bob 'flag d1' look
    expect_text reply 'Flags: 1.'
}

test_a_mistake_costs_only_its_maker_who_waits_even_after_reconnecting() {
    gather Ann Bob
    tell Ann 'flag d2' 'turn f2'
    expect_text reply 'refused: You woke an operator'
    tell Bob look 'turn c1'
    expect_text reply "refused: Somebody's flag here is wrong"
    kill_guest Ann
    meet Ann
    tell Ann field
    tell Ann 'turn e1'
    expect_text reply 'refused: Wait out your ten seconds.'
    tell Bob 'turn e3' look
    expect_no_text reply refused
    expect_count 1 '^Tiles turned: Bob 1$' reply
}

test_all_see_who_did_how_much_even_those_who_were_away() {
    gather Ann Bob Cy
    tell Cy private 'turn f1' look
    tell Ann 'turn d2' 'turn e1' 'turn e2' look
    expect_no_text reply Cy
    kill_guest Ann
    tell Bob 'turn e3' 'turn f3'
    expect_text reply 'Tiles turned: Ann 3, Bob 2, Somebody 1'
    expect_text reply 'state: won'
    expect_text reply 'Plot 1: cleared by Ann and Bob.'
    hear Cy 'Field 1 was cleared in 1 min.'
    tell Cy 'turn zz99' 'turn f3'
    expect_count 2 '^refused: .*over' reply
    tell Bob field
    expect_text reply 'The plots of field 2:'
    visit Ann field field
    expect_count 1 'Tiles turned: Ann 3' Ann.out
    expect_count 1 '^The plots of field 2:' Ann.out
}

test_a_long_log_gives_way_to_a_short_one_and_loses_nothing() {
    gather Ann Bob
    tell Ann 'turn d2'
    kill -STOP "$(cat Bob.pid)"
    yes '0 unflag 3 00000000000000000001' | head -n 19996 >>arcade/field/1
    tell Ann 'flag d1' 'turn e1'
    kill -CONT "$(cat Bob.pid)"
    tell Bob 'turn e3' look
    expect_text reply 'Flags: 1.'
    expect_text reply 'Tiles turned: Ann 2, Bob 1'
    [ "$(wc -l <arcade/field/2)" -lt 30 ]
}

test_a_field_that_cannot_be_stored_or_read_says_so_or_is_dealt_anew() {
    gather Ann
    mv arcade/field/1 kept && mkdir arcade/field/1
    tell Ann 'flag d1'
    expect_text reply 'refused: The arcade could not store the field.'
    rmdir arcade/field/1 && echo nonsense >arcade/field/1
    visit Bob field
    expect_text Bob.out 'Plot 15, easy'
}

test_all_see_the_same_field_after_the_host_has_edited_it() {
    gather Ann Bob
    tell Ann 'flag d1' 'flag d3' 'turn d2'
    tell Bob look
    sed '/ flag 3 /d' arcade/field/1 >edited && mv edited arcade/field/1
    tell Ann 'turn e1'
    tell Bob look
    expect_text reply 'Flags: 1.'
    expect_text reply 'Tiles turned: Ann 2'
    sed '/ turn /d' arcade/field/1 >edited && cat edited >arcade/field/1
    tell Bob 'turn e3'
    tell Ann look
    expect_count 1 '^Tiles turned: Bob 1$' reply
    rm arcade/field/1
    tell Ann 'flag f2'
    expect_text reply 'refused: The arcade could not store the field.'
    visit Cy field
    ask Ann field 'Plot 15, easy'
}

test_races_dailies_and_the_field_earn_the_weeks_points_under_any_name() {
    win Cy 'name Cy' 'seek --daily'
    rig_field '*.*.*.*.*.*.' '............' '............' '............' '............' '............' '............'
    sed 's/^start a1/start b1/' arcade/field/1 >field && mv field arcade/field/1
    visit Di 'name Di' field 'flag a7' 'turn f7'
    race 'seek --preset beginner' Ann Bob
    tell Ann "$(race_moves)"
    hear Bob 'Ann has finished. You have 1:'
    tell Bob "$(race_moves)"
    tell Ann 'name Anna' rematch
    expect_no_text reply refused
    tell Bob who week
    expect_text reply 'Anna won a race at Hide and Seek: Beginner'
    expect_equal "$(sed -n '/^This week/,/^Each day/p' reply | grep '^[0-9]' | tr '\n' ';')" \
        '1. Anna 5 (races: you 0, them 1);1. Cy 5;3. Bob 4;4. Di 2;'
    expect_text reply 'Di: field 2'
    expect_text reply 'Today you can still earn up to: dailies 15, races 1, field 3.'
    tell Bob rematch start resign
    expect_text reply 'Anna 0% (won 1)'
}

test_a_private_guest_is_in_nobodys_week_but_their_own() {
    win Cy 'name Cy' 'seek --daily'
    meet Ann
    tell Ann week
    expect_text reply '1. Cy 5'
    visit Cy private week
    expect_text Cy.out '1. Cy 5'
    tell Ann week
    expect_no_text reply Cy
    visit Cy 'private off'
    tell Ann week
    expect_text reply '1. Cy 5'
    PEEKABAA_PRIVATE=on "$PEEKABAA" host arcade --player Cy </dev/null >Cy.out
    tell Ann week
    expect_no_text reply Cy
}

test_a_daily_that_the_log_could_not_take_earns_its_points_at_the_next_visit() {
    mkdir arcade && : >arcade/log
    win Cy 'name Cy' 'seek --daily'
    rm arcade/log
    visit Cy week
    expect_text Cy.out '1. Cy 5'
}

test_a_reaction_reaches_those_at_the_same_game_and_no_faster_than_a_pause() {
    gather Ann Bob
    meet Cy Di
    tell Di 'watch Cy' 'say good game'
    hear Cy 'Di: good game'
    tell Ann 'say wow' 'say look' 'say anything else'
    expect_count 2 '^refused: ' reply
    hear Bob 'Ann: wow'
    tell Cy look
    expect_no_text Cy.stay wow
}

test_an_opener_who_reconnects_is_announced_again() {
    meet Ann Bob
    tell Ann 'race seek'
    hear Bob 'Type join Ann.'
    kill_guest Ann
    sleep 1.2
    meet Ann
    eventually has_heard_twice
}

has_heard_twice() {
    [ "$(grep -c 'Type join Ann' Bob.stay)" = 2 ]
}

run_tests "$@"
