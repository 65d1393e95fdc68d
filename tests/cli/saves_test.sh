#!/bin/sh
# Resuming, and results, whatever became of the run before.
. tests/cli/helpers.sh

# An undealt beginner's game that can set a record, and in the file moves the way to win it.
prepare_fresh_game() {
    sed -e 's/^origin .*/origin fresh/' -e '/^flag/d' "$SAMPLES/undealt.save" >fresh
    "$PEEKABAA" deal seek --preset beginner --seed 7 --start e5 >board
    { lines 'turn e5' && on_operators flag board; } >moves
}

test_a_game_comes_back_with_its_undo_history_after_any_signal() {
    for signal in KILL HUP TERM; do
        go_live play "$SAMPLES/sheep.board"
        tell 'take 2' aside 'take 4' shuffle undo
        kill_live "$signal"
        cp live.out out
        last_position >before
        play ''
        expect_equal "$(last_position)" "$(cat before)"
        play 'redo;undo;undo;undo;undo;undo'
        expect_count 1 '^refused: There is nothing to undo' out
        expect_count 1 '^refused' out
    done
}

test_each_game_keeps_its_own_and_the_last_played_comes_back() {
    play 'flag c3;sheep;seek --seed 1;flag b2;sheep --level 2' seek
    play ''
    expect_text out 'Sheep: Level 2'
    expect_files 2 'seek*.save'
    expect_files 1 'sheep*.save'
}

test_every_sample_save_resumes_where_its_replay_ends() {
    for sample in "$SAMPLES"/*.save; do
        play '' replay "$sample"
        last_position >expected
        rm -rf state
        put_save "$sample"
        play ''
        expect_empty err
        expect_equal "$(last_position)" "$(cat expected)"
    done
}

test_a_torn_last_line_is_dropped_and_not_added_to() {
    { cat "$SAMPLES/seek.save" && printf 'flag j1'; } >torn
    put_save torn
    play 'flag j10'
    play ''
    expect_empty err
    expect_text out 'Flags: 3.'
    expect_count 1 '^flag j' "$GAMES/seek-kept.save"
}

# Whatever was answered is on disk, and the game can be won and is counted once.
check_aftermath() {
    answered=$(($(grep -c '^state: ' killed || true) - 1))
    saved=$(cat "$GAMES"/*.save "$GAMES"/*.replay 2>/dev/null | grep -cE '^(turn|flag) ' || true)
    [ "$saved" -ge "$answered" ] || fail "$1: $answered moves were answered, but $saved saved"
    if [ -e "$GAMES/seek-kept.save" ]; then
        play "$(tail -n "+$((saved + 1))" moves)"
        expect_empty err
        expect_no_text out refused
        expect_state won
    fi
    expect_scores Beginner '1 1 0/0'
    expect_count 10 '^flag' state/peekabaa/records/seek-beginner.replay
}

test_a_kill_at_each_call_that_changes_a_file_loses_nothing() {
    strace -o /dev/null true || skip 'strace does not work here'
    prepare_fresh_game
    # LeakSanitizer cannot run under a tracer.
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0"
    for call in write fsync /^mkdir /^rename /^unlink; do
        nth=1
        until
            rm -rf state && put_save fresh
            strace -o /dev/null -e "inject=$call:signal=KILL:when=$nth" "$PEEKABAA" <moves >killed
        do
            check_aftermath "$call $nth"
            nth=$((nth + 1))
        done
        [ "$nth" -gt 1 ] || fail "$call was never called"
    done
}

test_a_kill_in_full_flight_loses_nothing() {
    prepare_fresh_game
    for count in 1 2 5 10 11; do
        rm -rf state && put_save fresh
        go_live
        head -n "$count" moves >&3
        kill_live KILL
        cp live.out killed
        check_aftermath "$count moves"
    done
}

test_records_come_only_from_fresh_unassisted_games() {
    prepare_fresh_game
    play "$(cat moves)" seek --preset beginner --seed 7
    play "$(sed 1d moves)" play board
    put_save fresh
    play "hint;$(cat moves)"
    expect_text out 'Assisted, so no record.'
    expect_scores Beginner '0 0 3/3'
    [ ! -e state/peekabaa/records ]

    rm -r state
    put_save fresh
    play "$(cat moves);retry;$(sed 1d moves)"
    expect_count 1 '^A new best time' out
    expect_scores Beginner '1 1 1/1'
}

test_every_finished_game_has_its_line() {
    prepare_fresh_game
    put_save fresh
    play "$(cat moves);retry;$(on_operators turn board | head -n 1)"
    "$PEEKABAA" deal sheep --level 1 --seed 2 | sed -n 's/^solution //p' | xargs -n 1 echo take >moves
    play "$(cat moves)" sheep --level 1 --seed 2
    play '' scores --csv
    expect_count 4 '' out
    expect_count 1 '^[0-9-]{10}T[0-9:]{8}Z,seek,beginner,7,won,[0-9.]+,clean,([0-9]+),\1,,$' out
    expect_count 1 ',seek,beginner,7,lost,[0-9.]+,retry,[0-9]+,1,,$' out
    expect_count 1 ',sheep,1,2,won,[0-9.]+,seed,,,12,12$' out
}

test_a_save_is_synced_when_it_lies_idle_and_never_before_a_reply() {
    strace -o /dev/null true || skip 'strace does not work here'
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0"
    { lines 'flag a1' 'flag a2' && eventually grep -qs '^fsync.*\.save' calls && lines look; } |
        strace -y -o calls -e trace=fsync,write,writev "$PEEKABAA" seek >out
    expect_count 4 '^state: ' out
    # The stdio of glibc prints with write(), and that of musl with writev().
    expect_equal "$(sed '/^fsync/q' calls | grep -Ec '^writev?\(1<.*"state: ')" 3
}

test_a_folder_is_synced_after_a_setting_or_a_first_result_is_put_in_it() {
    strace -o /dev/null true || skip 'strace does not work here'
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0"
    lines brief 'turn d2' |
        strace -y -o calls -e 'trace=fsync,/^rename' "$PEEKABAA" play "$SAMPLES/seek.board" >out
    grep -A 1 '^rename.*/config"' calls >after_setting
    expect_count 1 '^fsync.*/config/peekabaa>' after_setting
    grep -A 1 '^fsync.*/history>' calls >after_result
    expect_count 1 '^fsync.*/state/peekabaa>' after_result
}

