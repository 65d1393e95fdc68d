#!/bin/sh
# Where settings come from, and the language.
. tests/cli/helpers.sh

configure() {
    mkdir -p config/peekabaa
    lines "$@" >config/peekabaa/config
}

# expect_title TITLE [VARIABLE=VALUE...]
expect_title() {
    title=$1
    shift
    expect_status 0 env "$@" "$PEEKABAA" replay "$SAMPLES/sheep.board"
    expect_count 1 "^$title" out
}

test_options_beat_the_environment_which_beats_the_file() {
    configure 'lang = zh'
    expect_title 羊了个羊
    expect_title Sheep PEEKABAA_LANG=en
    export PEEKABAA_LANG=en
    play '' replay "$SAMPLES/sheep.board" --lang zh
    expect_text out 羊了个羊
}

test_the_locale_chooses_the_language_in_gettexts_order() {
    expect_title Sheep
    expect_title 羊了个羊 LANG=zh_CN.UTF-8
    expect_title 羊了个羊 LANG=en_US.UTF-8 LC_MESSAGES=zh_CN.UTF-8
    expect_title Sheep LC_MESSAGES=zh_CN.UTF-8 LC_ALL=en_US.UTF-8
    expect_title 羊了个羊 LC_ALL=en_US.UTF-8 LANGUAGE=fr:zh_CN:en
    expect_title Sheep LANG=zh_CN.UTF-8 LC_ALL=C
    expect_title Sheep LANG=zh_CN.UTF-8 PEEKABAA_ASCII=on
}

test_the_words_that_scripts_rely_on_are_never_translated() {
    play 'take 1;seek --sede 1;sheep --level 0;take 2' play "$SAMPLES/sheep.board" --lang zh
    expect_count 3 '^refused: ' out
    expect_count 0 'covered|unknown|needs' out
    expect_state playing
}

test_a_bad_line_gets_a_warning_and_the_rest_still_counts() {
    configure '# mine' 'theme = pink' 'lang = zh' 'nonsense'
    expect_title 羊了个羊
    expect_count 2 '' err
    expect_count 0 'Warning|one of|expected' err
    expect_title Sheep PEEKABAA_LANG=en PEEKABAA_DECK=tarot
    expect_text err "settings line 2 is ignored: theme is one of dark, light, colorblind, not 'pink'"
    expect_text err 'settings line 4 is ignored'
    expect_text err 'PEEKABAA_DECK is ignored'
}

test_without_xdg_variables_the_files_are_in_their_usual_places() {
    mkdir -p .config/peekabaa
    lines 'lang = zh' >.config/peekabaa/config
    unset XDG_CONFIG_HOME
    XDG_STATE_HOME=relative
    play '' sheep
    expect_text out 羊了个羊
    [ -d .local/state/peekabaa/games ]
    [ ! -e relative ]
}

run_tests "$@"
