# shellcheck shell=sh
# The shipped example under an sshd of the test's own, on the loopback, with throwaway keys.

EXAMPLE=$TOP/src/install/sshd_config.example
SSHD=$(PATH=$PATH:/usr/sbin:/usr/local/sbin command -v sshd) || true

lacking() {
    [ "${CI:-}" != true ] || fail "CI must run this test, but $1"
    skip "$1"
}

can_mount() {
    unshare --mount true 2>/dev/null
}

# make_key NAME...
make_key() {
    for key in "$@"; do
        ssh-keygen -q -t ed25519 -N '' -C '' -f "$key"
    done
}

need_sshd() {
    [ -n "$SSHD" ] || lacking 'there is no sshd'
    [ "$(id -u)" != 0 ] || [ -d /run/sshd ] || can_mount || lacking "root's sshd needs /run/sshd"
    getent passwd "$(id -u)" | grep -qE '/(ba|da|k|z)?sh$' || lacking 'this account has no sh'
}

# The example is included in a server that allows everything, so it has to do all the refusing.
write_server_config() {
    need_sshd
    make_key host_key
    cat >sshd_config <<END
Include $HOME/peekabaa.conf
ListenAddress 127.0.0.1
HostKey $HOME/host_key
PidFile none
StrictModes no
SetEnv HOME=$HOME ASAN_OPTIONS=${ASAN_OPTIONS:-} UBSAN_OPTIONS=${UBSAN_OPTIONS:-}
AcceptEnv *
AuthorizedKeysCommand /bin/echo %t %k
AuthorizedKeysCommandUser $(id -un)
PasswordAuthentication yes
PermitTunnel yes
X11Forwarding yes
Subsystem sftp internal-sftp
END
    [ ! -d pam.d ] || echo 'UsePAM yes' >>sshd_config
}

# use_pam ASSIGNMENT...: has PAM set the host's locale, as Debian's does. Comes before start_sshd.
use_pam() {
    can_mount || skip 'a PAM configuration of its own needs a mount'
    ! "$SSHD" -t -f /dev/null -o UsePAM=yes 2>&1 | grep -q Unsupported || skip 'sshd lacks PAM'
    printf '%s\n' "$@" >host_locale
    mkdir pam.d
    printf '%s required pam_permit.so\n' auth account session >pam.d/sshd
    echo "session required pam_env.so envfile=$HOME/host_locale" >>pam.d/sshd
}

# use_shell NAME: as the account's own, with start-up files that hand over to another shell.
use_shell() {
    can_mount || skip 'an account of its own needs a mount'
    shell=$(command -v "$1") || lacking "there is no $1"
    sed "s|^\($(id -un):.*\):[^:]*:[^:]*\$|\1:$HOME:$shell|" /etc/passwd >passwd
    echo 'exec /bin/sh' | tee .bashrc >.zshenv
}

expect_no_shell() {
    echo "touch $HOME/ran" | connect ann arcade >out
    [ ! -e ran ] || fail 'the guest had a shell'
    expect_text out 'state: playing'
}

# expect_seventh_key_admitted KEY
expect_seventh_key_admitted() {
    make_key 1 2 3 4 5 6
    connect 1 -i 2 -i 3 -i 4 -i 5 -i 6 -i "$1" arcade </dev/null >out
    expect_text out 'state: playing'
}

# settings_in CONFIG USER: as sshd works them out. It listens nowhere for this.
# Keywords come with capitals from OpenSSH 10.4.
settings_in() {
    (exec_sshd -T -f "$HOME/$1" -h "$HOME/host_key" -C "user=$2,host=localhost,addr=127.0.0.1") >capitals
    awk '{ $1 = tolower($1); print }' capitals
}

need_unused_timeout() {
    need_sshd
    ! "$SSHD" -t -f /dev/null -o UnusedConnectionTimeout=30 2>&1 | grep -q 'Bad configuration' ||
        skip 'this sshd is older than 9.2'
}

