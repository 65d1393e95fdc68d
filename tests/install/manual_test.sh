#!/bin/sh
# The manual against the real command line.
. tests/lib/harness.sh
. tests/install/help.sh

MANUAL=$TOP/man/peekabaa.6

test_it_describes_every_option_and_mentions_no_other() {
    expect_equal "$(grep '^\.It Fl' "$MANUAL" | grep -o 'Fl -[a-z-]*' | sed 's/Fl /-/' | sorted)" \
        "$(real_options)"
    expect_equal "$(grep -o 'Fl -[a-z-]*' "$MANUAL" | sed 's/Fl /-/' | sorted)" "$(real_options)"
}

test_its_synopsis_has_every_command_and_no_other() {
    sed -n '/^\.Sh SYNOPSIS/,/^\.Sh DESCRIPTION/s/^\.Cm //p' "$MANUAL" >commands
    expect_equal "$(tr -d '|' <commands | sorted)" "$(real_commands)"
}

test_it_sends_a_host_to_the_example_and_its_paths() {
    for text in '.Sh HOSTING' sshd_config.example \
        $(grep -o '/\(etc\|var\)/[a-z_./]*[a-z]' "$TOP/src/install/sshd_config.example"); do
        grep -qF -- "$text" "$MANUAL" || fail "the manual lacks $text"
    done
}

run_tests "$@"
