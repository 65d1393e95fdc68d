#!/bin/sh
# Fresh puzzles, today's puzzle, and puzzles that travel as codes.
. tests/lib/harness.sh
. tests/cli/helpers.sh
. tests/arcade/guests.sh

# win_moves FILE: one line of commands for play.
win_moves() {
    moves_that_win "$1" | tr '\n' ';'
}

test_a_grade_and_a_seed_deal_a_puzzle_that_solve_accepts() {
    "$PEEKABAA" deal seek --hideout hard --with lines,shy --seed 4 >hideout
    expect_equal "$("$PEEKABAA" solve hideout)" 'no guess'
    expect_text hideout 'count '
    expect_no_text hideout 'patch'
    "$PEEKABAA" deal sheep --pen medium --with sleepers --seed 4 >pen
    expect_equal "$("$PEEKABAA" solve pen | head -n 1)" winnable
    expect_text pen 'asleep '
    expect_text pen 'slot 7'
}

test_deal_prints_the_lowest_version_that_holds_the_ideas() {
    for case in 1:none 2:gaps 2:shy 3:lines 3:patches; do
        expect_equal "$("$PEEKABAA" deal seek --hideout easy --with "${case#*:}" --seed 1 | head -n 1)" \
            "peekabaa ${case%:*}"
    done
}

test_options_that_do_not_go_with_a_puzzle_are_refused() {
    expect_error 'easy, medium, hard or fiendish' seek --hideout tricky
    expect_error 'gaps,shy,lines,patches' seek --hideout easy --with narrow
    expect_error 'narrow,sleepers' sheep --pen easy --with shy
    expect_error '--with needs --hideout' seek --with shy
    expect_error '--with cannot go with --pen' sheep --pen 3 --with narrow
    expect_error '--size cannot go with --hideout' seek --hideout easy --size 9x9
    expect_error '--daily cannot go with --pen' sheep --pen easy --daily
    expect_error '--level' puzzle --level 3
}

test_a_fresh_puzzle_sets_its_grades_record_and_its_share_deals_it_again() {
    play '' seek --hideout easy --with shy,lines
    cp "$GAMES"/*.save first
    play "$(win_moves first)share;scores"
    expect_text out 'A new best time!'
    expect_scores 'Easy hideout' '1 1 0/0'
    play "$(grep '^peekabaa seek --hideout easy --with shy,lines --seed' out)"
    expect_equal "$(grep -h '^row' "$GAMES"/*.save | tail -n "$(grep -c '^row' first)")" "$(grep '^row' first)"
}

test_another_after_a_puzzle_of_the_journey_has_its_ideas() {
    play 'another' seek --hideout 22
    expect_text out 'Medium hideout'
    expect_text "$GAMES"/*.save 'with gaps,shy,lines'
    play 'another' sheep --pen 20
    expect_text out 'Hard pen'
    expect_text "$GAMES"/sheep-*.save 'with narrow,sleepers'
}

test_the_daily_puzzle_alternates_and_rises_through_the_week() {
    # 20815 is Monday 2026-12-28.
    expect_equal "$("$PEEKABAA" deal puzzle --seed 20815 --count 8 | grep -E '^(hideout|pen) ' | tr '\n' ,)" \
        'pen easy,hideout easy,pen medium,hideout medium,pen hard,hideout hard,pen fiendish,hideout easy,'
    "$PEEKABAA" deal puzzle --seed 20816 | grep '^row' >daily
    "$PEEKABAA" deal seek --hideout easy --seed 20816 | grep '^row' >seeded
    ! cmp -s daily seeded || fail 'a small seed deals the daily'
}

test_todays_puzzle_is_a_daily_beside_the_other_two() {
    fix_the_day
    "$PEEKABAA" deal puzzle >today
    play 'daily seek;daily sheep;daily puzzle' seek
    play "daily seek;daily sheep;daily puzzle;$(win_moves today)seek;today;calendar;share puzzle;scores"
    expect_count 1 '^Puzzle won in .*, 1 day so far' out
    expect_count 1 '^Hide and Seek in progress' out
    expect_count 1 '^Sheep in progress' out
    expect_count 1 "^peekabaa puzzle --seed $(($(date +%s) / 86400))" out
    expect_no_text out baa:1
    expect_scores 'Daily puzzle' '1 1 0/0'
    "$PEEKABAA" scores --csv >csv
    expect_text csv ",$(sed -n 's/^game //p' today),puzzle,"
}

test_in_an_arcade_it_has_a_leaderboard_and_points() {
    fix_the_day
    win ann 'name Ann' 'daily puzzle'
    expect_equal "$(leaders "arcade/daily/$today/daily-puzzle/list")" Ann
    win ann 'daily seek'
    visit ann week "puzzle --seed $(($(date +%s) / 86400 + 1))"
    expect_count 1 '^1. Ann 10' ann.out
    expect_text ann.out 'refused: An arcade keeps each daily for its own day.'
}

homemade_pen() {
    lines 'peekabaa 3' 'game sheep' "$@" 'card 0 0 1' 'card 4 0 1' 'card 8 0 1' >pen
}

test_a_homemade_pen_has_no_props_and_borrows_no_story() {
    homemade_pen 'slot 5' 'pen 3'
    play 'take 1;aside' play pen
    expect_text out 'refused: This one needs no props.'
    expect_no_text out 'Haystack'
    homemade_pen 'slot 5'
    play 'take 1;shuffle' play pen
    expect_text out 'refused: This one needs no props.'
}

test_a_homemade_pen_in_which_a_prop_was_used_still_opens() {
    homemade_pen 'slot 5'
    lines 'take 1' aside >>pen
    play 'take 1;take 2;take 3' play pen
    expect_state won
}

test_a_file_is_shared_as_a_code_that_plays_the_same_board() {
    homemade_pen 'slot 5' 'title Three 小羊 in a Row'
    code=$("$PEEKABAA" code pen)
    play 'take 1;take 2;take 3;share' play pen
    expect_equal "$(tail -n 2 out | head -n 1)" "peekabaa play $code"
    play '' play "$(echo "$code" | tr '[:lower:]' '[:upper:]')"
    expect_text out 'Sheep: Three 小羊 in a Row'
    expect_text out 'Slot 0/5'
    expect_equal "$("$PEEKABAA" code "$code")" "$code"
    expect_equal "$(echo "$code" | "$PEEKABAA" solve - | head -n 1)" winnable
    expect_error 'mistyped or cut' play "${code%?}"
    visit ann "> peekabaa play $code" "play ${code%?}" "$code"
    expect_count 2 '^Sheep: Three' ann.out
    expect_text ann.out 'refused: That code is mistyped'
}

test_a_title_that_is_too_wide_or_holds_control_codes_is_refused() {
    for title in '小羊小羊小羊小羊小羊小羊小羊小羊小羊小羊x' "$(printf 'a\033[2Jb')" "$(printf 'caf\351')" \
        "$(printf '👩\342\200\215🔧')"; do
        homemade_pen "title $title"
        expect_error 'line 3: title needs text of up to 40 columns' code pen
    done
}

test_a_count_whose_flags_meet_it_turns_the_rest_in_one_move() {
    printf '%s\n' 'turn column a' 'turn row 2' 'flag a1' 'Turn  Column D' quit |
        "$PEEKABAA" seek --hideout 19 --brief >out
    expect_text out 'refused: A count turns its other tiles once it has that many flags.'
    expect_text out 'refused: Turn one tile at a time'
    expect_text out 'd1 is 1.'
    printf '%s\n' 'look d1' undo 'look d1' 'look c1' | "$PEEKABAA" --brief >out
    expect_text out 'd1 is 1.'
    expect_text out 'd1 is hidden.'
    expect_text out 'There is no tile at c1.'

    printf '%s\n' 'flag b2' 'turn patch p' 'look row 1' | "$PEEKABAA" seek --hideout 24 --brief >out
    expect_text out 'a1 1, b1 1, c1 1, d1 no tile'
}

run_tests "$@"