# write_example open|friends USER
write_example() {
    [ "$1" = open ] && opening='s|#AuthorizedKeysCommand|AuthorizedKeysCommand|' || opening=
    sed -e "$opening" -e "s|User play\$|User $2|" \
        -e "s|/usr/local/bin/peekabaa|$PEEKABAA|" \
        -e "s|SetEnv .*|& ASAN_OPTIONS=${ASAN_OPTIONS:-} UBSAN_OPTIONS=${UBSAN_OPTIONS:-}|" \
        -e "s|/var/lib/peekabaa|$HOME/arcade|" \
        -e "s|/etc/ssh/peekabaa_friends|$HOME/friends|" \
        -e "s|/usr/local/share/peekabaa|$TOP/src/install|" \
        "$EXAMPLE" >peekabaa.conf
}

# Root's sshd needs /run/sshd, records logins and reads the passwords, so it gets its own of each.
exec_apart() {
    can_mount || exec "$@"
    exec unshare --mount sh -ec '
        mount -nt tmpfs none /var/log
        mount -nt tmpfs none /run
        mkdir -m 755 /run/sshd
        echo "root:*:::::::" >/run/shadow
        mount -n --bind /run/shadow /etc/shadow
        [ ! -f passwd ] || mount -n --bind passwd /etc/passwd
        [ ! -f group ] || mount -n --bind group /etc/group
        [ ! -d pam.d ] || mount -n --bind pam.d /etc/pam.d
        exec "$@"' sh "$@"
}

exec_sshd() {
    exec_apart "$SSHD" "$@"
}

sshd_has_settled() {
    grep -qs 'Server listening' sshd.log || ! kill -0 "$server" 2>/dev/null
}

# start_sshd open|friends: sets $port, and writes the file "client" for ssh's -F.
start_sshd() {
    write_server_config
    write_example "$1" "$(id -un)"
    for port in $(od -An -N20 -tu2 /dev/urandom); do
        port=$((20000 + port % 10000))
        : >sshd.log
        exec_sshd -D -e -f "$HOME/sshd_config" -p "$port" 2>>sshd.log &
        server=$!
        eventually sshd_has_settled
        grep -q 'Address already in use' sshd.log || break
    done
    at_exit "kill $server 2>/dev/null; sed 's/^/sshd: /' sshd.log"
    expect_text sshd.log 'Server listening'
    write_client_config host_key.pub
}

# write_client_config HOST-KEY
write_client_config() {
    printf '[127.0.0.1]:%s %s\n' "$port" "$(cat "$1")" >known_hosts
    cat >client <<END
HostName 127.0.0.1
Port $port
BatchMode yes
IdentitiesOnly yes
IdentityAgent none
UserKnownHostsFile $HOME/known_hosts
KexAlgorithms curve25519-sha256
SendEnv LANG
END
}

# connect KEY [OPTION...] arcade [COMMAND]
connect() {
    ssh -F client -i "$@"
}

# sit_down KEY: at a terminal, as tests/lib/tmux.sh has them. KEY.pid names the client.
sit_down() {
    # sshd insists on giving a terminal to the group tty, which in some containers only root can.
    [ "$(id -u)" = 0 ] || grep -qs '^devpts .*gid=' /proc/mounts ||
        lacking 'only root can have a terminal from sshd here'
    client="echo \$\$ >$1.pid; exec ssh -F client -i $1 -tt arcade"
    open_terminal 80 24 "sh -c '$client'; echo ssh ended with \$?; exec cat"
}

# Every forwarding here is aimed at the test's own sshd.
expect_nothing_but_the_game() {
    echo quit | connect ann arcade "touch $HOME/ran" >out
    expect_text out 'state: playing'
    [ ! -e ran ] || fail 'the command was run'

    echo "mkdir $HOME/made" >orders
    expect_status 255 sftp -F client -i ann -b orders arcade
    [ ! -e made ] || fail 'sftp was served'

    expect_status 255 connect ann -W "127.0.0.1:$port" arcade </dev/null
    expect_text err 'administratively prohibited'
    for listener in 127.0.0.1:0 "$HOME/socket"; do
        expect_status 255 connect ann -o ExitOnForwardFailure=yes \
            -R "$listener:127.0.0.1:$port" arcade </dev/null
        expect_text err 'remote port forwarding failed'
    done
}
