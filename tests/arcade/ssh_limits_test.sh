#!/bin/sh
# What the sshd example keeps from a guest, and that it leaves other accounts alone.
. tests/lib/harness.sh
. tests/arcade/sshd.sh

test_the_open_form_admits_any_key_to_the_game_alone() {
    start_sshd open
    make_key ann
    expect_nothing_but_the_game
}

test_the_friends_form_admits_a_friend_to_the_game_alone() {
    start_sshd friends
    make_key ann
    cp ann.pub friends
    expect_nothing_but_the_game
}

test_the_friends_form_refuses_a_stranger() {
    start_sshd friends
    make_key ann eve
    cp ann.pub friends
    expect_status 255 connect eve arcade </dev/null
    expect_text err 'Permission denied (publickey).'
    expect_text err 'Run ssh-keygen -t ed25519'
    [ ! -e arcade ] || fail 'the game was started'
    expect_no_text sshd.log 'not absolute'
    expect_seventh_key_admitted ann
}

test_the_accounts_bashrc_gives_no_guest_a_shell() {
    use_shell bash
    start_sshd open
    make_key ann
    expect_no_shell
}

test_only_locale_and_colour_variables_get_through() {
    start_sshd open
    make_key ann
    connect ann -o 'SetEnv PEEKABAA_LANG=zh' arcade </dev/null >out
    expect_text out 'Hide and Seek'
    connect ann -o 'SetEnv LANGUAGE=zh' arcade </dev/null >out
    expect_text out '捉迷藏'
}

test_other_accounts_are_not_affected() {
    write_server_config
    : >peekabaa.conf
    settings_in sshd_config someone >before
    for form in open friends; do
        write_example $form play
        settings_in sshd_config someone >after
        diff before after
    done

    # The other way to add it.
    cat peekabaa.conf >>sshd_config
    : >peekabaa.conf
    settings_in sshd_config someone >after
    diff before after
}

test_what_no_client_here_can_try_is_off_too() {
    write_server_config
    write_example open play
    settings_in sshd_config play >settings
    for setting in 'permittunnel no' 'permituserrc no' 'x11forwarding no' 'maxsessions 1' \
        'allowagentforwarding no' 'passwordauthentication no' 'clientaliveinterval 15'; do
        expect_text settings "$setting"
    done
}

test_under_the_name_it_gives_it_comes_before_another_match() {
    write_server_config
    write_example open play
    mkdir parts
    mv peekabaa.conf "parts/$(grep -o '[^/]*peekabaa\.conf' "$EXAMPLE")"
    printf '%s\n' 'Match All' 'ForceCommand none' 'DisableForwarding no' >parts/10-other.conf
    echo "Include $HOME/parts/*.conf" >peekabaa.conf

    # The example's own proof, with this sshd.
    proof=$(sed -n 's/^# *sshd -T //p' "$EXAMPLE")
    (eval "exec_sshd -T -f sshd_config $proof") | tr '[:upper:]' '[:lower:]' >proved
    expect_text proved 'forcecommand exec '
    expect_text proved 'disableforwarding yes'
}

test_the_line_for_a_crowd_lets_more_log_in_at_once() {
    write_server_config
    # Every keyword that a host might uncomment, lest one of them stop this sshd.
    sed 's/^#\([A-Z]\)/\1/' "$EXAMPLE" >peekabaa.conf
    settings_in sshd_config play >settings
    expect_text settings 'maxstartups 100:30:400'
}

test_the_line_for_a_newer_sshd_ends_a_login_that_starts_no_game() {
    need_unused_timeout
    sed 's/#\(UnusedConnectionTimeout\) 30$/\1 2/' "$EXAMPLE" >example
    EXAMPLE=$HOME/example
    start_sshd open
    make_key eve
    connect eve -N arcade 2>err &
    eventually grep -q 'terminating inactive connection' sshd.log
}

run_tests "$@"
