# shellcheck shell=sh
# What the tests of the command line share. No terminal is attached, so every game is plain.
. tests/lib/harness.sh

SAMPLES=$TOP/tests/samples
GAMES=state/peekabaa/games
RESULTS=state/peekabaa/results
HISTORY=state/peekabaa/history
export SAMPLES GAMES RESULTS HISTORY

lines() {
    printf '%s\n' "$@"
}

# play 'COMMAND;COMMAND' ARGUMENT...: a whole visit, with its output in the files out and err.
play() {
    printf '%s' "$1" | tr ';' '\n' >commands
    shift
    expect_status 0 "$PEEKABAA" "$@" <commands
}

expect_empty() {
    [ ! -s "$1" ] || fail "expected nothing in $1:" "$(cat "$1")"
}

expect_same() {
    diff "$1" "$2" >&2 || fail "$1 and $2 differ"
}

expect_state() {
    expect_equal "$(tail -n 1 out)" "state: $1"
}

# expect_error TEXT ARGUMENT...: status 2, one line on standard error, and nothing else.
expect_error() {
    cause=$1
    shift
    expect_status 2 "$PEEKABAA" "$@" </dev/null
    expect_empty out
    expect_count 1 '' err
    expect_text err "$cause"
}

# expect_files COUNT PATTERN: among the saves and replays.
expect_files() {
    find "$GAMES" -name "$2" >found
    expect_count "$1" '' found
}

# expect_scores HEADING 'PLAYED WON APART': the first row of the scores with this heading.
expect_scores() {
    "$PEEKABAA" scores >table
    expect_equal "$(sed -n "s/^$1  *//p" table | awk '{ print $1, $2, $6; exit }')" "$2"
}

# The lines of out that show where the game stood at the last reply that showed it.
last_position() {
    awk '/^(Hide and Seek|Sheep):/ { shown = "" }
         /^(Operators:|Covered|Free|Shelf|Slot|Props)|^ *[0-9]+ / { shown = shown $0 "\n" }
         END { printf "%s", shown }' out
}

# on_operators COMMAND FILE: that command for each operator of a board up to 26 wide.
on_operators() {
    awk -v command="$1" '$1 == "row" {
        row++
        for (x = 1; x <= length($2); x++)
            if (substr($2, x, 1) == "*")
                printf "%s %c%d\n", command, 96 + x, row
    }' "$2"
}

# put_save FILE: makes it the game in progress.
put_save() {
    mkdir -p "$GAMES"
    cp "$1" "$GAMES/$(sed -n 's/^game //p' "$1")-kept.save"
}

has_replied() {
    [ "$(grep -c '^state: ' live.out)" -ge "$replies" ]
}

# go_live ARGUMENT...: starts a game that stays open, to be played with tell. Output: live.out.
go_live() {
    rm -f live.in
    mkfifo live.in
    : >live.out
    "$PEEKABAA" "$@" <live.in >>live.out 2>live.err &
    live=$!
    exec 3>live.in
    replies=1
    eventually has_replied || fail 'no opening'
}

tell() {
    lines "$@" >&3
    replies=$((replies + $#))
    eventually has_replied || fail "no reply to $*"
}

end_live() {
    exec 3>&-
    wait "$live"
}

kill_live() {
    kill -s "$1" "$live"
    end_live || true
}
