#!/bin/sh
# static.sh LIBRARY SOURCES PREFIX: builds ncurses, libunistring or cmocka with $CC for static
# linking. SOURCES is a folder in which it is unpacked, under a name such as ncurses-6.4.
set -eu

library=$1 sources=$2
# The recipe's own variables are not meant for the libraries' makefiles.
unset MAKEFLAGS MFLAGS MAKELEVEL DESTDIR CPPFLAGS LDFLAGS LDLIBS
export CC CFLAGS=-O2
make="${MAKE:-make} -j$(getconf _NPROCESSORS_ONLN)"

refuse() {
    echo "$1" >&2
    exit 1
}

command -v "${CC%% *}" >/dev/null ||
    refuse "A static build needs $CC. On Debian, musl-gcc is in the package musl-tools."
[ -n "$sources" ] ||
    refuse "Set FROM to a folder that holds the unpacked source of $library."
source=
for candidate in "$sources/$library"-*/; do
    [ -d "$candidate" ] || continue
    [ -z "$source" ] || refuse "$sources holds more than one source of $library."
    source=$(cd "$candidate" && pwd)
done
[ -n "$source" ] || refuse "$sources holds no unpacked source of $library."

mkdir -p "$3/include" "$3/lib"
prefix=$(cd "$3" && pwd)
work=$prefix/$library.work
log=$prefix/$library.log

# The server's own descriptions of terminals come first, from wherever its system keeps them. The
# fallbacks are built into the program for a server that has none.
build_ncurses() {
    "$source/configure" --prefix="$prefix" --enable-widec --enable-overwrite \
        --without-shared --without-debug --without-progs --without-tests --without-manpages \
        --without-cxx --without-cxx-binding --without-ada --without-gpm --disable-db-install \
        --with-default-terminfo-dir=/usr/share/terminfo \
        --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo \
        --with-fallbacks=xterm-256color,xterm,tmux-256color,tmux,screen-256color,screen,linux,vt100
    $make -C include install
    $make -C ncurses install
}

build_libunistring() {
    "$source/configure" --prefix="$prefix" --libdir="$prefix/lib" --disable-shared \
        --disable-dependency-tracking --disable-namespacing
    # Debian's patches leave files looking newer than the makefile that was generated from them.
    $make -C lib install AUTOMAKE=: AUTOCONF=: ACLOCAL=: AUTOHEADER=:
}

# It is a single file, so it is compiled directly to spare the builder from installing CMake.
build_cmocka() {
    $CC -O2 -I"$source/include" -DHAVE_SIGNAL_H -DHAVE_STRINGS_H -DHAVE_INTTYPES_H \
        -DHAVE_SIGLONGJMP -DHAVE_STRSIGNAL -c "$source/src/cmocka.c"
    ar rcs "$prefix/lib/libcmocka.a" cmocka.o
    cp "$source/include/cmocka.h" "$prefix/include"
}

echo "Building $library..."
rm -rf "$work"
mkdir "$work"
trap '[ $? = 0 ] || { tail -n 20 "$log"; echo "The rest is in $log."; } >&2' EXIT
(
    cd "$work"
    "build_$library"
) >"$log" 2>&1
rm -rf "$work"
