#!/bin/sh
# Joining by a code, and what the host can see and do, with a real sshd on the loopback.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/serving.sh

code() {
    sed -n 's/^ *ssh -t -p .* //p' served | tail -n 1
}

has_codes() {
    [ "$(grep -c '^ *ssh -t' served)" = "$1" ]
}

# join KEY NICKNAME
join() {
    make_key "$1"
    echo "name $2" | connect "$1" arcade "$(code)" >out
    expect_text out "Welcome, $2"
}

# stay KEY: sets $guest, and leaves what it sees in KEY.seen.
stay() {
    mkfifo "$1.typed"
    connect "$1" arcade <>"$1.typed" >"$1.seen" 2>&1 &
    guest=$!
    eventually grep -q '^state: ' "$1.seen"
}

expect_turned_away() {
    expect_status 1 connect "$@" </dev/null
    cause='This arcade needs its code.'
    [ $# = 2 ] || cause='That code is wrong or out of date.'
    expect_equal "$(grep -v '^Type the code' out)" "$cause Ask the host for the latest line."
}

expect_shut_out() {
    expect_status 1 connect "$@" </dev/null
    expect_equal "$(cat out)" 'The host has removed this key. Only an invitation lets it back in.'
}

close_arcade() {
    kill "$server"
    wait "$server"
}

files() {
    find arcade -type f -exec cksum {} + | sort
}

test_the_code_lets_a_key_in_for_good_and_outlasts_a_restart() {
    serve arcade --code
    expect_count 1 "^ *ssh -t -p $port $(id -un)@127.0.0.1 [a-z]{5}(-[a-z]{5}){3}\$" served
    first=$(code)
    join ann Ann
    expect_nothing_but_the_game
    eventually grep -q 'Ann has left' served
    expect_text served 'A new guest is now Ann'
    close_arcade
    serve arcade
    make_key bob
    expect_no_text served "$first"
    expect_status 255 connect bob arcade "$first" </dev/null
    close_arcade

    serve arcade --code
    expect_equal "$(code)" "$first"
    connect ann arcade </dev/null >out
    expect_text out 'state: playing'
    join cy Cy
}

test_guests_prints_the_line_and_changes_the_code_when_asked() {
    serve arcade --code
    join ann Ann
    old=$(code)
    "$PEEKABAA" guests arcade >list
    expect_equal "$(tail -n 1 list)" "$(grep '^ *ssh -t' served)"

    "$PEEKABAA" guests arcade --new-code >list
    eventually has_codes 2
    expect_text list "$(code)"
    make_key eve
    expect_turned_away eve arcade "$old"
    expect_status 0 connect ann arcade </dev/null
    close_arcade
    "$PEEKABAA" guests arcade >list
    expect_text list 'The arcade is closed'
    expect_text list "$(code)"

    mkdir -p other/ssh
    expect_one_line 'has no code' "$PEEKABAA" guests other --new-code
}

test_a_key_that_leaves_while_the_arcade_is_closed_changes_the_code() {
    serve arcade --code
    join ann Ann
    first=$(code)
    close_arcade
    : >arcade/ssh/friends
    serve arcade --code
    second=$(code)
    [ "$second" != "$first" ] || fail 'the deletion left the code as it was'
    expect_shut_out ann arcade "$second"
    close_arcade

    "$PEEKABAA" invite arcade ann.pub >said
    "$PEEKABAA" remove arcade Ann >said
    serve arcade --code
    [ "$(code)" != "$second" ] || fail 'the removal left the code as it was'
    expect_text said "$(code)"
}

test_a_client_that_opens_a_shell_is_asked_for_the_code() {
    serve arcade --code
    make_key ann
    sit_down ann
    see 'Type the code'
    press o o p s Enter
    see 'That is not the code'
    press "$(code | tr '[:lower:]' '[:upper:]')" Enter
    see 'Pick a nickname'
    connect ann arcade </dev/null >out
    expect_no_text out 'Type the code'
}

test_the_code_is_asked_for_three_times_and_the_game_gets_what_follows() {
    serve arcade --code
    make_key ann
    printf '%s\n' one two three "$(code)" >typed
    expect_status 1 connect ann arcade <typed
    expect_count 2 'Try again' out
    expect_text out 'That code is wrong'
    [ ! -s arcade/ssh/friends ] || fail 'a fourth try was taken'

    printf '%s\n' one two "$(code)" 'name Ann' | connect ann arcade >out
    expect_text out 'Welcome, Ann'
}

test_nobody_gets_in_by_answering_after_the_arcade_has_closed() {
    serve arcade --code
    make_key ann
    mkfifo typed
    connect ann arcade <>typed >seen 2>&1 &
    guest=$!
    eventually grep -qs 'Type the code' seen
    close_arcade
    code >typed
    ! wait "$guest" || fail 'the guest got in'
    expect_text seen 'The arcade has closed.'
}

test_a_key_without_the_code_gets_one_line_and_leaves_nothing() {
    serve arcade --code
    make_key eve
    before=$(files)
    expect_turned_away eve arcade
    for wrong in wrong "$(code)x" "$(code | cut -c 2-)" "$(code); touch $HOME/ran" "\$(touch $HOME/ran)" \
        "$(printf '\033]0;x\007\n%s\r' "$(code)")" "$(head -c 60000 /dev/zero | tr '\0' a)"; do
        expect_turned_away eve arcade "$wrong"
    done
    [ ! -e ran ] || fail 'the code was run'
    expect_equal "$(files)" "$before"
    eventually prints_refusals 8
    expect_count 0 "$(printf '\033')" served
}

prints_refusals() {
    [ "$(grep -c 'Refused a key from 127.0.0.1' served)" = "$1" ]
}

test_fifty_strangers_at_once_do_not_disturb_a_guest() {
    serve arcade --code
    join ann Ann
    stay ann
    make_key eve
    strangers=
    for try in $(seq 50); do
        connect eve arcade "guess-$try" </dev/null >"eve.$try" 2>/dev/null &
        strangers="$strangers $!"
    done
    echo 'sheep --level 2' >ann.typed
    eventually grep -q 'Level 2' ann.seen
    for stranger in $strangers; do
        ! wait "$stranger" || fail 'a stranger got in'
    done
    expect_equal "$(cat eve.[0-9]* | grep -c 'Ask the host')" 50
    expect_equal "$(grep -c . arcade/ssh/friends)" 1
}

test_remove_ends_the_visit_shuts_the_key_out_and_keeps_the_games() {
    serve arcade --code
    join ann Ann
    join bob Bob
    old=$(code)
    stay bob
    echo 'sheep --level 2' >bob.typed
    eventually grep -q 'Level 2' bob.seen
    "$PEEKABAA" guests arcade >list
    expect_count 1 '^Ann +away' list
    expect_count 1 '^Bob +here' list

    expect_one_line 'no guest is called Cy' "$PEEKABAA" remove arcade Cy
    "$PEEKABAA" remove arcade bob >said
    wait "$guest"
    expect_text bob.seen 'The host has ended your visit'
    expect_shut_out bob arcade "$old"
    "$PEEKABAA" guests arcade >list
    expect_count 0 Bob list

    eventually has_codes 2
    expect_text said "$(code)"
    expect_shut_out bob arcade "$(code)"
    expect_shut_out bob arcade
    eventually grep -q 'Bob has been removed' served

    "$PEEKABAA" invite arcade bob.pub >said
    expect_equal "$(sed -n '$s/.* //p' arcade/nicknames)" Bob
    connect bob arcade </dev/null >out
    expect_text out 'Level 2'
}

test_a_key_deleted_by_hand_stops_working_even_on_an_open_connection() {
    serve arcade --code
    join ann Ann
    old=$(code)
    share_connection ann
    stay ann
    : >arcade/ssh/friends
    wait "$guest"
    eventually has_codes 2
    expect_shut_out ann -S socket arcade "$old"
}

# Stopping `serve` holds open the moment before it sees that a key has gone.
pause_serve() {
    at_exit "kill -CONT $server"
    eventually stop_outside_the_lock
}

# `invite` needs the list's lock, so it fails if `serve` was stopped while it held that.
stop_outside_the_lock() {
    kill -CONT "$server"
    kill -STOP "$server"
    "$PEEKABAA" invite arcade ann.pub >said
}

test_the_old_code_fails_as_soon_as_remove_has_taken_the_key() {
    serve arcade --code
    join ann Ann
    old=$(code)
    share_connection ann
    pause_serve
    "$PEEKABAA" remove arcade Ann >said
    expect_shut_out ann -S socket arcade "$old"

    kill -CONT "$server"
    eventually has_codes 2
    expect_text said "The code is now $(code)"
    join bob Bob
    has_codes 2
}

test_the_old_code_fails_as_soon_as_a_key_is_deleted_by_hand() {
    serve arcade --code
    join ann Ann
    join bob Bob
    old=$(code)
    make_key eve
    pause_serve
    sed 1d arcade/ssh/friends >edited
    mv edited arcade/ssh/friends
    expect_turned_away eve arcade "$old"
    expect_shut_out ann arcade "$old"
    expect_status 0 connect bob arcade </dev/null
}

test_the_code_stays_when_the_list_is_only_rearranged() {
    serve arcade --code
    join ann Ann
    join bob Bob
    { echo '# My friends' && sed -n '2s/$/ bob/p' arcade/ssh/friends && sed 1q arcade/ssh/friends; } >edited
    mv edited arcade/ssh/friends
    join cy Cy
    expect_equal "$(cat arcade/ssh/terms)" "code $(code)"
    has_codes 1
}

# A guest who has passed the door, but holds no folder yet, is one that `remove` cannot find.
test_a_guest_who_is_removed_on_the_way_in_is_sent_home() {
    serve arcade --code
    join ann Ann
    stay ann
    : >"$(echo arcade/players/*)/removed"
    eventually grep -q 'The host has ended your visit' ann.seen
}

test_remove_shuts_a_key_out_of_an_open_arcade_until_it_is_invited() {
    serve arcade --open
    join ann Ann
    "$PEEKABAA" remove arcade Ann >said
    expect_status 1 connect ann arcade </dev/null
    "$PEEKABAA" invite arcade ann.pub >said
    expect_status 0 connect ann arcade </dev/null
}

test_the_host_plays_too_and_hears_of_a_race() {
    serve arcade --code
    expect_text served "peekabaa host $(cd arcade && pwd -P) --player host"
    join ann Ann
    stay ann
    echo 'race seek' >ann.typed
    eventually grep -q 'starting line' ann.seen
    printf '%s\n' 'name Host' 'join Ann' start | "$PEEKABAA" host arcade --player host >out
    eventually grep -q 'Host starts a race of 2' served
    expect_one_line 'Host is you, the host' "$PEEKABAA" remove arcade Host
}

test_it_outlasts_a_hang_up_under_nohup() {
    AS='nohup' serve arcade --code
    kill -HUP "$server"
    join ann Ann
    kill -0 "$server"
}

# as_player SHELL GROUPS [NAME]: an ordinary account, which may be root's to make alone.
as_player() {
    can_mount || skip 'an account of its own needs a mount'
    { cat /etc/passwd && printf '%s\n' "${3:-player}:x:7777:7777::/:$1"; } >passwd
    chmod 755 .
    [ -e peekabaa ] || cp "$PEEKABAA" peekabaa
    PEEKABAA=$HOME/peekabaa
    mkdir -p -m 700 arcade
    chown 7777:7777 arcade
    AS="setpriv --reuid 7777 --regid 7777 --groups $2"
}

test_an_ordinary_user_serves_a_guest_who_has_a_terminal() {
    as_player /bin/sh tty
    serve arcade --code
    make_key ann
    open_terminal 80 24 "ssh -F client -i ann -t -l player arcade $(code); echo ended with \$?; exec cat"
    see 'Pick a nickname'
    press A n n Enter
    see 'Journey'
    kill -INT "$server"
    see 'The host has closed the arcade'
    see 'ended with 0'
}

# paste_line KEY: runs the printed line as a friend's shell would.
paste_line() {
    line=$(sed -n 's/^ *\(ssh -t \)/\1/p' served)
    sh -c "ssh -F client -i $1 ${line#ssh }"
}

test_the_banners_advice_turns_the_printed_line_into_plain_mode() {
    serve arcade --code
    make_key ann
    line=$(sed -n 's/^ *ssh -t /ssh -F client -i ann -T /p' served)
    open_terminal 80 24 "$line; exec cat"
    see 'state: playing'
    paste_line ann </dev/null >out 2>err
    expect_text err 'Plain mode: ssh -T, not -t'
}

test_the_line_works_for_an_account_of_a_domain() {
    make_key ann
    for account in ann@corp.example 'CORP\ann' 'ann lee'; do
        as_player /bin/sh tty "$account"
        serve arcade --code
        expect_text served 'The arcade is open'
        paste_line ann </dev/null >out
        expect_text out 'state: playing'
        kill "$server"
        wait "$server"
    done
}

expect_no_opening() {
    # shellcheck disable=SC2086
    expect_one_line "$1" in_subshell exec_apart ${AS:-} "$PEEKABAA" serve arcade --listen 127.0.0.1 \
        --port "$((20000 + $(od -An -N2 -tu2 /dev/urandom) % 10000))"
}

in_subshell() (
    "$@"
)

test_it_names_what_would_keep_everyone_out() {
    need_sshd
    mkdir -m 700 arcade
    echo 'seats = many' >arcade/limits
    expect_no_opening 'limits: line 1'
    rm arcade/limits

    can_mount || skip 'the other causes need a mount'
    echo 'rmdir /run/sshd; exec "$@"' >no_folder
    AS='sh no_folder' expect_no_opening 'mkdir -m 755 /run/sshd'
    echo 'echo "root:!:::::::" >/run/shadow; exec "$@"' >locked
    AS='sh locked' expect_no_opening 'locked'

    rm -r arcade
    as_player /usr/sbin/nologin tty
    expect_no_opening 'shell, /usr/sbin/nologin,'
    as_player /bin/sh 7777
    echo 'mount -nt devpts -o newinstance,ptmxmode=666 none /dev/pts; mount -n --bind /dev/pts/ptmx /dev/ptmx; exec "$@"' >bare_pts
    AS="sh bare_pts $AS" expect_no_opening 'gid=5'
}

run_tests "$@"
