#!/bin/sh
# deps.sh verify    fails, naming the cure, if a library that the game needs is missing
# deps.sh install   installs what building and testing lack, and nothing else
set -eu

missing=

need_program() {
    command -v "$1" >/dev/null 2>&1 || missing="$missing $2"
}

# $CC is left unquoted because it may carry flags.
need_header() {
    printf '#include <%s>\n' "$1" | ${CC:-cc} -E - >/dev/null 2>&1 || missing="$missing $2"
}

need_program "${CC%% *}" gcc
need_header stdio.h libc6-dev
need_header curses.h libncurses-dev
need_header unistr.h libunistring-dev

if [ "$1" = verify ]; then
    [ -z "$missing" ] && exit
    echo "Peekabaa cannot be built without:$missing. Run 'make deps' to install what is missing." >&2
    exit 1
fi

need_header cmocka.h libcmocka-dev
need_program pkg-config pkg-config
need_program tmux tmux
[ -z "$missing" ] && exit

if ! command -v apt-get >/dev/null 2>&1; then
    echo "Install your system's packages for these (named as in Debian):$missing" >&2
    exit 1
fi
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}
echo "Installing:$missing"
as_root apt-get update -qq
echo "$missing" | as_root env DEBIAN_FRONTEND=noninteractive \
    xargs apt-get install -y -qq --no-install-recommends
