#!/bin/sh
# `serve` and `invite`, with a real sshd on the loopback.
. tests/lib/harness.sh
. tests/arcade/serving.sh

test_an_invited_friend_reaches_the_game_alone_whatever_the_folder_is_called() {
    # shellcheck disable=SC2016
    folder='the "羊" it'\''s $(touch ran) `touch ran`; %h %% #1 [2] \n * ~ & |'
    serve "$folder"
    make_key ann
    expect_text served "ssh -p $port $(id -un)@127.0.0.1"
    expect_text served "$(ssh-keygen -lf "$folder/ssh/host_key.pub" | cut -d' ' -f2)"
    expect_text served 'under your account'
    expect_status 255 connect ann -T arcade </dev/null
    expect_equal "$(head -n 2 err | tr -d '\r')" "$(cat "$TOP/src/install/banner")"
    eventually grep -q 'Refused someone at 127.0.0.1' served
    expect_equal "$(sed '1,/^Ctrl-C/d' served | grep -c .)" 1

    expect_status 0 "$PEEKABAA" invite "$folder" ann.pub
    expect_nothing_but_the_game
    expect_seventh_key_admitted ann
    [ -d "$folder/players" ] || fail 'the games went elsewhere'
}

test_an_open_arcade_admits_any_key_to_the_game_alone() {
    serve arcade --open
    make_key ann
    expect_text served 'owns nothing else'
    echo open | diff - arcade/ssh/terms
    expect_nothing_but_the_game
}

test_the_hosts_own_shell_gives_no_guest_a_shell() {
    make_key ann
    for name in bash zsh; do
        use_shell $name
        serve arcade --open
        expect_no_shell
        kill "$server"
        wait "$server"
    done
}

