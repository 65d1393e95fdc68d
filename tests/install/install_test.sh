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
./share/doc/peekabaa/sshd_config.example
./share/man/man5/peekabaa.5
./share/man/man6/peekabaa.6
./share/man/man7/peekabaa-hosting.7
./share/peekabaa/banner
./share/systemd/user/peekabaa.service
./share/zsh/site-functions/_peekabaa'
    expect_equal "$(find 'the stage' -type d ! -perm -755)" ''
    expect_status 0 'the stage/opt/games/bin/peekabaa' --version
    expect_text 'the stage/opt/games/share/doc/peekabaa/sshd_config.example' \
        "' /opt/games/bin/peekabaa /var/lib/peekabaa"
    expect_text 'the stage/opt/games/share/doc/peekabaa/sshd_config.example' \
        'Banner /opt/games/share/peekabaa/banner'
}

# install_with VARIABLE=VALUE...: into an empty folder called stage.
install_with() {
    rm -rf stage
    run_make -s -o all BUILD="$BUILD" DESTDIR="$HOME/stage" "$@" install
}

expect_installed() {
    for file; do
        [ -f "stage$file" ] || fail "$file is not among:" "$(find stage -type f)"
    done
}

test_the_gnu_names_and_the_upper_case_ones_install_the_same() {
    install_with PREFIX=/p BINDIR=/b MANDIR=/m
    expect_installed /b/peekabaa /m/man6/peekabaa.6 /p/share/peekabaa/banner
    mv stage upper
    install_with prefix=/p bindir=/b mandir=/m
    diff -r upper stage

    install_with DATADIR=/d
    expect_installed /usr/local/bin/peekabaa /d/man/man6/peekabaa.6 /d/peekabaa/banner
    rm -r upper && mv stage upper
    install_with datarootdir=/d
    diff -r upper stage
}

test_each_place_can_be_named_and_is_emptied_by_uninstall() {
    set -- PREFIX=/overruled prefix=/p exec_prefix=/e datadir=/d docdir=/doc man6dir=/six \
        bashcompletiondir=/bash zshcompletiondir=/zsh systemduserunitdir=/units
    install_with "$@"
    expect_installed /e/bin/peekabaa /d/peekabaa/banner /doc/sshd_config.example /six/peekabaa.6 \
        /p/share/man/man5/peekabaa.5 /bash/peekabaa /zsh/_peekabaa /units/peekabaa.service
    run_make -s DESTDIR="$HOME/stage" "$@" uninstall
    expect_equal "$(find stage -type f)" ''
}

test_the_installed_texts_name_the_real_places() {
    install_with prefix='/r&d' bindir=/games datadir=/data docdir=/doc
    expect_text 'stage/r&d/share/man/man7/peekabaa-hosting.7' 'cp /doc/sshd_config.example'
    expect_text 'stage/r&d/share/systemd/user/peekabaa.service' 'ExecStart=/games/peekabaa '
    expect_text stage/doc/sshd_config.example 'Banner /data/peekabaa/banner'
    rm stage/games/peekabaa
    expect_equal "$(grep -rl -e /usr/local -e "$HOME" stage)" ''

    install_with prefix='/r&d'
    expect_text 'stage/r&d/share/doc/peekabaa/sshd_config.example' "' /r&d/bin/peekabaa "
}

test_this_systems_zsh_looks_where_its_completion_goes() {
    command -v zsh >/dev/null || skip 'there is no zsh'
    [ -e /etc/debian_version ] || skip 'only the folders of Debian are known'
    for prefix in /usr /usr/ /usr/local; do
        install_with prefix=$prefix
        file=$(find stage -name _peekabaa)
        env -i PATH="$PATH" zsh -fc 'print -l $^fpath/_peekabaa' | grep -qxF "${file#stage}" ||
            fail "zsh does not look for ${file#stage}"
    done
}

test_other_systems_keep_zshs_own_folder_under_usr() {
    install_with prefix=/usr ON_DEBIAN=
    expect_installed /usr/share/zsh/site-functions/_peekabaa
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

unpack_the_archive() {
    { tar --version; gtar --version; } 2>&1 | grep -q 'GNU tar' || skip 'there is no GNU tar'
    run_make -s BUILD="$HOME/built" dist
    name=$("$PEEKABAA" --version | tr ' ' -)
    tar -xzf "built/$name.tar.gz"
}

test_the_archive_holds_the_whole_project_under_its_version() {
    unpack_the_archive
    expect_equal "$(cd "$name" && find . -path './*' -prune | LC_ALL=C sort | xargs)" \
        './.ci ./.clang-format ./.clang-tidy ./.gitignore ./COPYING ./Makefile ./README ./man ./src ./tests'
    diff -r "$TOP/src" "$name/src"
}

test_the_archive_is_made_again_from_itself_byte_for_byte() {
    unpack_the_archive
    mv "$name" elsewhere
    chmod -R go= elsewhere
    find elsewhere -exec touch -t 200102030405 {} +
    [ "$(id -u)" != 0 ] || chown -R 1234:1234 elsewhere
    (umask 077 && env -i PATH="$PATH" TZ=EAST-8 LANG=C.UTF-8 make -s -C elsewhere dist)
    cmp "built/$name.tar.gz" "elsewhere/build/$name.tar.gz"
    # Two runs within a second would not show that gzip had recorded the time in these bytes.
    expect_equal "$(od -An -tx1 -j4 -N4 "built/$name.tar.gz" | xargs)" '00 00 00 00'
}

test_a_packager_can_date_the_archive() {
    unpack_the_archive
    run_make -s BUILD="$HOME/built" SOURCE_DATE_EPOCH=1000000000 dist
    TZ=UTC0 tar -tvzf "built/$name.tar.gz" >listing
    expect_equal "$(grep -v ' 2001' listing)" ''
}

test_a_static_build_says_what_it_lacks() {
    expect_status 2 run_make BUILD="$HOME/built" STATIC_CC=no-such-cc static
    expect_text err 'A static build needs no-such-cc'
    expect_status 2 run_make BUILD="$HOME/built" STATIC_CC=cc static
    expect_text err 'Set FROM to a folder'
    expect_status 2 run_make BUILD="$HOME/built" STATIC_CC=cc FROM="$HOME" static
    expect_text err 'holds no unpacked source of ncurses'
    mkdir ncurses-6.3 ncurses-6.4
    expect_status 2 run_make BUILD="$HOME/built" STATIC_CC=cc FROM="$HOME" static
    expect_text err 'more than one source of ncurses'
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
