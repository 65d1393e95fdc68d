#!/bin/sh
# Plain mode for a listener: brief replies, and what `look` can be asked.
. tests/cli/helpers.sh

# Reads the expected replies, without the opening and the lines that give the state.
expect_replies() {
    cat >expected
    sed '1,/^state: /d; /^state: /d' out >replies
    expect_same expected replies
}

make_board() {
    lines 'peekabaa 1' 'game seek' 'size 5x3' 'row ....*' 'row .....' 'row ...*.' >board
}

# Sob 2 shows under sheep 4 and grin 5. Grin 5 lies exactly on 3. Card 1 shows only an edge.
make_pile() {
    lines 'peekabaa 1' 'game sheep' 'card 0 1 1' 'card 2 2 2' 'card 4 0 2' 'card 0 0 0' \
        'card 4 0 1' 'card 8 0 0' 'card 12 0 0' 'card 16 0 1' 'card 20 0 2' >pile
}

test_brief_replies_in_seek_say_only_what_changed() {
    make_board
    play 'turn a1;flag e2;flag e2;turn e2;undo;odds;turn e1' play board --brief
    sed -i.old '/^Time /d; /^3BV /d; /You woke/d' out
    expect_replies <<'END'
Turned 11 tiles.
a1 to c1 blank, d1 1
a2 to b2 blank, c2 1, d2 2
a3 to b3 blank, c3 1
Flagged e2. Enough flags now at d1.
Left to flag: 1.
Unflagged e2.
Left to flag: 2.
e2 is 2. Hidden: e1, d3, e3.
Undone. e2 hidden
This game is assisted, so it sets no record.
Safe: e3
Operators: d3
e1 fatal operator
Type new for another game, share to tell a friend, or review.
END
}

test_look_tells_of_a_tile_a_row_and_a_column() {
    make_board
    play 'turn a1;flag d3' play board
    play 'look D2;look row 3;look column E;look numbers;look row 4;look column f;look f1;look 1'
    expect_replies <<'END'
d2 is 2, and lacks 1. Hidden: e1, e2, e3. Flagged: d3. Turned: c1 blank, d1 1, c2 1, c3 1.
a3 to b3 blank, c3 1, d3 flagged, e3 hidden
e1 to e3 hidden
d1 is 1. Hidden: e1, e2.
d2 is 2, and lacks 1. Hidden: e1, e2, e3. Flagged: d3.
refused: There is no such row.
refused: There is no such column.
refused: Look takes a tile of the board, row N, column X or numbers.
refused: Look takes a tile of the board, row N, column X or numbers.
END
}

test_brief_replies_in_sheep_say_what_happened_first() {
    make_pile
    play 'take 4;take 6;take 7;take 5;aside;undo;undo' play pile --brief
    expect_text out 'Free: sheep 4, 6, 7; grin 5, 8; sob 9'
    expect_replies <<'END'
Took 4, sheep. Shows 1 grin.
Slot 1/7: sheep
Matching: sheep 6, 7
Took 6, sheep.
Slot 2/7: sheep sheep
Matching: sheep 7
Took 7, sheep: three cleared.
Slot empty, 6 cards left.
Free: grin 5, 8; sob 9
Took 5, grin. Frees 3 sob.
Slot 1/7: grin
Matching: grin 8
Set aside: 5 grin
Slot empty, 6 cards left.
Free: grin 5, 8; sob 3, 9
This game is assisted, so it sets no record.
Undone. Slot 1/7: grin
Free: grin 8; sob 3, 9
Undone. Put back: 5 grin
Slot empty, 6 cards left.
Free: grin 5, 8; sob 9
END
}

test_look_tells_of_a_card_a_kind_and_the_slot() {
    make_pile
    play 'look 4;look 5;look 2;look SOB;look slot;look free;look covered;look left;look 1;look 99' \
        play pile
    expect_replies <<'END'
4 sheep is free. Lies on 2 sob, one unknown card.
5 grin is free, on a stack of 1 more. Lies on 2 sob.
2 sob is 2 deep. Held down by 5 grin, 4 sheep. Lies on one unknown card.
sob: 3 left, and 0 in the slot.
9 sob is free.
2 sob is 2 deep. Held down by 5 grin, 4 sheep.
Slot 0/7:
Props: set aside 1, shuffle 1, revive 1
Free: sheep 4, 6, 7; grin 5, 8; sob 9
Stacks: 5 grin on 1 more
Covered: sob 2
9 cards left
Left of each kind: sheep 3, grin 3, sob 3
refused: No card with that number shows its face.
refused: No card with that number shows its face.
END
}

# twin CARD CARD CARD: two of them lie wholly out of sight, and one shows an edge.
twin() {
    lines 'peekabaa 1' 'game sheep' "card $1" "card $2" "card $3" 'card 0 0 0' 'card 3 0 0' \
        'card 9 0 0' 'card 15 0 1' >pile
    questions='look;look free;look covered;look left;look slot;look grin;look sob;look sheep'
    for card in 1 2 3 4 5 6 7 8; do
        questions="$questions;look $card"
    done
    for mode in --plain --brief; do
        play "$questions;take 7;undo;take 1;take 2;take 3" play pile $mode
        [ ! -e "first$mode" ] || expect_same "first$mode" out
        cp out "first$mode"
        rm -r state
    done
}

test_cards_out_of_sight_leave_no_trace() {
    twin '1 0 1' '2 0 2' '9 1 1'
    expect_text out 'Face hidden: (9,1)'
    expect_no_text out '(1,0)'
    twin '9 1 2' '2 0 1' '2 0 1'
    twin '1 0 1' '9 1 1' '1 0 2'
}

test_a_brief_take_at_level_5_averages_30_words_or_fewer() {
    for seed in 1 2 3 4 5; do
        "$PEEKABAA" deal sheep --level 5 --seed $seed >pile
        play "$("$PEEKABAA" solve pile | sed -n '2s/[0-9][0-9]* */take &;/gp')" play pile --brief
        expect_state won
        sed '1,/^state: /d' out >>replies
    done
    [ "$(wc -w <replies)" -le $((30 * $(grep -c '^state: ' replies))) ]
}

test_brief_is_named_in_the_opening_and_can_be_chosen_for_good() {
    make_board
    play 'help;brief loud;brief' play board
    expect_count 2 '--brief' out
    expect_count 1 '^refused: ' out
    play 'flag a1;brief off;flag a1'
    expect_count 1 '^Flagged a1' out
    expect_count 1 '^    a b c d e$' out
}

test_a_listener_can_ask_in_chinese() {
    make_pile
    play 'look 大哭;look sob;look 😭;take 4' play pile --brief --lang zh
    expect_count 3 '^大哭：还剩 3 张' out
    expect_text out '拿了 4 绵羊。'
}

test_a_replay_can_be_brief_too() {
    play '' replay "$SAMPLES/sheep.replay" --brief
    expect_count 15 '^Took ' out
    expect_state won
}

run_tests "$@"