test_guests_are_confined_as_by_the_example() {
    serve arcade --open
    write_server_config
    write_example open "$(id -un)"
    # These name places, or are set for a whole server. All the others must agree.
    own='authorizedkeysfile\|banner\|forcecommand\|setenv\|trustedusercakeys'
    sed -n 's/^  *\([A-Z][A-Za-z0-9]*\) .*/^\1 /p' "$EXAMPLE" | grep -iv "$own" >keywords
    settings_in sshd_config "$(id -un)" | grep -if keywords >example
    settings_in arcade/ssh/sshd_config "$(id -un)" | grep -if keywords >served_settings
    expect_text example 'maxauthtries 100'
    diff example served_settings
    expect_text arcade/ssh/sshd_config "$(sed -n "s/.*ForceCommand[^']*'\([^']*\)'.*/\1/p" "$EXAMPLE")"
}

test_a_login_that_starts_no_game_is_given_half_a_minute() {
    need_unused_timeout
    serve arcade --code
    make_key host_key
    settings_in arcade/ssh/sshd_config "$(id -un)" >settings
    expect_text settings 'unusedconnectiontimeout 30'
}

test_an_older_sshd_is_given_no_keyword_that_it_lacks() {
    need_sshd
    mkdir older
    cat >older/sshd <<END
#!/bin/sh
! { echo "\$*"; cat arcade/ssh/sshd_config; } 2>&1 | grep -q 'UnusedConn\|PerSourcePen' || exit 255
exec $SSHD "\$@"
END
    chmod +x older/sshd
    PATH=$HOME/older:$PATH
    serve arcade --code
    expect_text served 'The arcade is open'
    expect_no_text arcade/ssh/sshd_config UnusedConnectionTimeout
}

test_slips_shut_nobody_out() {
    serve arcade --open
    make_key ann
    for try in 1 2 3 4 5 6; do
        expect_status 255 connect ann -l "mistyped$try" arcade </dev/null
    done
    connect ann arcade </dev/null >out
    expect_text out 'state: playing'
}

test_a_connection_that_outlives_the_arcade_starts_no_game() {
    serve arcade --open
    make_key ann
    share_connection ann
    kill -INT "$server"
    wait "$server"
    expect_status 1 connect ann -S socket arcade </dev/null
    expect_equal "$(cat out)" 'The arcade has closed.'
}

test_closing_sends_guests_home_with_their_games_and_keeps_the_host_key() {
    serve arcade --open
    make_key ann
    mkfifo typed
    connect ann arcade <>typed >seen 2>&1 &
    guest=$!
    echo 'sheep --level 2' >typed
    eventually grep -q 'Level 2' seen
    key=$(cat arcade/ssh/host_key.pub)
    kill -INT "$server"
    wait "$server"
    wait "$guest"
    expect_text seen 'The host has closed the arcade. Your game is saved.'

    serve arcade --open
    expect_equal "$(cat arcade/ssh/host_key.pub)" "$key"
    connect ann arcade </dev/null >out
    expect_text out 'Level 2'
}

is_refused() {
    ! connect ann arcade </dev/null >out 2>err && grep -q 'Connection refused' err
}

test_a_serve_that_is_killed_leaves_its_port_to_the_next() {
    serve arcade --open
    make_key ann
    kill -KILL "$server"
    wait "$server" || true
    rm served
    exec_apart "$PEEKABAA" serve arcade --open --listen 127.0.0.1 --port "$port" >served 2>&1 &
    server=$!
    at_exit "kill $server 2>/dev/null"
    eventually grep -qs 'Ctrl-C\|peekabaa: ' served
    connect ann arcade </dev/null >out
    expect_text out 'state: playing'

    kill -KILL "$server"
    eventually is_refused
}

test_host_says_when_it_has_made_a_folder() {
    expect_status 0 "$PEEKABAA" host arcdae --player host </dev/null
    expect_text err "there was no folder 'arcdae'"
    expect_status 0 "$PEEKABAA" host arcdae --player host </dev/null
    expect_equal "$(cat err)" ''
}

test_a_folder_that_is_moved_away_while_served_is_not_made_again() {
    serve arcade --code
    mv arcade elsewhere
    kill "$server"
    wait "$server"
    [ ! -e arcade ] || fail 'the folder is back'
}

test_a_taken_port_and_a_folder_that_others_can_write_get_one_line() {
    serve arcade
    expect_one_line "cannot listen on port $port" \
        "$PEEKABAA" serve other --listen 127.0.0.1 --port "$port"
    kill "$server"
    wait "$server"
    mkdir -m 777 common
    for folder in common common/below; do
        expect_one_line 'others can write' "$PEEKABAA" serve $folder --listen 127.0.0.1 --port "$port"
    done
}

# invite_in FOLDER MODE OWNER:GROUP: into an arcade below that folder.
invite_in() {
    mkdir -m "$2" "$1"
    chown "$3" "$1"
    (exec_apart "$PEEKABAA" invite "$1/arcade" ann.pub)
}

test_a_folder_is_refused_below_anothers_or_a_shared_groups() {
    can_mount || skip 'accounts of its own need a mount'
    [ -n "$SSHD" ] || lacking 'there is no OpenSSH'
    make_key ann
    printf '%s\n' root:x:0:0::/:/bin/sh eve:x:7:7::/:/bin/sh >passwd
    printf '%s\n' root:x:0: eve:x:7: staff:x:8: >group
    expect_one_line "others can write in 'eves' above it" invite_in eves 755 7:7
    expect_one_line "others can write in 'staff' above it" invite_in staff 775 0:8
    expect_status 0 invite_in own 775 0:0
    printf '%s\n' root:x:0:eve >group
    expect_one_line 'others can write' invite_in joined 775 0:0
}

test_a_missing_sshd_gets_one_line() {
    can_mount || skip 'hiding sshd needs a mount'
    # shellcheck disable=SC2016
    expect_one_line 'there is no sshd' unshare --mount sh -ec '
        for folder in /usr/sbin /usr/local/sbin; do mount -nt tmpfs none $folder; done
        PATH=$HOME exec "$0" serve arcade --listen 127.0.0.1' "$PEEKABAA"
}

test_invite_takes_keys_as_they_are_sent_and_names_what_else_it_is_given() {
    [ -n "$SSHD" ] || lacking 'there is no OpenSSH'
    make_key ann bob
    { printf '\357\273\277' && sed 's/$/\r/' ann.pub bob.pub; } >sent
    "$PEEKABAA" invite arcade - <sent >out
    sed 's/$/ again/' bob.pub ann.pub | "$PEEKABAA" invite arcade - >out
    expect_equal "$(ssh-keygen -lf arcade/ssh/friends | grep -c ED25519)" 2

    { cat ann.pub && cut -c-50 bob.pub; } >short
    printf '%s ann@host\n' "$(cut -c-77 ann.pub)" >clipped
    : >empty
    expect_one_line 'ann: that is a private key' "$PEEKABAA" invite arcade ann
    expect_one_line 'cut short' "$PEEKABAA" invite arcade short
    expect_one_line 'cut short' "$PEEKABAA" invite arcade clipped
    expect_one_line 'no key in it' "$PEEKABAA" invite arcade empty
    expect_equal "$(grep -c . arcade/ssh/friends)" 2
}

test_guests_and_remove_take_an_arcade_with_no_keys() {
    mkdir -p arcade/ssh
    expect_status 0 "$PEEKABAA" guests arcade
    expect_equal "$(cat out err)" 'Nobody has been let in yet.'
    expect_one_line 'no guest is called Ann' "$PEEKABAA" remove arcade Ann

    rmdir arcade/ssh
    echo 'name Ann' | "$PEEKABAA" host arcade --player ann >out
    expect_status 0 "$PEEKABAA" guests arcade
    expect_count 1 '^Ann +away' out
    expect_equal "$(cat err)" ''
}

fingerprint() {
    ssh-keygen -lf "$1.pub" | cut -d' ' -f2
}

test_each_key_keeps_its_own_fingerprint_among_lines_that_are_no_keys() {
    [ -n "$SSHD" ] || lacking 'there is no OpenSSH'
    make_key ann bob cy dee
    mkdir -p arcade/ssh
    {
        echo "# $(cat dee.pub)"
        cut -c-60 dee.pub
        echo "$(cat ann.pub) ann #1"
        echo
        printf '%s\r\n' "$(cut -d' ' -f1,2 bob.pub)"
        echo 'not a key'
        printf 'no-pty %s 2' "$(cat cy.pub)"
    } >arcade/ssh/friends
    "$PEEKABAA" guests arcade >list
    expect_equal "$(grep -o 'SHA256:[^ ]*' list)" "$(fingerprint ann && fingerprint bob && fingerprint cy)"
    expect_text list "$(fingerprint ann) ann #1"

    "$PEEKABAA" remove arcade "$(fingerprint bob)" >said
    "$PEEKABAA" guests arcade >list
    expect_equal "$(grep -o 'SHA256:[^ ]*' list)" "$(fingerprint ann && fingerprint cy)"
}

# shellcheck disable=SC2016
test_invite_takes_a_key_as_it_comes_from_a_chat() {
    [ -n "$SSHD" ] || lacking 'there is no OpenSSH'
    for type in ed25519 ecdsa rsa; do
        ssh-keygen -q -t $type -N '' -C 'ann@home' -f $type
        key=$(cat $type.pub)
        printf '`%s`' "$key" >quoted
        printf '```\n%s\n```\n' "$key" >fenced
        printf 'Hi! My ssh-rsa thing is "%s", I think. Thanks\n' "$key" >sentence
        fold -w 40 $type.pub | sed 's/^/> /' >wrapped
        { echo 'Here it is:' && ssh-keygen -e -f $type.pub | sed 's/$/\r/'; } >putty
        for sent in quoted fenced sentence wrapped putty; do
            "$PEEKABAA" invite $type-$sent $sent >out
            expect_text out 'is a new folder'
            expect_equal "$(cut -d ' ' -f 1,2 $type-$sent/ssh/friends)" "$(cut -d ' ' -f 1,2 $type.pub)"
        done
    done
    "$PEEKABAA" invite rsa-putty ecdsa.pub >out
    expect_count 0 'new folder' out
}

run_tests "$@"
