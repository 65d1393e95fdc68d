#!/bin/sh
# `deal` and `solve`.
. tests/cli/helpers.sh

deal() {
    "$PEEKABAA" deal "$@"
}

test_count_deals_for_one_seed_after_another() {
    for game in seek sheep; do
        deal "$game" --seed 18446744073709551615 --count 2 >together
        { deal "$game" --seed 18446744073709551615 && deal "$game" --seed 0; } >apart
        expect_same together apart
    done
    [ ! -e state ]
}

test_an_unseeded_deal_is_new_and_says_its_seed() {
    deal seek >first
    deal seek --seed "$(sed -n 's/^seed //p' first)" >again
    expect_same first again
    [ "$(deal seek)" != "$(cat first)" ]
}

test_the_daily_goes_by_the_day_in_utc() {
    before=$(($(date +%s) / 86400))
    east=$(TZ=EAST-14 deal seek --daily | sed -n 's/^seed //p')
    west=$(TZ=WEST+12 deal seek --daily | sed -n 's/^seed //p')
    after=$(($(date +%s) / 86400))
    expect_equal "$((before <= east && east <= west && west <= after))" 1
}

test_deal_prints_the_game_that_is_played() {
    deal seek --preset beginner --seed 5 >board
    expect_text board 'start e5'
    play '' play board
    last_position >dealt
    play 'turn e5' seek --preset beginner --seed 5
    expect_equal "$(last_position)" "$(cat dealt)"

    deal sheep --level 3 --classic --seed 5 >pile
    play '' play pile
    last_position >dealt
    play '' sheep --level 3 --classic --seed 5
    expect_equal "$(last_position)" "$(cat dealt)"
}

test_solve_judges_a_board() {
    deal seek --preset expert --start a1 --seed 1 >fair
    expect_status 0 "$PEEKABAA" solve - <fair
    expect_equal "$(cat out)" 'no guess'
    lines 'peekabaa 1' 'game seek' 'size 3x2' 'row ..*' 'row ...' >toss
    expect_status 1 "$PEEKABAA" solve toss
    expect_equal "$(sed -n 2p out)" 'the proof stops with 5 safe tiles left: a1 b1 a2 b2 c2'
    lines 'start a1' >>toss
    expect_status 1 "$PEEKABAA" solve toss
    expect_equal "$(cat out)" "$(lines 'needs a guess' \
        'the proof stops with 1 safe tile left: c2' 'the total would not settle it')"
}

test_solve_lets_counts_open_a_board() {
    lines 'peekabaa 3' 'game seek' 'size 3x2' 'row ..*' 'row ...' 'count row 2' >counted
    expect_status 0 "$PEEKABAA" solve counted
    lines 'peekabaa 1' 'game seek' 'size 9x9' 'operators 10' 'seed 1' >undealt
    expect_error 'not dealt yet' solve undealt
}

test_solve_says_whether_the_told_total_would_settle_it() {
    lines 'peekabaa 1' 'game seek' 'size 15x1' 'start a1' 'row ..*............' >walled
    expect_status 1 "$PEEKABAA" solve walled
    expect_equal "$(cat out)" "$(lines 'needs a guess' \
        'the proof stops with 12 safe tiles left: in the box from d1 to o1' \
        'the total would settle it')"
    lines 'operators 1-2' >>walled
    expect_status 1 "$PEEKABAA" solve walled
    expect_equal "$(sed -n 3p out)" 'the total would not settle it'
}

test_solve_gives_a_line_that_wins_the_pile() {
    deal sheep --level 4 --seed 1 >pile
    expect_status 0 "$PEEKABAA" solve pile
    expect_equal "$(head -n 1 out)" winnable
    play "$(sed -n '2s/\([0-9][0-9]*\) */take \1;/gp' out)" play pile
    expect_no_text out refused
    expect_state won
}

test_solve_knows_a_pile_that_cannot_be_won() {
    sed '$d' "$SAMPLES/sheep.board" >pile
    expect_status 1 "$PEEKABAA" solve pile
    expect_equal "$(cat out)" unwinnable
    expect_error 'does not apply to a pile' solve pile --operators 3
}

test_solve_gives_the_odds_of_a_position() {
    lines 4x1x1 H1FH >position
    expect_status 0 "$PEEKABAA" solve position
    expect_equal "$(cat out)" "$(lines 'a1 0.500000000' 'c1 0.500000000' 'd1 0.000000000')"
    # Each of the four boards with one operator weighs 1/4, and each of the six with two 1/6.
    expect_status 0 "$PEEKABAA" solve position --operators 1-2
    expect_text out 'd1 0.400000000'
    expect_error 'no board fits' solve position --operators 3
    expect_error 'standard input: line 1: the file is empty' solve -
}

run_tests "$@"
