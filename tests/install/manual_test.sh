#!/bin/sh
# The manuals against the real command line, plain mode and settings.
. tests/lib/harness.sh
. tests/install/help.sh

MANUAL=$TOP/man/peekabaa.6
FORMATS=$TOP/man/peekabaa.5
HOSTING=$TOP/man/peekabaa-hosting.7

# section NAME PAGE
section() {
    sed -n "/^\.Sh $1\$/,/^\.Sh /p" "$2"
}

# example NAME: the display that follows the comment "example: NAME" in peekabaa(5).
example() {
    sed -n "/^\.\\\\\" example: $1\$/,/^\.Ed/p" "$FORMATS" | grep -v '^\.' ||
        fail "the manual has no example called $1"
}

save_example_puzzles() {
    example hideout >garden.txt
    example pen >stacks.txt
}

# run_typed COMMAND: runs it as a reader would, who has the program on their path.
run_typed() {
    PATH=$BUILD:$PATH sh -c "$1"
}

# Only an arcade's help has every command. The list follows the rules, and begins with turn.
real_plain_commands() {
    mkdir arcade
    echo help | "$PEEKABAA" host arcade --player ann |
        sed -n '/^turn /,/^quit /s/ .*//p' | sorted
}

# A new file of settings lists them all.
real_keys() {
    echo brief | "$PEEKABAA" >/dev/null
    sed -n 's/ = .*//p' config/peekabaa/config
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

test_each_setting_has_its_key_and_all_its_values() {
    for key in $(real_keys); do
        section SETTINGS "$FORMATS" | sed -n "s/^\.It Ic \($key\) Ta /\1 /p" >row
        [ -s row ] || fail "the table of settings lacks $key"
        expect_equal "$(tr -d , <row | sorted)" \
            "$(real_setting "PEEKABAA_$(echo "$key" | tr '[:lower:]' '[:upper:]')")"
    done
}

test_the_puzzles_of_the_journey_are_counted_as_they_are() {
    expect_text "$TOP/README" "in $(count_in_journey name) puzzles"
    expect_text "$MANUAL" "with $(count_in_journey name) fixed puzzles"
    expect_text "$MANUAL" "$(count_in_journey hideout) hideouts or $(count_in_journey pen) pens"
}

test_the_columns_of_the_csv_are_named_as_they_are_printed() {
    sed -n '/^\.Ss As CSV/,/^\.El/s/^\.It //p' "$FORMATS" | tr -d , | sorted >named
    expect_equal "$(cat named)" "$("$PEEKABAA" scores --csv | tr , ' ' | sorted)"
}

test_the_example_commands_print_what_the_page_shows() {
    save_example_puzzles
    for transcript in checking guessing sending; do
        example "$transcript" >shown
        sed -n 's/^\$ //p' shown | while read -r command; do
            echo "\$ $command"
            run_typed "$command" </dev/null 2>&1 || :
        done >printed
        expect_equal "$(cat printed)" "$(cat shown)"
    done
}

test_the_example_hideout_is_won_from_its_code() {
    save_example_puzzles
    command=$(example receiving | sed 's/^\$ //')
    expect_equal "$command" "peekabaa play $("$PEEKABAA" code garden.txt)"
    printf '%s\n' 'turn column e' 'flag d2' 'flag a4' 'flag d4' | run_typed "$command" >out
    expect_text out Garden
    expect_no_text out refused:
    expect_equal "$(tail -n 1 out)" 'state: won'
}

test_the_example_pen_is_won_in_the_order_shown() {
    save_example_puzzles
    example checking | tail -n 1 | tr ' ' '\n' | sed 's/^/take /' |
        "$PEEKABAA" play stacks.txt >out
    expect_no_text out refused:
    expect_equal "$(tail -n 1 out)" 'state: won'
}

test_it_sends_a_host_to_the_example_and_its_paths() {
    for text in  sshd_config.example \
        $(grep -o '/\(etc\|var\)/[a-z_./]*[a-z]' "$TOP/src/install/sshd_config.example"); do
        grep -qF -- "$text" "$HOSTING" || fail "the manual lacks $text"
    done
}

run_tests "$@"
