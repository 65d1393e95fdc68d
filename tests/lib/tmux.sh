# shellcheck shell=sh
# Plays in a real terminal: a tmux server of the test's own. Columns and rows count from 1.

term() {
    tmux -u -f /dev/null -S "$HOME/tmux-${TERMINAL:-1}" "$@"
}

# open_terminal COLUMNS ROWS COMMAND: set TERMINAL to 2, 3... to have several.
open_terminal() {
    at_exit "TERMINAL=${TERMINAL:-1} term kill-server 2>/dev/null"
    SHELL=/bin/sh term start-server \; set -g status off \; set -g remain-on-exit on \; \
        new-session -d -x "$1" -y "$2" "export TERM=xterm-256color; $3"
}

# play ARGUMENT...: the game at 80x24. No argument may need quoting.
play() {
    open_terminal 80 24 "exec '$PEEKABAA' $*"
}

screen() {
    term capture-pane -p
}

shows() {
    screen | grep -qF -- "$1"
}

lacks() {
    ! shows "$1"
}

see() {
    eventually shows "$1" || fail "'$1' never appeared:" "$(screen)"
}

see_no() {
    eventually lacks "$1" || fail "'$1' never went away:" "$(screen)"
}

press() {
    term send-keys -- "$@"
}

# send FORMAT: raw bytes, written as for printf's %b, in one write.
send() {
    printf '%b' "$1" | term load-buffer - \; paste-buffer -d -r
}

# clicking COLUMN ROW [BUTTON]: a press and its release, for send. Left is 0 and right is 2.
# A click off the screen comes first, so that no two of these ever make a double click.
clicking() {
    printf '\033[<0;999;999%s' M m
    printf '\033[<%d;%d;%d%s' "${3:-0}" "$1" "$2" M "${3:-0}" "$1" "$2" m
}

click() {
    send "$(clicking "$@")"
}

is_found() {
    found=$(screen | grep -nF -- "$1" | head -n 1)
    [ -n "$found" ]
}

# click_on TEXT: on its first character.
click_on() {
    eventually is_found "$1" || fail "'$1' never appeared:" "$(screen)"
    line=${found#*:}
    click "$(($(printf '%s' "${line%%"$1"*}" | LC_ALL=C.UTF-8 wc -L) + 1))" "${found%%:*}"
}

key_bar() {
    screen | tail -n 1
}

key_bar_is_not() {
    [ "$(key_bar)" != "$1" ]
}

# click_button TEXT: leafs through the key bar until it is there.
click_button() {
    for _ in 1 2 3 4 5; do
        ! shows "$1" || break
        page=$(key_bar)
        click_on '. more'
        eventually key_bar_is_not "$page"
    done
    click_on "$1"
}
