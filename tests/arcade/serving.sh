# shellcheck shell=sh
# `serve` on the loopback, for the tests of it.
. tests/arcade/sshd.sh

# serve DIR OPTION...: under the command in $AS, if there is one.
serve() {
    need_sshd
    for port in $(od -An -N20 -tu2 /dev/urandom); do
        port=$((20000 + port % 10000))
        # The job below may empty it only after the lines of an earlier arcade have been read.
        rm -f served
        # shellcheck disable=SC2086
        exec_apart ${AS:-} "$PEEKABAA" serve "$@" --listen 127.0.0.1 --port "$port" >served 2>&1 &
        server=$!
        eventually grep -qs 'Ctrl-C\|peekabaa: ' served
        grep -q 'cannot listen' served || break
    done
    at_exit "kill $server 2>/dev/null; sed 's/^/serve: /' served"
    write_client_config "$1/ssh/host_key.pub"
}

# share_connection KEY: logs in with no session. Later visits go through it with -S socket.
share_connection() {
    connect "$1" -N -M -S socket arcade &
    at_exit "connect $1 -S socket -O exit arcade"
    eventually test -e socket
}

# expect_one_line TEXT COMMAND...
expect_one_line() {
    text=$1
    shift
    expect_status 2 "$@"
    expect_text err "$text"
    expect_equal "$(cat out err | grep -c .)" 1
}