test_two_copies_lose_neither_game_nor_result() {
    go_live play "$SAMPLES/seek.board"
    tell 'flag d1'
    play 'flag d3' play "$SAMPLES/seek.board"
    play 'turn d2' play "$SAMPLES/seek.board"
    tell 'turn d3'
    end_live
    expect_scores Other '0 0 1/2'
    expect_files 2 '*.replay'
    expect_count 1 '^flag d3' "$GAMES"/*.save
}

test_a_game_that_is_open_elsewhere_is_copied_and_the_copy_counts_in_full() {
    prepare_fresh_game
    put_save fresh
    go_live
    tell 'turn e5'
    play "$(sed 1d moves)"
    expect_text err 'open elsewhere'
    expect_state won
    expect_count 0 '^flag' "$GAMES/seek-kept.save"
    end_live
    expect_scores Beginner '1 1 0/0'
}

test_a_deal_counts_once_however_many_windows_win_it() {
    "$PEEKABAA" deal seek --daily >board
    go_live seek --daily
    play "$(on_operators flag board)" seek --daily
    expect_text out 'A new best time'
    on_operators flag board >&3
    end_live
    expect_text live.out 'state: won'
    expect_no_text live.out 'A new best time'
    expect_scores Daily '1 1 0/0'
}

test_a_move_in_a_second_window_costs_no_star() {
    go_live sheep --level 11
    sed -n 's/^solution //p' "$GAMES"/*.save | xargs -n 1 echo take >moves
    play "$(head -n 1 moves);hint"
    cat moves >&3
    end_live
    expect_text live.out 'Three stars!'
}

test_saves_from_the_future_push_out_no_game_in_a_copied_folder() {
    play 'flag a1;seek --preset expert;flag b2;sheep' seek
    mv state original
    cp -R original state
    touch -t 203001010000 "$(grep -l 10x10 "$GAMES"/*.save)"
    for copy in $(seq 30); do
        cp "$SAMPLES/seek.save" "$GAMES/seek-$copy.save"
        touch -t 203001010000 "$GAMES/seek-$copy.save"
    done
    play 'sheep --level 2'
    grep -q 30x16 "$GAMES"/*.save || fail 'the game in progress was pruned'
}

test_many_copies_at_once_lose_no_result() {
    for copy in 1 2 3 4 5 6; do
        lines 'turn d2' retry 'turn d1' retry 'turn d2' |
            "$PEEKABAA" play "$SAMPLES/seek.board" >/dev/null 2>"err$copy" &
    done
    wait
    cat err? >err
    expect_empty err
    expect_scores Other '0 0 12/18'
    expect_files 18 '*.replay'
}

test_closed_streams_do_not_end_up_in_the_save() {
    play 'flag a1' seek
    "$PEEKABAA" <&- >&- || true
    play ''
    expect_empty err
    expect_text out 'Flags: 1.'
}

# level_moves LEVEL: a win of seed 1, as commands.
level_moves() {
    "$PEEKABAA" deal sheep --level "$1" --seed 1 | sed -n 's/^solution //p' | xargs printf 'take %s;'
}

test_stars_go_by_the_help_taken_and_are_never_lost() {
    moves=$(level_moves 11)
    first=${moves%%;*}
    play "hint;$moves" sheep --level 11 --seed 1
    expect_text out 'Two stars.'
    play "$first;aside;$moves" sheep --level 11 --seed 1
    expect_text out 'Two stars.'
    play "$first;undo;${moves}stars" sheep --level 11 --seed 1
    expect_text out 'One star.'
    expect_text out 'Sheep: Level 11: 2 of 3 stars.'
    play "${moves}stars;next" sheep --level 11 --seed 1
    expect_text out 'Sheep: Level 11: 3 of 3 stars.'
    expect_text out 'Level 12 Hill'
}

test_a_hint_costs_its_star_after_a_restart_too() {
    moves=$(level_moves 11)
    play "hint;${moves%%;*}" sheep --level 11 --seed 1
    play "$moves"
    expect_text out 'Two stars.'
}

test_records_say_why_there_is_a_star_and_no_win() {
    mkdir -p "$XDG_STATE_HOME/peekabaa"
    printf 'sheep-2 id 1\ncleared sheep-2 1\n' >"$XDG_STATE_HOME/peekabaa/history"
    play records
    expect_text out 'Won after undoing a loss.'
}

test_old_records_become_the_stars_that_they_prove() {
    mkdir -p state/peekabaa
    printf '%s\n' 'baseline sheep-1 played 1 won 1 cleared 1' 'baseline sheep-2 cleared 1' \
        'sheep-3 id 1 origin 1 won 1' 'sheep-4 id 2 won 1 assisted 1' >state/peekabaa/history
    play stars
    expect_equal "$(sed -n 's/^Sheep: Level .: \(.\) of 3.*/\1/p' out | xargs)" '3 1 3 1 0'
}

