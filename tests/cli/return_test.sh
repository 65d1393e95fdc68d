#!/bin/sh
# Plain mode between games: lessons, dailies, sharing, the album, and the way back.
. tests/cli/helpers.sh

# Wins the game of Seek that is live.
win_live() {
    on_operators flag "$GAMES"/seek*.save >moves
    while read -r move; do
        tell "$move"
    done <moves
}

test_the_journey_in_plain_mode_lists_goes_on_and_tells_the_new_lines() {
    stops=$(count_in_journey name)
    play "journey 23;look counts;hint;hint;turn b1;turn d1;turn e6;new;journey 31;aside;journey $((stops + 1));share journey" journey
    expect_count 6 '^The [A-Za-z ]+: [0-9]+ ' out
    expect_text out 'Operators in column a: 1. Flags: 0.'
    expect_text out 'The 1 of column a needs every tile that is left, so a1 hides an operator.'
    expect_text out 'Sheep: 24 The Rake'
    expect_text out 'Slot 0/5:'
    expect_count 1 '^Asleep: 12 sheep .* for 2 more$' out
    expect_count 1 '^refused: This one needs no props' out
    expect_count 1 "^refused: The journey goes from 1 to $stops" out
    expect_text out "Solved 1 of $stops puzzles"
}

test_a_hint_never_says_that_tiles_hold_at_most_nobody() {
    play "$(printf 'turn %s;' a1 a2 a3 b1 b2 b3 c3 b4 a5 b5 c5)hint;hint" seek --hideout 25
    expect_text out 'c4 is safe. That leaves the 2 at b3 only just room, so c2 hides an operator.'
}

test_lessons_explain_a_wrong_move_and_touch_no_records() {
    play 'turn f1;learn 14;learn 9;take 5;take 7;take 8;take 9;take 10;retry;learn 13;next' learn
    expect_count 13 '^  [0-9]+\. ' out
    expect_text out 'Lesson 1 of 13: Counting'
    expect_count 2 '^Lesson 9 of 13: Threes' out
    expect_count 1 '^refused: The lessons go from 1 to 13' out
    expect_count 1 '^refused: .*f1' out
    expect_count 1 '^refused: That was the last lesson' out
    expect_count 0 '^state: lost' out
    [ ! -e state ]
}

test_a_finished_lesson_leads_to_the_next_and_back_to_the_game() {
    play 'flag d1;next;learn 2;flag b1;flag a2;flag b2;flag g2;next;back' play "$SAMPLES/seek.board"
    expect_count 1 '^refused: ' out
    expect_text out 'Type next for the next lesson.'
    expect_text out 'Lesson 3 of 13'
    expect_equal "$(last_position | grep -c '1 F')" 1
    expect_scores Other '0 0 0/0'
}

test_back_returns_to_a_displaced_game_and_undo_does_not() {
    for command in new retry seek sheep; do
        play "flag d1;$command;undo;back;back" play "$SAMPLES/seek.board"
        expect_count 1 '^refused: There is nothing to undo' out
        expect_count 1 '^refused: There is no game to go back to' out
        expect_count 2 '^Your unfinished game is kept' out
        expect_equal "$(last_position | grep -c '1 F')" 1
        expect_no_text out assisted
        rm -r state
    done
}

test_help_at_a_daily_is_warned_of_and_then_given_at_once() {
    play 'hint;hint;undo' seek --daily
    expect_count 1 '^This is your first try at this daily' out
    expect_count 1 '^This game is assisted' out
    expect_count 1 'is safe\.$' out
}

test_a_win_goes_into_today_the_calendar_the_records_and_the_album() {
    go_live seek --daily
    tell today records
    win_live
    tell today calendar records album review
    end_live
    expect_count 2 '^Today is .* UTC' live.out
    expect_count 1 '^Hide and Seek won.*, 1 day so far$' live.out
    expect_count 1 '^[0-9-]{10}: Hide and Seek won' live.out
    expect_count 1 '^  Won 1/1, Best .*, Median .*, Best 3BV/s' live.out
    expect_count 1 "$(sed -n 's/ is new in your album!$//p' live.out): " live.out
    expect_text live.out 'You know 1 of the 18'
    expect_no_text live.out refused
    expect_status 0 "$PEEKABAA" scores --csv
    expect_count 2 , out
    "$PEEKABAA" sheep >out
    expect_count 1 "^Today's dailies: Puzzle not begun, Hide and Seek won.*, Sheep not begun" out
}

test_past_days_can_be_played_and_days_to_come_cannot() {
    play 'daily seek 2020-02-29;calendar 2020-02;calendar 2020-01'
    expect_text out 'Hide and Seek: Daily 2020-02-29'
    expect_text out '2020-02-29: Hide and Seek in progress'
    expect_count 1 '^No daily of that month' out
    play 'daily;daily chess;daily seek 2021-02-29;daily seek 9999-01-01;calendar 9999-01;calendar x'
    expect_count 6 '^refused: ' out
}

test_a_shared_result_pasted_by_a_friend_deals_the_same_board() {
    go_live seek --preset beginner --logic medium --ascii
    tell share review 'turn e5'
    expect_text live.out 'Left to flag: 10.'
    win_live
    tell share
    end_live
    expect_count 2 '^refused: That has to wait' live.out
    tail -n 5 live.out | head -n 4 >message
    expect_count 0 '[^ -~]' message
    for pasted in "$(cat message)" "$(tr -d '\n' <message)"; do
        play "sheep;$pasted"
        expect_equal "$(grep -h ^row "$GAMES"/*.save)" "$(grep -h ^row "$GAMES"/*.replay)"
    done
}

test_a_review_shows_what_could_have_been_proved() {
    play 'turn d1;review' play "$SAMPLES/seek.board"
    expect_count 1 '^3BV solved 1, 3BV/s ' out
    expect_count 1 '^  .*Because of .* so d1 hides an operator' out
    play review play "$SAMPLES/sheep.replay"
    expect_count 1 '^refused: ' out
}

test_the_first_day_of_all_is_not_today() {
    play 'daily seek 1970-01-01'
    expect_text out 'Hide and Seek: Daily 1970-01-01'
}

test_next_follows_a_won_level_and_no_other() {
    "$PEEKABAA" deal sheep --level 2 --seed 1 | sed -n 's/^solution //p' | xargs -n 1 echo take >moves
    play "next;$(cat moves);next" sheep --level 2 --seed 1
    expect_count 1 '^refused: ' out
    expect_text out 'Sheep: Level 3'
}

run_tests "$@"
