#!/bin/sh
# Files as people and other systems write them, and as they should not.
. tests/cli/helpers.sh

crlf() { awk '{ printf "%s\r\n", $0 }'; }
cr() { tr '\n' '\r'; }
bom() { printf '\357\273\277' && cat; }
capitals() { tr '[:lower:]' '[:upper:]'; }
tabs() { tr ' ' '\t'; }
padded() { sed 's/.*/  &  /'; }
spaced() { sed G; }
commented() { echo '# 羊' && sed 's/$/ # so/'; }
unended() { printf '%s' "$(cat)"; }
times_sign() { sed 's/\([0-9]\)x/\1×/g'; }
utf16() { printf '\377\376' && sed 's/./&~/g' | tr '~' '\000'; }

# reads_alike SAMPLE PLACE ARGUMENT...: each way of writing it, put in PLACE, gives one output.
reads_alike() {
    sample=$SAMPLES/$1
    place=$2
    shift 2
    for variant in cat crlf cr bom capitals tabs padded spaced commented unended times_sign; do
        "$variant" <"$sample" >"$place"
        play '' "$@"
        expect_empty err
        cp out "$variant"
        expect_same cat "$variant"
    done
}

test_game_files_read_alike() {
    reads_alike seek.board file solve file
    reads_alike seek.save file replay file
    reads_alike sheep.save file replay file
}

test_positions_read_alike() {
    reads_alike position.mine file solve file
}

test_settings_read_alike() {
    mkdir -p config/peekabaa
    reads_alike config config/peekabaa/config play "$SAMPLES/sheep.board"
    expect_text out ' apple '
}

test_utf16_is_named() {
    mkdir -p config/peekabaa
    utf16 <"$SAMPLES/seek.board" >board
    utf16 <"$SAMPLES/position.mine" >position
    utf16 <"$SAMPLES/config" >config/peekabaa/config
    expect_error UTF-16 play board
    expect_error UTF-16 solve position
    play "$(printf '\377\376u')"
    expect_text err UTF-16
    expect_count 1 '^refused: .*UTF-16' out
}

test_a_bad_file_gets_its_line_and_changes_nothing() {
    play 'flag a1' seek
    cksum "$GAMES"/* >before
    { cat "$SAMPLES/sheep.board" && lines 'take 2' 'take 3'; } >pile
    for command in play replay solve; do
        expect_error 'peekabaa: pile: line 11: take 3: That card is covered.' "$command" pile
    done
    cksum "$GAMES"/* >after
    expect_same before after
}

test_control_characters_never_reach_the_output() {
    nasty=$(printf '\033]0;x\007\302\233\233\010\177\342\200\256')
    mkdir -p config/peekabaa "$GAMES"
    lines "$nasty" "$nasty = on" "deck = $nasty" >config/peekabaa/config
    lines "$nasty" >"$RESULTS"
    lines "$nasty" >"$GAMES/seek-$nasty.save"
    {
        lines "$nasty" "turn $nasty" "seek $nasty" "seek --start $nasty" |
            PEEKABAA_THEME=$nasty "$PEEKABAA"
        for line in 1 2 3 4 5 6 7; do
            LC_ALL=C sed "${line}s/\$/$nasty/" "$SAMPLES/position.mine" | "$PEEKABAA" solve - || true
            LC_ALL=C sed "$((line + 1))s/\$/$nasty/" "$SAMPLES/seek.board" >"$nasty"
            "$PEEKABAA" play "$nasty" || true
        done
        "$PEEKABAA" "$nasty" || "$PEEKABAA" "--$nasty" || "$PEEKABAA" --deck "$nasty" || true
    } >all 2>&1
    expect_count 6 '^Warning' all
    expect_count 15 '^peekabaa: ' all
    expect_equal "$(LC_ALL=C tr -d '\n -~' <all)" ''
}

test_solve_says_which_kinds_of_file_it_reads() {
    for start in '4\377\001\002\003' '\177ELF\002' 'Dear Ann,' '1,2,3'; do
        printf '%b\n' "$start" >file
        expect_error "game file, which begins with 'peekabaa 1', or a minesweeper position" solve file
    done
    echo 9x9 >file
    expect_error "expected WIDTHxHEIGHTxOPERATORS, not '9x9'" solve file
}

run_tests "$@"
