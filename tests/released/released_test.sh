#!/bin/sh
# The promises to users. Each release wrote everything in its folder, which is never rewritten.
# A transcript has commands after "$ ", each followed by what it printed and its status.
. tests/lib/harness.sh

peekabaa() {
    "$PEEKABAA" "$@"
}

# Version 1.0 orders games by the times of their files, which git does not keep.
unpack() {
    cp -R "$1/state" "$1/config" "$1/arcade" "$TOP/tests/samples" .
    [ -e "$1/oldest-first" ] || return 0
    minute=10
    while read -r file; do
        touch -t "2026122512$minute" "$file"
        minute=$((minute + 1))
    done <"$1/oldest-first"
}

# Times in play differ from run to run, and the daily streak has lapsed since it was stored.
# The journey may grow. The rest are the changes that README lists under UPGRADING.
rerun() {
    transcript=$TOP/tests/released/$1
    unpack "${transcript%/*}"
    sed -n 's/^\$ //p' "$transcript" | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        command=$(printf '%s\n' "$command" | sed 's/\^Pace/^#####/')
        status=0
        eval "$command" </dev/null 2>&1 || status=$?
        echo "status $status"
    done | sed -e '/^Time /s/[0-9][0-9]*[:.][0-9.]*/T/g' -e 's|3BV/s -|3BV/s T|' \
        -e 's|^\(Journey \* [0-9]*\)/[0-9]*|\1/144|' \
        -e 's/^\(Daily   *[12]  *[12]  *\)0/\11/' \
        -e 's|^#* Cleared the whole board$|Pace >>>>>>>>>> \\o/|' \
        -e 's/Digs the fields, .*/Digs up wonderful old posts for the front page./' \
        -e 's/^小管家：/运营：/' \
        -e '/^needs a guess$/{' -e 'N;N' \
        -e 's/\nthe proof stops with .*\nthe total would .*settle it$//' -e '}' \
        -e 's/ Practice$/    Apart/' -e 's|^Practice: won/played|Apart: won/played|' >today
}

expect_the_same() {
    rerun "$1"
    diff "$transcript" today >changes || fail "$(head -n 60 changes)"
}

# Every released line is still there, in order. A later version may say more between them.
expect_lines_kept() {
    rerun "$1"
    sed -f "$TOP/tests/released/changed_since_1.2.sed" "$transcript" >wanted
    awk 'NR == FNR { wanted[++count] = $0; next }
        $0 == wanted[found + 1] { found++ }
        END { if (found < count) { print "lost from line " found + 1 ": " wanted[found + 1]; exit 1 } }' \
        wanted today || fail "$(diff wanted today | head -n 60)"
}

test_deal_and_solve_print_what_1_0_did() {
    expect_the_same 1.0/tools.txt
}

test_plain_mode_keeps_the_lines_of_1_0() {
    expect_lines_kept 1.0/plain.txt
}

test_what_1_0_stored_opens_whole() {
    expect_lines_kept 1.0/stored.txt
}

test_deal_and_solve_print_what_1_1_did() {
    expect_the_same 1.1/tools.txt
}

test_plain_mode_keeps_the_lines_of_1_1() {
    expect_lines_kept 1.1/plain.txt
}

test_what_1_1_stored_opens_whole() {
    expect_lines_kept 1.1/stored.txt
}

test_deal_and_solve_print_what_1_2_did() {
    expect_the_same 1.2/tools.txt
}

test_plain_mode_keeps_the_lines_of_1_2() {
    expect_lines_kept 1.2/plain.txt
}

test_what_1_2_stored_opens_whole() {
    expect_lines_kept 1.2/stored.txt
}

test_deal_and_solve_print_what_1_2_with_the_journey_did() {
    expect_the_same 1.2-journey/tools.txt
}

test_plain_mode_keeps_the_lines_of_1_2_with_the_journey() {
    expect_lines_kept 1.2-journey/plain.txt
}

test_what_1_2_with_the_journey_stored_opens_whole() {
    expect_lines_kept 1.2-journey/stored.txt
}

run_tests "$@"
