#!/bin/sh
# Plain mode, and `replay` without a terminal.
. tests/cli/helpers.sh

test_the_opening_and_every_reply_end_with_the_state() {
    play 'turn a1;;help;hint;odds;look;scores;bogus;flag d2;undo;turn d1;undo;turn d2;quit;undo' \
        play "$SAMPLES/seek.board"
    expect_equal "$(sed -n 's/^state: //p' out | uniq -c | tr -s ' \n' ' ')" \
        ' 11 playing 1 lost 1 playing 2 won '
    expect_state won
    expect_empty err
}

test_the_board_and_its_odds_line_up_under_their_labels() {
    play 'flag d1;odds' play "$SAMPLES/seek.board"
    tail -n 11 out >shown
    cat >expected <<'END'
    a b c d
  1 . . 1 F
  2 . . 2 #
  3 . . 1 #
state: playing
       a    b    c    d
  1    .    .    1 100%
  2    .    .    2   0%
  3    .    .    1 100%
This game is assisted, so it sets no record.
state: playing
END
    expect_same expected shown
}

test_each_reply_is_flushed_before_the_next_command() {
    go_live play "$SAMPLES/sheep.board"
    tell 'take 2'
    expect_text live.out 'Slot 1/7: sheep'
    end_live
}

# expect_refusals BOARD COMMAND...
expect_refusals() {
    board=$1
    shift
    play '' play "$board"
    last_position >before
    play "$(lines "$@" look)" play "$board"
    expect_count $# '^refused: .' out
    expect_equal "$(last_position)" "$(cat before)"
    expect_equal "$(cat "$GAMES"/*.save | grep -c 'ms$')" 0
}

test_a_refused_command_changes_nothing() {
    expect_refusals "$SAMPLES/seek.board" turn 'turn e1' 'turn d1 d2' 'turn a1' 'turn c1' 'flag a1' \
        'take 1' aside shuffle revive undo redo 'hint me' 'name Ann' 'seek --size 2x2' \
        'seek --help' 'sheep --level 0' "turn d2$(printf '%5000s' x)"
    expect_refusals "$SAMPLES/sheep.board" take 'take 0' 'take 1' 'take 7' 'take 4294967298' \
        'turn a1' aside revive odds
}

test_nothing_but_undo_follows_the_end() {
    play 'turn d1;turn d2;flag d2;hint;odds;undo' play "$SAMPLES/seek.board"
    expect_count 4 '^refused: The game is over' out
    expect_state playing
}

test_commands_are_taken_however_they_are_typed() {
    play "$(printf '\357\273\277 FLAG\tD1 \r;trun d3;Flag d3')" play "$SAMPLES/seek.board"
    expect_count 1 '^refused: .*Did you mean turn' out
    expect_state won
    play "$(printf 'SEEK\t--Preset  expert')"
    expect_text out 'Expert 30x16'
}

test_a_nickname_is_never_cut_short_at_a_comment() {
    play "$(printf 'name Ann#2;name Ann\r')" host arcade --player ann
    expect_count 1 '^refused: ' out
    expect_count 1 '^Welcome, Ann!' out
}

test_boards_that_look_alike_give_the_same_output() {
    for end in '.*.... ......' '.*..** ...***'; do
        lines 'peekabaa 1' 'game seek' 'size 8x2' 'operators 1-6' 'start a1' \
            "row ..${end% *}" "row ..${end#* }" >board
        play 'hint;hint;odds;flag h1;flag g1;undo;look;help' play board
        [ ! -e first ] || expect_same first out
        cp out first
    done
    expect_no_text out refused
}

test_a_hint_comes_in_two_steps() {
    play 'hint;hint' play "$SAMPLES/seek.board"
    expect_count 1 '^A safe tile can be proved' out
    expect_count 1 'so d2 is safe' out
}

test_sheep_has_its_props_and_hints() {
    lines 'peekabaa 1' 'game sheep' >pile
    for kind in 0 1 2 3 4 5 6 7 8 9; do
        lines "card $((kind * 4)) 0 $kind" >>pile
    done
    play 'hint;take 1;aside;aside;shuffle;take 2;take 3;take 4;take 5;take 6;take 7;take 8;revive' \
        play pile
    expect_text out 'No line wins'
    expect_count 1 '^refused: That prop is used up' out
    expect_count 1 '^state: lost' out
    expect_text out 'Type hint to hear which move lost it'
    expect_text out 'Props: set aside 0, shuffle 0, revive 0'
    expect_state playing
    play hint play "$SAMPLES/sheep.board"
    expect_text out 'A winning line begins with take'
}

