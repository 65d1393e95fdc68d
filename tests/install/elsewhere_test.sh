#!/bin/sh
# The game is played where its source is not: after installing, and as one file on a bare server.
. tests/lib/harness.sh
. tests/lib/tmux.sh

run_make() {
    env -i PATH="$PATH" make -s "$@"
}

# expect_a_game COMMAND: it draws a pile with emoji and colour, answers keys and saves the game.
expect_a_game() {
    open_terminal 80 24 "exec $1 sheep --level 1 --seed 1 --deck farm --no-animation"
    see '15 cards left'
    see '🐑'
    term capture-pane -pe | grep -q '8;5;' || fail 'it has no 256 colours:' "$(screen)"
    press Space
    see '14 cards left'
    eventually is_saved || fail 'the move was not saved:' "$(screen)"
}

is_saved() {
    grep -rqs '^take ' "$XDG_STATE_HOME"
}

# install_and_play SOURCE: optimising would only make the test slower.
install_and_play() {
    run_make -j2 -C "$1" CFLAGS=-O0 prefix="$HOME/.local" install
    rm -rf "$1"
    expect_a_game .local/bin/peekabaa
}

test_it_is_installed_from_the_archive() {
    { tar --version; gtar --version; } 2>&1 | grep -q 'GNU tar' || skip 'there is no GNU tar'
    run_make -C "$TOP" BUILD="$HOME/built" dist
    tar -xzf built/*.tar.gz
    install_and_play peekabaa-*
}

# This installs the last commit, so it notices a file that was never added.
test_it_is_installed_from_a_git_url() {
    [ -e "$TOP/.git" ] || skip 'this is not a checkout'
    command -v git >/dev/null || skip 'there is no git'
    git clone -q --depth 1 "file://$TOP" clone
    install_and_play clone
}

test_a_static_build_needs_no_other_file_and_no_root() {
    mkdir server
    cp "$PEEKABAA" server
    chmod 755 server server/peekabaa
    if [ "$(id -u)" = 0 ]; then
        inside='chroot --userspec=65534:65534 '
    else
        inside='unshare --user --root='
    fi
    ldd "$PEEKABAA" 2>&1 | grep -Eqi 'not a (valid )?dynamic|statically' ||
        skip 'this is for make check-static'
    sh -c "$inside/ true" || skip 'the root folder cannot be changed here'

    for name in xterm-256color tmux-256color unheard-of; do
        TERMINAL=$name XDG_STATE_HOME=$HOME/server/$name
        mkdir -m 777 "server/$name"
        expect_a_game "env -i PATH='$PATH' HOME=/$name LANG=en_GB.UTF-8 TERM=$name ${inside}server /peekabaa"
    done
}

run_tests "$@"
