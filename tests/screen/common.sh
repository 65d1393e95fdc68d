# shellcheck shell=sh
# What the tests of the screen share: small games whose places at 80x24 are known, and ways to
# read the screen. A frame may reach tmux in parts, so every check waits for what it wants.
. tests/lib/harness.sh
. tests/lib/tmux.sh

ESC=$(printf '\033')

# a1 floods the three columns on the left, and c2 is a 2.
write_board() {
    printf '%s\n' 'peekabaa 1' 'game seek' 'size 5x4' \
        'row ...*.' \
        'row .....' \
        'row ...*.' \
        'row .....' >board
}

write_board_after() {
    write_board
    printf '%s\n' "$@" >>board
}

# write_pile KIND...: eight free cards in a row, and under the first a ninth, which is card 1.
write_pile() {
    printf '%s\n' 'peekabaa 1' 'game sheep' "card 0 0 $1" "card 1 1 $2" >pile
    shift 2
    x=4
    for kind; do
        echo "card $x 1 $kind" >>pile
        x=$((x + 4))
    done
}

# 😀 under 😀, then 😀 😭 😭 😭 😂 😂 😂: the free cards win in any order.
write_easy_pile() {
    write_pile 1 1 1 2 2 2 3 3 3
}

# 😀 under 😀, then 😀 😭 😂 😍 😎 😘 😳: the last seven fill the slot.
write_motley_pile() {
    write_pile 1 1 1 2 3 4 5 6 7
}

# These two play on the file last written, else the plain one. Without colour, numbers are text.
play_board() {
    [ -f board ] || write_board
    play play board --no-color

    see 'q menu'
}

play_pile() {
    [ -f pile ] || write_easy_pile
    play play pile
    see 'q menu'
}

# tile NAME [BUTTON] and card NUMBER...: the bytes of clicks on them, for send.
tile() {
    clicking "$((13 + 6 * ($(printf '%d' "'$1") - 97)))" "$((7 + 2 * ${1#?}))" "${2:-0}"
}

card() {
    for number; do
        if [ "$number" = 1 ]; then
            clicking 3 9
        else
            clicking "$((8 * number - 10))" 11
        fi
    done
}

prints() {
    wanted=$1
    shift
    [ "$("$@")" = "$wanted" ]
}

differs() {
    ! prints "$@"
}

# await TEXT COMMAND...: until the command prints exactly that.
await() {
    eventually prints "$@" || fail "expected '$1' from $2, but got '$(shift && "$@")':" "$(screen)"
}

# check WHAT COMMAND...: until the command succeeds.
check() {
    what=$1
    shift
    eventually "$@" || fail "never true: $what" "$(screen)"
}

row() {
    screen | sed -n "$1p"
}

# second_row_has COUNT: so many 2s follow the two blanks in that row of the board.
second_row_has() {
    row_matches 11 "^ +2[^0-9]+(2[^0-9]{5}){$(($1 - 1))}2"
}

below_the_title() {
    row 2,24
}

row_matches() {
    row "$1" | grep -qE -- "$2"
}

# Leaves only the emoji of its input: they alone take four bytes.
faces() {
    LC_ALL=C grep -o "$(printf '\360')..." | tr -d '\n'
}

# The faces in the slot, and after them those on the shelf.
slot() {
    row 22 | faces
}

# The faces of the eight free cards, without the panel's beside them.
pile_faces() {
    row 11 | faces | cut -b -32
}

# figure LABEL: what Seek's panel shows beside it.
figure() {
    screen | sed -n "s/.* $1  *\([^ ]*\) *\$/\1/p"
}

cards_left() {
    row 1 | sed -n 's/.* \([0-9]*\) cards left.*/\1/p'
}

# repeated COUNT TEXT
repeated() {
    for _ in $(seq "$1"); do
        printf '%s' "$2"
    done
}

win_by_hints() {
    see 'cards left'
    send "$(repeated "$(cards_left)" 'i ')"
    see 'You win!'
}

# state FORMAT: of the terminal, in tmux's terms.
state() {
    term display-message -p "$1"
}

has_ended() {
    prints 1 state '#{pane_dead}'
}

# An orphan may stay a zombie for as long as init likes.
is_gone() {
    ! letter=$(cut -d ' ' -f 3 "/proc/$1/stat" 2>/dev/null) || [ "$letter" = Z ]
}

resize() {
    term resize-window -x "$1" -y "$2"
}

# wire_to COMMAND...: runs it behind tests/tools/wire, whose script is on standard input. A game
# that is slow to heed a hang-up dies of the signal instead, which will do.
wire_to() {
    wire_status=0
    TERM=${WIRE_TERM:-xterm-256color} "$BUILD/tests/tools/wire" "$@" || wire_status=$?
    [ "$wire_status" = 129 ] || return "$wire_status"
}

wire() {
    wire_to "$PEEKABAA" "$@"
}

# show_output FILE: what those bytes look like, in a terminal of their own.
show_output() {
    printf '\030\033]2;shown\a' >>"$1"
    open_terminal 80 24 "stty -opost -echo; cat '$1'; exec cat >/dev/null"
    await shown state '#{pane_title}'
}

# frames_in FILE: each ends by asking where the cursor is, if the terminal has ever said.
frames_in() {
    grep -aoF "${ESC}[6n" "$1" | wc -l
}

is_ascii() {
    [ "$(LC_ALL=C tr -d '\000-\177' | wc -c)" -eq 0 ]
}
