#!/bin/sh
# The promises to users: version 1.0 wrote everything in this folder, and it is never rewritten.
# A transcript has commands after "$ ", each followed by what it printed and its status.
. tests/lib/harness.sh

RELEASED=$TOP/tests/released

peekabaa() {
    "$PEEKABAA" "$@"
}

# Version 1.0 orders games by the times of their files, which git does not keep.
unpack() {
    cp -R "$RELEASED/state" "$RELEASED/config" "$RELEASED/arcade" "$TOP/tests/samples" .
    minute=10
    while read -r file; do
        touch -t "2026122512$minute" "$file"
        minute=$((minute + 1))
    done <"$RELEASED/oldest-first"
}

# Times in play differ from run to run, and the daily streak has lapsed since it was stored.
rerun() {
    unpack
    sed -n 's/^\$ //p' "$RELEASED/$1" | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        status=0
        eval "$command" </dev/null 2>&1 || status=$?
        echo "status $status"
    done | sed -e '/^Time /s/[0-9][0-9]*[:.][0-9.]*/T/g' -e 's|3BV/s -|3BV/s T|' \
        -e 's/^\(Daily  *1  *1  *\)0/\11/' >today
}

# Every released line is still there, in order. A later version may say more between them.
expect_lines_kept() {
    rerun "$1"
    awk 'NR == FNR { wanted[++count] = $0; next }
        $0 == wanted[found + 1] { found++ }
        END { if (found < count) { print "lost from line " found + 1 ": " wanted[found + 1]; exit 1 } }' \
        "$RELEASED/$1" today || fail "$(diff "$RELEASED/$1" today | head -n 60)"
}

test_deal_and_solve_print_exactly_the_same() {
    rerun tools.txt
    diff "$RELEASED/tools.txt" today >changes || fail "$(head -n 60 changes)"
}

test_plain_mode_keeps_every_line() {
    expect_lines_kept plain.txt
}

test_stored_files_open_whole() {
    expect_lines_kept stored.txt
}

run_tests "$@"
