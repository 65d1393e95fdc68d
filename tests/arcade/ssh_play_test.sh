#!/bin/sh
# Playing through a real sshd.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/sshd.sh

# join KEY NICKNAME
join() {
    make_key "$1"
    sit_down "$1"
    see 'Pick a nickname'
    send "$2\r"
}

# Begins a game in plain mode, which leaves no doubt about the board, for the screen to resume.
prepare_game() {
    make_key "$1"
    printf '%s\n' "name $1" 'seek --preset beginner --seed 1 --start e5' |
        connect "$1" -T arcade >out
    expect_text out "Welcome, $1!"
}

has_turned() {
    grep -qs '^turn ' arcade/players/*/games/*.save
}

test_a_newcomer_picks_a_nickname_and_plays_by_clicks_and_keys() {
    start_sshd open
    join ann '小羊'
    click_on 'More'
    click_on 'Settings'
    see 'Theme'
    press q q
    click_on 'Hide and Seek'
    click_on 'Beginner'
    see 'Beginner 9x9'
    press Space
    eventually has_turned || fail 'no turn was saved:' "$(screen)"
    press q
    click_on 'q quit'
    see 'ssh ended with 0'
    expect_text arcade/nicknames ' 小羊'
}

test_a_cut_link_resumes_where_it_was() {
    start_sshd open
    prepare_game ann
    sit_down ann
    see 'Beginner 9x9'
    send 'jjjjhhhhf'
    see 'To flag                      9'
    kill -KILL "$(cat ann.pid)"

    TERMINAL=2
    sit_down ann
    see 'To flag                      9'
    # The cursor has come back too, so this takes the flag off again.
    press f
    see 'To flag                     10'
}

test_two_keys_are_two_players() {
    start_sshd open
    join ann Ann
    see 'Friends'

    TERMINAL=2
    join bob aNN
    see 'That nickname is taken'
    send '\177\177\177Bob\r'
    see 'Friends'
    for key in ann bob; do
        fingerprint=$(ssh-keygen -lf $key.pub | cut -d' ' -f2)
        folder=players/$(echo "$fingerprint" | sed 's|:|%3A|; s|+|%2B|g; s|/|%2F|g')
        [ -d "arcade/$folder" ] || fail "$key has no $folder"
        expect_equal "$(grep -cFix "$folder $key" arcade/nicknames)" 1
    done

    TERMINAL=1
    click_on 'Friends'
    click_on 'Leaderboards'
    see 'This week'
}

test_one_key_twice_moves_the_game() {
    start_sshd open
    prepare_game ann
    sit_down ann
    see 'Beginner 9x9'

    TERMINAL=2
    sit_down ann
    see 'Beginner 9x9'

    TERMINAL=1
    see 'Your game has moved to your newer connection.'
    see 'ssh ended with 0'
}

test_a_guest_cannot_suspend_or_abort() {
    start_sshd open
    prepare_game ann
    sit_down ann
    see 'Beginner 9x9'
    send '\032\034p'
    see 'Paused'
}

test_without_a_terminal_it_is_plain_mode_in_the_guests_language() {
    start_sshd open
    make_key ann
    echo 'turn e5' | LANG=zh_CN.UTF-8 connect ann -T arcade >out 2>err
    expect_text out '捉迷藏'
    expect_equal "$(grep -c '^state: ' out)" 2
    expect_no_text out "$(printf '\033')"
    expect_equal "$(cat err)" "$(cat "$TOP/src/install/banner")"
}

test_the_hosts_locale_costs_a_guest_no_emoji() {
    use_pam LANG=C
    start_sshd open
    prepare_game ann
    # The host's language shows that PAM has replaced the guest's variables.
    echo LANG=zh_CN.UTF-8 >host_locale
    make_key new
    connect new -T arcade </dev/null >out
    expect_text out '捉迷藏'

    for assignment in LANG=C LC_ALL=POSIX LANG=en_US.ISO-8859-1; do
        echo $assignment >host_locale
        TERMINAL=$assignment
        sit_down ann
        see 'Beginner 9x9'
        see '🚩'
    done
    connect new -T -o 'SetEnv LANGUAGE=zh' arcade </dev/null >out
    expect_text out '捉迷藏'
}

run_tests "$@"