test_the_result_gives_the_command_that_deals_it_again() {
    go_live seek --size 12x9 --operators 20-25
    tell 'turn b2'
    tell "$(on_operators turn "$GAMES"/*.save | head -n 1)"
    end_live
    sed -n 's/^The same deal: peekabaa //p' live.out | xargs "$PEEKABAA" deal >again
    expect_equal "$(grep ^row again)" "$(grep ^row "$GAMES"/*.replay)"
}

test_a_first_turn_that_cannot_be_dealt_is_refused_and_another_works() {
    play 'turn b2;turn a1' seek --size 3x3 --operators 1 --seed 1
    expect_count 1 '^refused: .*--classic' out
    expect_text "$(find "$GAMES" -name '*.save' -o -name '*.replay')" 'first a1'
}

test_play_goes_on_after_the_moves_and_leaves_the_file_alone() {
    cp "$SAMPLES/seek.save" game
    play redo play game
    expect_no_text out refused
    expect_same game "$SAMPLES/seek.save"
}

test_replay_shows_every_move_and_counts_nothing() {
    play '' replay "$SAMPLES/sheep.replay"
    expect_count 15 '^0:0[01]\.[0-9] take [0-9]+$' out
    expect_state won
    play '' replay "$SAMPLES/seek.replay"
    expect_text out '0:01.8 flag f9'
    [ ! -e state ]
}

test_a_card_that_shows_only_an_edge_gives_its_place_alone() {
    printf '%s\n' 'peekabaa 1' 'game sheep' 'card 1 0 3' 'card 0 0 2' 'card 1 0 0' >pile
    play '' play pile
    expect_equal "$(grep -E '^(Face hidden|Covered|Free):' out | tr '\n' ';')" \
        'Face hidden: (0,0);Free: 3 sheep (1,0);'
}

test_a_long_share_fits_80_columns_and_deals_the_same_board_even_quoted() {
    set -- seek --size 24x12 --operators 45-60 --start e5 --logic easy --seed 123456789012
    fatal=$("$PEEKABAA" deal "$@" | awk '$1 == "row" && !found { found = index($2, "*"); y++ }
        END { printf "%c%d", 96 + found, y }')
    printf 'turn %s\nshare\n' "$fatal" | "$PEEKABAA" "$@" | tail -n 3 | head -n 2 >share
    expect_equal "$(awk 'length > 79' share)" ''
    { sed 's/^/> /' share && echo "turn $fatal"; } | "$PEEKABAA" sheep >out
    expect_text out "The same deal: peekabaa $*"
}

test_a_finished_daily_can_be_shared_from_another_game() {
    printf '%s\n' 'share seek' | "$PEEKABAA" sheep >out
    expect_text out 'refused: Type share and'
    printf 'turn %s\n' a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 >moves
    for row in 1 2 3 4 5 6 7 8 9 10; do sed "s/1/$row/" moves; done | "$PEEKABAA" seek --daily >out
    printf '%s\n' 'share seek' | "$PEEKABAA" sheep >out
    expect_text out 'peekabaa seek --daily --seed'
}

test_a_pencilled_tile_shows_and_is_kept() {
    printf '%s\n' 'pencil a1' 'pencil e5' | "$PEEKABAA" seek --seed 1 --start e5 --preset expert >out
    expect_text out 'a1 is pencilled.'
    expect_text out 'refused: That tile is already turned.'
    "$PEEKABAA" </dev/null >out
    expect_text out '  1  ?'
}

test_a_gap_is_no_tile_to_the_odds() {
    lines 'peekabaa 2' 'game seek' 'size 5x3' 'operators 1-2' 'start a1' \
        'row ..---' 'row ..---' 'row *.--.' >board
    play odds play board
    expect_count 1 '^ *3 +50% +50% +25%$' out
}

test_what_an_input_method_types_means_the_same() {
    play 'turn e5;flag a1;look row 2;?;sheep --level 2 --seed 1;take 30' seek --seed 1
    mv out usual
    expect_no_text usual refused
    rm -r state
    play 'turn ｅ５;ｆｌａｇ　Ａ１　;look　row ２;？;sheep －－level ２ －－seed １;take ３０' seek --seed 1
    expect_same usual out
}

run_tests "$@"
