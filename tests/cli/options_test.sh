#!/bin/sh
# The command line: its help, and its one-line errors.
. tests/cli/helpers.sh

test_help_and_version_need_nothing_and_leave_nothing() {
    expect_status 0 "$PEEKABAA" --version
    expect_count 1 '^peekabaa [0-9]+\.[0-9]+\.[0-9]+$' out
    expect_status 0 "$PEEKABAA" sheep --help
    expect_count 9 '^  (seek|sheep|play|replay|deal|solve|learn|scores|host) ' out
    expect_count 0 '.{81}' out
    expect_empty err
    [ ! -e state ]
}

test_slips_get_a_suggestion() {
    expect_error "unknown command 'shep'; did you mean 'sheep'?" shep
    expect_error "did you mean '--help'?" help
    expect_error "did you mean '--seed'?" seek --sede 1
    expect_error "did you mean '--seed'?" seek -seed 1
    expect_error "did you mean '--no-color'?" --no-colour
    expect_error "did you mean 'expert'?" seek --preset exprt
    expect_error "did you mean 'seek'?" deal sek
    expect_error "see 'peekabaa --help'" --frobnicate
}

test_missing_and_surplus_words_are_named() {
    expect_error 'play needs FILE' play
    expect_error 'deal needs seek|sheep' deal
    expect_error 'host needs --player ID' host arcade
    expect_error '--seed needs a value' seek --seed
    expect_error '--classic takes no value' seek --classic=yes
    expect_error "unexpected 'now'" seek now
    expect_error "unexpected 'c'" solve b c
}

test_bad_values_are_named_and_change_nothing() {
    for value in -1 '' 1.5 18446744073709551616; do
        expect_error "--seed needs a number from 0 to 18446744073709551615, not '$value'" \
            sheep --seed "$value"
    done
    expect_error '--level needs a number from 1 to 30' sheep --level 31
    hideouts=$(count_in_journey hideout) pens=$(count_in_journey pen)
    expect_error "--hideout needs a number from 1 to $hideouts" seek --hideout $((hideouts + 1))
    expect_error "--pen needs a number from 1 to $pens" sheep --pen $((pens + 1))
    expect_error '--seed cannot go with --pen' sheep --pen 1 --seed 1
    expect_error '--seed cannot go with --hideout' seek --hideout 1 --seed 1
    expect_error '--size needs WxH' seek --size 101x5
    expect_error '--operators needs N or MIN-MAX' seek --operators 9-3
    expect_error '--operators needs N or MIN-MAX' seek --operators 0
    expect_error '--start needs a tile' seek --start k1
    expect_error '--count needs a number' deal seek --count 0
    expect_error 'it is one of secret, beginner' seek --preset huge
    expect_error 'it is one of easy, medium, hard' seek --logic any
    expect_error 'view is one of auto, flat, tilted' --view round
    expect_error 'theme is one of dark, light, colorblind' --theme pink
    [ ! -e state ]
}

test_options_that_do_not_go_together_are_refused() {
    expect_error "it goes with 'peekabaa sheep'" seek --level 2
    expect_error "it goes with 'peekabaa seek'" deal sheep --size 5x5
    expect_error "it goes with 'peekabaa deal'" seek --count 2
    expect_error '--classic cannot go with --daily' sheep --daily --classic
    expect_error '--logic cannot go with --daily' seek --daily --logic easy
    expect_error '--logic cannot go with --classic' seek --classic --logic easy
    expect_error "it goes with 'peekabaa scores'" learn --csv
}

test_a_board_that_cannot_be_fair_is_refused_with_a_way_out() {
    expect_error --classic seek --operators 34
    expect_error --classic seek --size 2x2
    expect_error --classic deal seek --size 3x3 --operators 1
    expect_error 'no tile safe' seek --classic --operators 100
    [ ! -e state ]
}

test_files_that_cannot_be_read_are_named() {
    for command in play replay solve; do
        expect_error 'absent: No such file' "$command" absent
        expect_error '.: Is a directory' "$command" .
        expect_error 'larger than 8 MiB' "$command" /dev/zero
    done
    expect_error 'only solve and code read standard input' play -
    expect_error 'only solve and code read standard input' replay -
}

test_output_that_cannot_be_written_is_an_error() {
    "$PEEKABAA" deal seek --count 18446744073709551615 >&- 2>err || status=$?
    expect_equal "${status:-0}" 2
    expect_text err 'could not be written'
}

test_an_option_with_no_effect_is_accepted_with_a_warning() {
    "$PEEKABAA" deal seek --seed 1 >board
    for words in 'solve board --operators 3' 'solve board --lang zh' 'deal sheep --deck farm' \
        'scores --deck farm' 'seek --theme light' 'seek --view flat' 'scores --brief'; do
        echo "$words" | expect_status 0 xargs "$PEEKABAA"
        expect_text err 'has no effect'
    done
    expect_status 0 "$PEEKABAA" scores --lang zh --no-color
    expect_equal "$(cat err)" ''
}

test_settings_given_inside_plain_mode_are_obeyed() {
    echo 'sheep --level 2 --seed 1 --deck farm --lang zh' | "$PEEKABAA" seek >out
    expect_text out '苹果'
}

test_a_seed_means_level_1_whatever_was_reached() {
    mkdir -p state/peekabaa
    printf 'peekabaa-results 1\nsheep-2 cleared 1\n' >state/peekabaa/results
    expect_status 0 "$PEEKABAA" sheep
    expect_text out 'Level 3'
    expect_status 0 "$PEEKABAA" sheep --seed 1
    expect_text out 'Level 1'
}

run_tests "$@"
