#!/bin/sh
# deps.sh game      fails, naming the cure, if anything is missing that the game needs to be built
# deps.sh tests     the same for its tests
# deps.sh install   installs whatever those two miss, and nothing else
set -eu

missing=

has() {
    command -v "$1" >/dev/null 2>&1
}

need_program() {
    has "$1" || missing="$missing $2"
}

# $CC is left unquoted because it may carry flags.
need_header() {
    printf '#include <%s>\n' "$1" | $CC -E - >/dev/null 2>&1 || missing="$missing $2"
}

need_program "${CC%% *}" gcc
need_header stdio.h libc6-dev
need_header curses.h libncurses-dev
need_header unistr.h libunistring-dev
if [ "$1" != game ]; then
    need_header cmocka.h libcmocka-dev
    need_program tmux tmux
fi
[ -n "$missing" ] || exit 0

if [ "$1" != install ]; then
    echo "The $1 cannot do without:$missing. Run 'make deps' to install what is missing." >&2
    exit 1
fi

[ "$(id -u)" = 0 ] && as_root='env' || as_root=sudo
if ! has apt-get || ! has "$as_root"; then
    echo "Install your system's packages for these (named as in Debian):$missing" >&2
    exit 1
fi
echo "Installing:$missing"
# One broken source of packages need not stop the others.
$as_root apt-get update -qq || true
echo "$missing" | $as_root env DEBIAN_FRONTEND=noninteractive \
    xargs apt-get install -y -qq --no-install-recommends
