# shellcheck shell=sh
# Guests who stay together in plain mode. Each one's nickname is also the ID.
. tests/arcade/guests.sh

# meet NICKNAME...: NICKNAME.pid names the process, and NICKNAME.stay has its output.
meet() {
    for name; do
        rm -f "$name.in" "$name.stay"
        stay "$name"
        echo "$guest" >"$name.pid"
        at_exit "kill -CONT $guest 2>/dev/null"
        tell "$name" "name $name"
    done
}

count_replies() {
    grep -c '^state: ' "$1.stay"
}

has_replied() {
    [ "$(count_replies "$1")" -ge "$2" ]
}

# tell NICKNAME COMMAND...: waits for the replies, and leaves all that came meanwhile in "reply".
tell() {
    told=$1
    shift
    earlier=$(wc -l <"$told.stay")
    replies=$(($(count_replies "$told") + $(printf '%s\n' "$@" | wc -l)))
    printf '%s\n' "$@" >"$told.in"
    eventually has_replied "$told" "$replies" || fail "$told did not reply:" "$(cat "$told.stay")"
    sed "1,${earlier}d" "$told.stay" >reply
}

# hear NICKNAME TEXT: at any time of the visit.
hear() {
    eventually grep -qF -- "$2" "$1.stay" || fail "$1 never heard '$2':" "$(cat "$1.stay")"
}

replies_with() {
    tell "$1" "$2"
    grep -qF -- "$3" reply
}

# ask NICKNAME COMMAND TEXT: again and again, until the reply has that text.
ask() {
    eventually replies_with "$@" || fail "$1 never got '$3' from $2:" "$(cat reply)"
}

kill_guest() {
    kill -KILL "$(cat "$1.pid")"
    wait "$(cat "$1.pid")" 2>/dev/null || true
}

# line_up 'GAME OPTIONS' OPENER RIVAL...
line_up() {
    opener=$2
    tell "$opener" "race $1"
    shift 2
    for name; do
        tell "$name" "join $opener"
    done
}

# race 'GAME OPTIONS' OPENER RIVAL...: they meet, and the race is under way.
race() {
    game=$1
    shift
    meet "$@"
    line_up "$game" "$@"
    tell "$1" start
    for name; do
        hear "$name" 'Go!'
    done
}

# These read the board of the only race, as no guest could.
race_moves() {
    moves_that_win arcade/races/*/board
}

# an_operator [last]: of the first row that has one, or the last.
an_operator() {
    awk -v last="${1:-}" '
        $1 == "row" && ++row && index($2, "*") && (last || !tile) {
            tile = sprintf("%c%d", 96 + index($2, "*"), row)
        }
        END { print tile }' arcade/races/*/board
}

# rig_field ROW...: a small field, open at a1, in place of the first.
rig_field() {
    mkdir -p arcade/field
    {
        printf '%s\n' 'peekabaa 2' 'game seek' "holds $# rows" 'id 7' "size ${#1}x$#" 'start a1'
        printf 'row %s\n' "$@"
        echo end
    } >arcade/field/1
}

# rig_race LINE...: gives the only race, which has yet to be joined or started, another board.
rig_race() {
    for board in arcade/races/*/board; do
        id=$(basename "$(dirname "$board")")
        printf '%s\n' 'peekabaa 1' "$1" "id $id" >"$board"
        shift
        printf '%s\n' "$@" >>"$board"
    done
}
