#!/bin/sh
# The completions, in their real shells, against the real command line.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/install/help.sh

# start_bash [COMMAND]: runs the command before the completion is loaded.
start_bash() {
    command -v bash >/dev/null || skip 'there is no bash'
    printf '%s\n' "PS1='> '" "${1:-}" ". '$TOP/src/install/completion.bash'" \
        "bind 'set show-all-if-ambiguous on'" >bashrc
    open_terminal 100 50 'INPUTRC=/dev/null exec bash --rcfile bashrc'
}

start_zsh() {
    command -v zsh >/dev/null || skip 'there is no zsh'
    mkdir functions
    cp "$TOP/src/install/completion.zsh" functions/_peekabaa
    printf '%s\n' "PS1='> '" "fpath=('$HOME/functions' \$fpath)" 'bindkey -e' \
        'autoload compinit; compinit -u -D' 'unsetopt list_ambiguous always_last_prompt' \
        "zstyle ':completion:*' verbose no" >.zshrc
    open_terminal 100 50 "ZDOTDIR='$HOME' exec zsh -d"
}

# tab_after WORDS: on a clear screen. The @ typed next shows when the shell has done.
tab_after() {
    see '>'
    press C-u C-l
    see_no '@'
    send "peekabaa $1\t@"
    see '@'
}

expect_offers() {
    tab_after "$1"
    expect_equal "$(screen | grep -v '^>' | sorted)" "$(echo "$2" | sorted)"
}

expect_completed() {
    tab_after "$1"
    see "> peekabaa $2"
}

expect_real_options_of() {
    expect_offers "$* --" "$(real_options_of "$@")"
}

# expect_real_values_of OPTION GAME: as --help lists them.
expect_real_values_of() {
    values=$("$PEEKABAA" --help | sed -n "s/^  $1 [^ ]*  *\(.*: \)*//p" |
        sed 's/ for [A-Z][a-z]*//g; s/,//g; s/ or / /')
    expect_offers "$2 $1 " "$values"
}

expect_the_real_command_line() {
    expect_offers '' "$(real_commands)"
    for command in seek sheep puzzle journey learn scores; do
        expect_real_options_of $command
    done
    for command in play replay solve code host serve guests; do
        expect_real_options_of $command file
    done
    expect_real_options_of invite folder file
    expect_real_options_of remove folder name
    expect_real_options_of deal puzzle
    expect_real_options_of deal seek
    expect_real_options_of deal sheep
    expect_real_values_of --preset seek
    expect_real_values_of --logic seek
    expect_real_values_of --theme seek
    expect_real_values_of --deck sheep
    expect_real_values_of --view seek
    expect_real_values_of --rgb seek
    expect_real_values_of --lang seek

    grades='easy medium hard fiendish'
    expect_offers 'seek --hideout ' "$grades $(seq "$(count_in_journey hideout)")"
    expect_offers 'sheep --pen ' "$grades $(seq "$(count_in_journey pen)")"

    mkdir arcade
    : >archived.save
    expect_completed '--theme dark replay arch' '--theme dark replay archived.save'
    : >'two words'
    expect_completed 'play tw' 'play two\ words'
    expect_completed 'host arc' 'host arcade/'
    expect_completed 'deal sh' 'deal sheep'
    expect_completed 'seek --lang=z' 'seek --lang=zh'
}

test_bash_completes_the_real_command_line() {
    start_bash
    expect_the_real_command_line
}

# Few systems can install bash 3.2, so a newer one stands in for it, without its newer builtins.
test_bash_completes_it_without_what_version_4_added() {
    start_bash 'BASH_COMPAT=3.2; enable -n mapfile readarray compopt'
    expect_the_real_command_line
}

# offers_to_old_bash WORD...: for the last word. Bash 3.2 does not split words at an equals sign.
offers_to_old_bash() {
    bash -c '. "$0"; COMP_WORDS=(peekabaa "$@") COMP_CWORD=$#; _peekabaa; echo "${COMPREPLY[*]}"' \
        "$TOP/src/install/completion.bash" "$@"
}

test_bash_completes_a_value_that_is_one_word_with_its_option() {
    command -v bash >/dev/null || skip 'there is no bash'
    expect_equal "$(offers_to_old_bash seek --theme=)" 'dark light colorblind'
    expect_equal "$(offers_to_old_bash sheep --with=narrow,s)" narrow,sleepers
    expect_equal "$(offers_to_old_bash --theme=dark deal sh)" sheep
}

test_zsh_completes_the_real_command_line() {
    start_zsh
    expect_the_real_command_line
}

run_tests "$@"
