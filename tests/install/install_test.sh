#!/bin/sh
# The Makefile's promises to those who build and package.
. tests/lib/harness.sh

# Free of the make that may be running the tests.
run_make() {
    env -i PATH="$PATH" make --no-print-directory -C "$TOP" "$@"
}

# Other tests are using the binary, so -o keeps it from being built again.
in_stage() {
    run_make -s -o all BUILD="$BUILD" DESTDIR="$HOME/the stage" PREFIX=/opt/games "$1"
}

staged_files() {
    (cd 'the stage/opt/games' && find . -type f "$@" | LC_ALL=C sort)
}

test_install_puts_everything_under_destdir_and_prefix() {
    umask 077
    in_stage install
    expect_equal "$(staged_files -perm 755)" ./bin/peekabaa
    expect_equal "$(staged_files -perm 644)" './share/bash-completion/completions/peekabaa
./share/doc/peekabaa/banner
./share/doc/peekabaa/sshd_config.example
./share/man/man5/peekabaa.5
./share/man/man6/peekabaa.6
./share/man/man7/peekabaa-hosting.7
./share/systemd/user/peekabaa.service
./share/zsh/site-functions/_peekabaa'
    expect_equal "$(find 'the stage' -type d ! -perm -755)" ''
    expect_status 0 'the stage/opt/games/bin/peekabaa' --version
    expect_text 'the stage/opt/games/share/doc/peekabaa/sshd_config.example' \
        "' /opt/games/bin/peekabaa /var/lib/peekabaa"
    expect_text 'the stage/opt/games/share/doc/peekabaa/sshd_config.example' \
        'Banner /opt/games/share/doc/peekabaa/banner'
}

test_systemd_accepts_the_installed_unit() {
    command -v systemd-analyze >/dev/null || skip 'there is no systemd'
    run_make -s -o all BUILD="$BUILD" PREFIX="$HOME/.local" install
    unit=$HOME/.local/share/systemd/user/peekabaa.service
    expect_text "$unit" "ExecStart=$HOME/.local/bin/peekabaa serve"
    mkdir -m 700 run
    expect_status 0 env XDG_RUNTIME_DIR="$HOME/run" systemd-analyze --user verify "$unit"
    expect_no_text err peekabaa
}

test_uninstall_removes_just_that() {
    mkdir -p 'the stage/opt/games/bin'
    : >'the stage/opt/games/bin/neighbour'
    in_stage install
    in_stage uninstall
    expect_equal "$(staged_files)" ./bin/neighbour
    expect_equal "$(find 'the stage' -name '*peekabaa*')" ''
}

test_the_archive_holds_the_whole_project_under_its_version() {
    run_make -s BUILD="$HOME/built" dist
    name=$("$PEEKABAA" --version | tr ' ' -)
    tar -xzf "built/$name.tar.gz"
    expect_equal "$(cd "$name" && find . -path './*' -prune | LC_ALL=C sort | xargs)" \
        './.ci ./.clang-format ./.clang-tidy ./.gitignore ./COPYING ./Makefile ./README ./man ./src ./tests'
    diff -r "$TOP/src" "$name/src"
}

test_the_users_compiler_and_flags_reach_every_step() {
    run_make -n BUILD="$HOME/built" CC=my-cc CPPFLAGS=-DMINE CFLAGS=-Omine LDFLAGS=-Lmine >steps
    expect_equal "$(grep -c '^my-cc .* -DMINE -Omine .* -c ' steps)" \
        "$(find "$TOP/src" -name '*.c' | grep -c .)"
    expect_text steps "my-cc -Omine -Lmine -o $HOME/built/peekabaa"
    for unwanted in -Werror -O2 'deps.sh install'; do
        expect_no_text steps "$unwanted"
    done
}

# lose_header HEADER [TEXT]: makes the compiler ./cc, which cannot use it or finds the text in it.
lose_header() {
    mkdir -p "$(dirname "lost/$1")"
    echo "${2:-#error lost}" >"lost/$1"
    printf '#!/bin/sh\nexec cc -I"%s/lost" "$@"\n' "$HOME" >cc
    chmod +x cc
}

test_make_names_a_missing_library_and_the_cure() {
    lose_header unistr.h
    expect_status 2 run_make BUILD="$HOME/built" CC="$HOME/cc"
    expect_text err "without: libunistring-dev. Run 'make deps'"
}

test_deps_installs_only_what_is_missing() {
    mkdir bin
    printf '#!/bin/sh\necho "$*" >>"%s/asked"\n' "$HOME" >bin/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
    chmod +x bin/*
    PATH=$HOME/bin:$PATH
    run_make deps
    [ ! -e asked ] || fail 'with nothing missing, apt-get was asked to:' "$(cat asked)"

    lose_header cmocka.h
    run_make deps CC="$HOME/cc"
    expect_equal "$(sed -n 's/^install\( -[a-z-]*\)* //p' asked)" libcmocka-dev
}

test_make_refuses_a_libunistring_that_would_shear_the_cards() {
    lose_header unistring/version.h '#define _LIBUNISTRING_VERSION 0x00090A'
    expect_status 2 run_make BUILD="$HOME/built" CC="$HOME/cc"
    expect_text err 'needs libunistring 1.0 or later'
}

# expect_advice MANAGER TEXT: on a system that has that and no library.
expect_advice() {
    mkdir "$1"
    ln -s "$(command -v id)" "$1/id"
    printf '#!/bin/sh\nexit 1\n' | tee "$1/$1" >"$1/cc"
    chmod +x "$1/$1" "$1/cc"
    expect_status 1 env PATH="$HOME/$1" CC=cc /bin/sh "$TOP/src/install/deps.sh" install
    expect_text err "$2"
}

test_deps_names_the_packages_of_other_systems() {
    expect_advice dnf 'dnf install glibc-devel ncurses-devel ncurses libunistring-devel libcmocka-devel tmux'
    expect_advice pacman 'pacman -S glibc ncurses libunistring cmocka tmux'
    expect_advice apk 'apk add musl-dev ncurses-dev ncurses libunistring-dev cmocka-dev tmux'
    expect_advice brew 'brew install ncurses libunistring cmocka tmux'
    expect_advice pkg 'pkg install ncurses libunistring cmocka tmux'
    expect_advice unknown 'Debian calls libc6-dev libncurses-dev'
}

test_on_macos_the_build_finds_homebrews_libraries() {
    mkdir bin
    printf '#!/bin/sh\necho /brewed\n' >bin/brew
    chmod +x bin/brew
    PATH=$HOME/bin:$PATH
    run_make -n BUILD="$HOME/built" SYSTEM=Darwin >steps
    for flags in '-I/brewed/opt/ncurses/include -I/brewed/include' -L/brewed/opt/ncurses/lib \
        -L/brewed/lib; do
        expect_text steps "$flags"
    done
    expect_no_text steps _XOPEN_SOURCE
}

test_the_clock_stops_under_a_closed_lid_where_the_system_has_such_a_clock() {
    cc -E -DCLOCK_UPTIME_RAW=8 -I"$TOP/src" "$TOP/src/store/clock.c" >expanded
    expect_text expanded 'clock_gettime(8,'
}

run_tests "$@"