test_a_hideout_won_after_an_undone_loss_earns_a_star_and_its_file_does_not() {
    "$PEEKABAA" deal seek --hideout 2 >board
    expect_equal "$(head -n 1 board)" 'peekabaa 2'
    expect_equal "$("$PEEKABAA" solve board)" 'no guess'
    flags=$(on_operators flag board)
    play "$flags;journey" play board
    expect_text out "Journey * 0/$((3 * $(count_in_journey name)))"
    play "$(on_operators turn board | head -n 1);undo;$flags;share;next" seek --hideout 2
    expect_text out 'One star.'
    expect_text out 'is new in your album'
    expect_text out 'peekabaa seek --hideout 2'
    expect_text out '4 Three Troughs'
    play album
    expect_text out 'Dumpling:'
    play "odds;$flags" seek --hideout 2
    expect_text out 'Two stars.'
}

test_all_the_puzzles_can_be_begun_and_outlast_any_number_of_deals() {
    for stop in $(seq 48); do
        lines "journey $stop" hint
    done >commands
    for seed in $(seq 35); do
        lines "seek --seed $seed" 'turn e5'
    done >>commands
    expect_status 0 "$PEEKABAA" learn <commands
    grep -lE '^(hideout|pen) ' "$GAMES"/*.save >puzzles
    expect_count 48 '' puzzles
    grep -L -E '^(hideout|pen) ' "$GAMES"/*.save >others
    expect_count 31 '' others
}

test_every_way_to_a_puzzle_takes_it_up_and_retry_starts_it_over() {
    play 'flag d1;sheep --pen 1;take 9' seek --hideout 2
    play '' seek --hideout 2
    expect_text out 'Flags: 1.'
    play 'seek --hideout 2' learn
    expect_text out 'Flags: 1.'
    "$PEEKABAA" deal seek --hideout 1 >board
    play "$(on_operators flag board | tr '\n' ';')next;new" seek --hideout 1
    expect_text out '11 cards left'
    expect_equal "$(last_position | grep -o 'Flags: .*')" 'Flags: 1.'
    play 'retry;seek --seed 1;turn e5' seek --hideout 2
    play '' seek --hideout 2
    expect_text out 'Flags: 0.'
    play '' seek --hideout 1
    expect_state playing
}

test_a_lost_puzzle_waits_with_its_undo() {
    play 'flag c2;turn a2;seek --seed 1;turn e5' seek --hideout 1
    play 'undo' seek --hideout 1
    expect_count 1 '^state: lost' out
    expect_state playing
    expect_equal "$(last_position | grep -o 'Flags: .*')" 'Flags: 1.'
}

run_tests "$@"
