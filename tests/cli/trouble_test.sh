#!/bin/sh
# Full disks, closed doors and damaged files: one warning, and play goes on.
. tests/cli/helpers.sh

# win_by COMMAND...: two games under that command, which the player is warned about just once.
win_by() {
    lines 'flag d1' 'flag d3' retry 'turn d2' | "$@" "$PEEKABAA" play "$SAMPLES/seek.board" 2>&1 |
        cat >out
    expect_count 1 '^Warning' out
    expect_count 2 '^state: won' out
}

# limited BLOCKS COMMAND...: no file may grow beyond that many blocks of 512 bytes.
limited() {
    (ulimit -f "$1" && shift && GCOV_PREFIX=$PWD exec "$@")
}

# Root gives up the right to pass over permissions.
unprivileged() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --inh-caps=-all --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

need_permissions() {
    : >locked
    chmod 0 locked
    unprivileged test ! -r locked || skip 'permissions do not bind here'
}

test_a_full_disk_harms_nothing_that_is_on_it() {
    put_save "$SAMPLES/seek.save"
    cp "$SAMPLES/results" "$RESULTS"
    lines 'flag j1' | limited 0 "$PEEKABAA" 2>&1 | cat >out
    expect_text out 'Flags: 3.'
    win_by limited 0
    expect_text out 'no space left'
    expect_same "$GAMES/seek-kept.save" "$SAMPLES/seek.save"
    expect_same "$RESULTS" "$SAMPLES/results"
}

test_a_disk_that_fills_in_mid_game_keeps_the_moves_before() {
    yes 'flag d2' | head -n 200 | limited 1 "$PEEKABAA" play "$SAMPLES/seek.board" 2>&1 | cat >out
    expect_count 1 '^Warning' out
    expect_count 201 '^state: playing' out
    play 'undo;undo;undo'
    expect_empty err
    expect_no_text out refused
}

test_saving_mends_itself_once_it_can() {
    : >state
    go_live play "$SAMPLES/seek.board"
    tell 'flag d1'
    rm state
    tell 'flag d2'
    kill_live KILL
    expect_count 1 '^Warning' live.err
    play ''
    expect_text out 'Flags: 2.'
}

# Puts the state on a small disk, which lasts as long as the process that has mounted it.
mount_small_disk() {
    unshare -rm true 2>/dev/null || skip 'no disk can be mounted here'
    mkdir disk
    unshare -rm sh -c 'mount -t tmpfs -o size=256k none disk && : >mounted && exec sleep 600' &
    at_exit "kill $!"
    eventually test -e mounted
    ln -s "/proc/$!/root$PWD/disk" state
}

fill_disk() {
    cat /dev/zero >state/filler 2>/dev/null || true
}

# The moves that win Sheep's first level from this seed.
win_level() {
    lines "sheep --level 1 --seed $1"
    "$PEEKABAA" deal sheep --level 1 --seed "$1" | sed -n 's/^solution //p' | xargs -n 1 echo take
}

tell_all() {
    while read -r command; do
        tell "$command"
    done <"$1"
}

test_a_win_on_a_full_disk_is_stored_once_there_is_room() {
    mount_small_disk
    for seed in 1 2 3; do
        win_level $seed >moves$seed
    done
    go_live
    tell_all moves1
    fill_disk
    tell_all moves2
    tell new
    rm state/filler
    eventually grep -q 'sheep-1 id .* seed 2 ' "$HISTORY"
    tell_all moves3
    end_live
    expect_count 1 '^Warning' live.err
    expect_scores 'Level 1' '0 0 3/3'
    expect_files 3 '*.replay'
}

test_a_win_that_found_no_room_is_counted_at_the_next_start() {
    mount_small_disk
    win_level 1 >moves
    play "$(sed '$d' moves)"
    fill_disk
    play "$(tail -n 1 moves);new"
    expect_text err 'no space left'
    rm state/filler
    expect_scores 'Level 1' '0 0 1/1'
    play '' sheep
    expect_text out 'Level 2'
    expect_text "$HISTORY" 'sheep-1 id '
}

test_a_game_begun_on_a_full_disk_is_saved_on_quitting() {
    mount_small_disk
    fill_disk
    go_live seek --preset expert
    tell 'flag a1'
    rm state/filler
    tell quit
    end_live
    play ''
    expect_text out 'Flags: 1.'
}

test_a_missing_home_is_not_made() {
    unset XDG_STATE_HOME XDG_CONFIG_HOME
    HOME=$PWD/absent
    win_by env
    expect_text out 'no home folder'
    [ ! -e absent ]
    unset HOME
    win_by env
}

test_a_home_that_is_read_only_or_shut() {
    need_permissions
    unset XDG_STATE_HOME XDG_CONFIG_HOME
    HOME=$PWD/home
    for mode in 500 000; do
        mkdir -p home
        chmod "$mode" home
        win_by unprivileged
        expect_text out read-only
    done
}

test_a_read_only_save_is_still_resumed() {
    need_permissions
    put_save "$SAMPLES/seek.save"
    chmod -R a-w state
    expect_status 0 unprivileged "$PEEKABAA" </dev/null
    expect_text out 'Flags: 2.'
    expect_count 1 '' err
}

test_an_unreadable_save_is_left_as_it_is() {
    need_permissions
    put_save "$SAMPLES/sheep.save"
    chmod 0 "$GAMES/sheep-kept.save"
    expect_status 0 unprivileged "$PEEKABAA" </dev/null
    expect_text err 'a save cannot be read'
    chmod 600 "$GAMES/sheep-kept.save"
    expect_same "$GAMES/sheep-kept.save" "$SAMPLES/sheep.save"
}

test_a_damaged_save_is_set_aside_and_never_overwritten() {
    head -n 12 "$SAMPLES/seek.save" >short
    sed 's/^turn a4/turn a0/' "$SAMPLES/seek.save" >spoilt
    put_save short
    play 'flag a1'
    expect_text err 'damaged at line 12 was set aside as seek-kept.save.damaged'
    rm "$GAMES"/*.save
    put_save spoilt
    play ''
    expect_text err 'damaged at line 23'
    expect_state playing
    expect_same short "$GAMES/seek-kept.save.damaged"
    expect_same spoilt "$GAMES/seek-kept.save.2.damaged"
}

test_damaged_old_results_are_left_alone_and_their_good_counts_go_on() {
    mkdir -p "$GAMES"
    sed 's/^seek-expert/& won many/' "$SAMPLES/results" | tee spoilt >"$RESULTS"
    play 'turn d2' play "$SAMPLES/seek.board"
    expect_text err 'the results are damaged at line 5'
    expect_same spoilt "$RESULTS"
    expect_scores Beginner '1 1 0/0'
    expect_scores Other '0 0 1/1'
}

test_a_history_in_utf16_is_named_and_its_games_are_counted_once_it_is_mended() {
    play 'turn d2' play "$SAMPLES/seek.board"
    cp "$HISTORY" good
    iconv -t UTF-16 good | tee spoilt >"$HISTORY"
    play 'turn d2' play "$SAMPLES/seek.board"
    expect_text err 'the text is UTF-16; save it as UTF-8'
    expect_same spoilt "$HISTORY"
    cp good "$HISTORY"
    expect_scores Other '0 0 2/2'
}

run_tests "$@"
