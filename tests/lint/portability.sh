#!/bin/sh
# portability.sh HEADERS COMPILER-FLAG...: every source compiles for macOS, FreeBSD and NetBSD.
# HEADERS is a folder of those systems' headers as zig ships them, its lib/zig/libc/include.
# Nothing is linked or run. The headers of ncurses and libunistring are this machine's.
set -eu

headers=$1
shift
[ -d "$headers/any-macos-any" ] || {
    echo "HEADERS must name zig's lib/zig/libc/include, and '$headers' does not." >&2
    exit 2
}

libraries=$(mktemp -d)
trap 'rm -rf "$libraries"' EXIT
ln -s /usr/include/*curses*.h /usr/include/unctrl.h /usr/include/term.h /usr/include/uni* "$libraries"
rm "$libraries/unistd.h"

status=0
while read -r target specific generic; do
    echo "portability: $target"
    # The statement expression is in macOS's own dirfd().
    find src -name '*.c' -exec clang -target "$target" -nostdlibinc -isystem "$libraries" \
        -idirafter "$headers/$specific" -idirafter "$headers/${generic:-$specific}" \
        "$@" -Wno-gnu-statement-expression -Werror -fsyntax-only {} + || status=1
done <<END
arm64-apple-macos13 any-macos-any
x86_64-unknown-freebsd14 x86_64-freebsd-none generic-freebsd
x86_64-unknown-netbsd10 x86_64-netbsd-none generic-netbsd
END
exit $status
