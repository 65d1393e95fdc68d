#!/bin/sh
# run.sh BUILD: every benchmark, one at a time. The figures mean most on an idle machine.
set -u

build=$(cd "$1" && pwd) || exit
status=0

measure() {
    program=$build/tests/bench/$1
    shift
    "$program" "$@" || {
        echo "FAILED: $program"
        status=1
    }
    echo
}

measure seek_deal "$build/peekabaa"
measure seek_odds
measure seek_logic
measure seek_hideouts
measure seek_hints
measure sheep_deal
measure sheep_open
measure sheep_pens
measure sheep_solve
measure files "$build/peekabaa"
measure screen "$build/peekabaa"
measure load "$build/peekabaa"
measure together "$build/peekabaa"
measure field "$build/peekabaa"
measure arrival "$build/peekabaa"
measure guests "$build/peekabaa"
exit "$status"
