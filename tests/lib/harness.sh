# shellcheck shell=sh
# Sourced by every test script, which runs from the top of the project:
#     BUILD=$PWD/build sh tests/cli/plain_test.sh [TEST...]
# A test is a function named test_*. Each runs under `set -e` in an empty folder, which is also
# its home. The script's last line is: run_tests "$@"

TOP=$PWD
BUILD=${BUILD:-$TOP/build}
PEEKABAA=$BUILD/peekabaa
export TOP BUILD PEEKABAA

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

skip() {
    echo "skipped: $1"
    exit 77
}

# at_exit COMMAND: runs when the test ends, however it ends; the last added runs first.
at_exit() {
    cleanups="$1; ${cleanups:-:}"
    trap 'set +e; eval "$cleanups"' EXIT
}

# count_in_journey KEYWORD: "hideout" or "pen" counts one game's puzzles, and "name" counts all.
count_in_journey() {
    grep -c "^$1 " "$TOP/src/engine/journey.txt"
}

expect_equal() {
    [ "$1" = "$2" ] || fail "expected: $2" "but got:  $1"
}

# expect_text FILE TEXT, and its opposite. TEXT is a fixed string.
expect_text() {
    grep -qF -- "$2" "$1" || fail "expected '$2' in $1:" "$(cat "$1")"
}

expect_no_text() {
    ! grep -qF -- "$2" "$1" || fail "did not expect '$2' in $1:" "$(cat "$1")"
}

# expect_count COUNT PATTERN FILE: how many lines match the extended pattern.
expect_count() {
    [ "$(grep -cE -- "$2" "$3")" = "$1" ] || fail "expected $1 of '$2' in $3:" "$(cat "$3")"
}

# expect_status STATUS COMMAND...: leaves the command's output in the files out and err.
expect_status() {
    wanted_status=$1
    shift
    got_status=0
    "$@" >out 2>err || got_status=$?
    [ "$got_status" = "$wanted_status" ] ||
        fail "$* gave status $got_status, not $wanted_status" "$(cat out err)"
}

# eventually COMMAND...: waits for success. PATIENCE, in seconds, keeps a failure from hanging.
eventually() {
    give_up_at=$(($(date +%s) + ${PATIENCE:-30}))
    until "$@"; do
        [ "$(date +%s)" -lt "$give_up_at" ] || return 1
        sleep 0.02
    done
}

enter_scratch_home() {
    cd "$1"
    unset LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR COLORTERM TMUX LINES COLUMNS
    for variable in $(env | sed -n 's/^\(PEEKABAA_[A-Z]*\)=.*/\1/p'); do
        unset "$variable"
    done
    export HOME="$1" XDG_STATE_HOME="$1/state" XDG_CONFIG_HOME="$1/config" LANG=C.UTF-8
}

run_tests() {
    names=${*:-$(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0")}
    for name in $names; do
        scratch=$(mktemp -d)
        (
            set -e
            enter_scratch_home "$scratch"
            "$name"
        ) >"$scratch.log" 2>&1
        case $? in
        0) echo "ok ${0#tests/}: $name" ;;
        77) echo "skipped ${0#tests/}: $name ($(sed -n 's/^skipped: //p' "$scratch.log"))" ;;
        *)
            echo "FAILED ${0#tests/}: $name"
            sed 's/^/    /' "$scratch.log"
            ;;
        esac
        chmod -R u+rwx "$scratch"
        # A guest who has just been told to go may still be writing.
        eventually rm -rf "$scratch" "$scratch.log" 2>/dev/null
    done
}
