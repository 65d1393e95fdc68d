#!/bin/sh
# The manuals against the real command line, plain mode and settings.
. tests/lib/harness.sh
. tests/install/help.sh

MANUAL=$TOP/man/peekabaa.6
FORMATS=$TOP/man/peekabaa.5

# section NAME PAGE
section() {
    sed -n "/^\.Sh $1\$/,/^\.Sh /p" "$2"
}

# Only an arcade's help has every command. The list follows the rules, and begins with turn.
real_plain_commands() {
    mkdir arcade
    echo help | "$PEEKABAA" host arcade --player ann |
        sed -n '/^turn /,/^quit /s/ .*//p' | sorted
}

real_variables() {
    grep -o 'PEEKABAA_[A-Z]*' "$TOP/src/store/settings.c" | sorted
}

# real_setting VARIABLE: its key and its values, from the complaint about a bad one.
real_setting() {
    env "$1=bad" "$PEEKABAA" scores 2>&1 >/dev/null |
        sed -n 's/.* \([a-z]*\) is one of \(.*\), not .*/\1 \2/p' | tr -d , | sorted
}

test_it_describes_every_option_and_mentions_no_other() {
    expect_equal "$(grep '^\.It Fl' "$MANUAL" | grep -o 'Fl -[a-z-]*' | sed 's/Fl /-/' | sorted)" \
        "$(real_options)"
    expect_equal "$(grep -o 'Fl -[a-z-]*' "$MANUAL" | sed 's/Fl /-/' | sorted)" "$(real_options)"
}

test_its_synopsis_has_every_command_and_no_other() {
    sed -n '/^\.Sh SYNOPSIS/,/^\.Sh DESCRIPTION/s/^\.Cm //p' "$MANUAL" >commands
    expect_equal "$(tr -d '|' <commands | sorted)" "$(real_commands)"
}

test_it_lists_every_command_of_plain_mode_and_no_other() {
    section 'PLAIN MODE' "$MANUAL" | grep '^\.It' | grep -o 'Cm [a-z]*' >commands
    expect_equal "$(sed 's/^Cm //' commands | sorted)" "$(real_plain_commands)"
}

test_both_pages_name_every_variable_of_a_setting_and_no_other() {
    for page in "$MANUAL" "$FORMATS"; do
        expect_equal "$(grep -o 'PEEKABAA_[A-Z]*' "$page" | sorted)" "$(real_variables)"
    done
}

test_each_setting_has_its_key_and_all_its_values() {
    for variable in $(real_variables); do
        section SETTINGS "$FORMATS" |
            sed -n "s/^\.It Ic \(.*\) Ta \(.*\) Ta Ev $variable\$/\1 \2/p" >row
        [ -s row ] || fail "the table of settings lacks $variable"
        expect_equal "$(tr -d , <row | sorted)" "$(real_setting "$variable")"
    done
}

test_it_sends_a_host_to_the_example_and_its_paths() {
    for text in '.Sh HOSTING' sshd_config.example \
        $(grep -o '/\(etc\|var\)/[a-z_./]*[a-z]' "$TOP/src/install/sshd_config.example"); do
        grep -qF -- "$text" "$MANUAL" || fail "the manual lacks $text"
    done
}

run_tests "$@"
