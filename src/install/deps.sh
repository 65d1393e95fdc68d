#!/bin/sh
# deps.sh game      fails, naming the cure, if anything is missing that the game needs to be built
# deps.sh tests     the same for its tests
# deps.sh install   installs whatever those two miss with apt, or else prints the command for it
set -eu

has() {
    command -v "$1" >/dev/null 2>&1
}

# packages INSTALLER COMPILER LIBC NCURSES UNISTRING CMOCKA [TIC]
packages() {
    installer=$1 compiler=$2 libc=$3 ncurses=$4 unistring=$5 cmocka=$6 tic=${7:-}
}

packages 'apt-get install' gcc libc6-dev libncurses-dev libunistring-dev libcmocka-dev ncurses-bin
if has apt-get; then
    :
elif has dnf; then
    packages 'dnf install' gcc glibc-devel ncurses-devel libunistring-devel libcmocka-devel ncurses
elif has pacman; then
    packages 'pacman -S' gcc glibc ncurses libunistring cmocka
elif has apk; then
    packages 'apk add' gcc musl-dev ncurses-dev libunistring-dev cmocka-dev ncurses
elif has brew; then
    packages 'brew install' llvm '' ncurses libunistring cmocka
elif has pkg; then
    packages 'pkg install' llvm '' ncurses libunistring cmocka
else
    installer='your own packages for what Debian calls'
fi

# has_header HEADER [CONDITION]. $CC is left unquoted because it may carry flags.
has_header() {
    printf '#include <%s>\n#if !(%s)\n#error\n#endif\n' "$1" "${2:-1}" | $CC -E - >/dev/null 2>&1
}

missing=
lack() {
    missing="$missing${1:+ $1}"
}

has "${CC%% *}" || lack "$compiler"
has_header stdio.h || lack "$libc"
# macOS and NetBSD come with a curses, but not with ncurses 6.1.
has_header curses.h 'NCURSES_VERSION_PATCH >= 20180127' || lack "$ncurses"
has tic || lack "$tic"
if ! has_header unistr.h; then
    lack "$unistring"
elif ! has_header unistring/version.h '_LIBUNISTRING_VERSION >= 0x010000'; then
    echo 'The game needs libunistring 1.0 or later: older ones give emoji the wrong width.' >&2
    echo 'CPPFLAGS and LDFLAGS can name a newer one.' >&2
    exit 1
fi
if [ "$1" != game ]; then
    has_header cmocka.h || lack "$cmocka"
    has tmux || lack tmux
fi
[ -n "$missing" ] || exit 0

if [ "$1" != install ]; then
    echo "The $1 cannot do without:$missing. Run 'make deps' to install what is missing." >&2
    exit 1
fi

[ "$(id -u)" = 0 ] && as_root='env' || as_root=sudo
if ! has apt-get || ! has "$as_root"; then
    echo "Install what is missing with: $installer$missing" >&2
    exit 1
fi
echo "Installing:$missing"
# One broken source of packages need not stop the others.
$as_root apt-get update -qq || true
echo "$missing" | $as_root env DEBIAN_FRONTEND=noninteractive \
    xargs apt-get install -y -qq --no-install-recommends
