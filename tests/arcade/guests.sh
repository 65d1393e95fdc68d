# shellcheck shell=sh
# Guests in plain mode, at an arcade in the folder "arcade". IDs here are letters and digits.

# visit ID COMMAND...: a whole visit, whose output is left in the file ID.out.
visit() {
    visitor=$1
    shift
    printf '%s\n' "$@" | "$PEEKABAA" host arcade --player "$visitor" >"$visitor.out" 2>&1
}

# stay ID: a visit that goes on, with its process in $guest and its output in ID.stay.
stay() {
    mkfifo "$1.in"
    "$PEEKABAA" host arcade --player "$1" <>"$1.in" >"$1.stay" 2>&1 &
    guest=$!
    at_exit "kill $guest 2>/dev/null"
    eventually grep -qs '^state: ' "$1.stay" || fail "$1 never got in:" "$(cat "$1.stay")"
}

set_limits() {
    mkdir -p arcade
    printf '%s\n' "$@" >arcade/limits
}

# moves_that_win FILE
moves_that_win() {
    awk '
        $1 == "solution" { for (i = 2; i <= NF; i++) print "take", $i }
        $1 == "row" {
            row++
            for (i = 1; i <= length($2); i++)
                if (index(".?", substr($2, i, 1)))
                    printf "turn %c%d\n", 96 + i, row
        }' "$1"
}

# winning_moves ID: for the player's latest game, read from its save as no guest could.
winning_moves() {
    moves_that_win "$(latest_save "$1")"
}

latest_save() {
    grep -Ho ' order [0-9]*' "arcade/players/$1/games"/*.label | sort -k 3n | sed -n '$s/label: .*/save/p'
}

# take_a_while ID: as if the board of the game in progress had been in sight for a minute more.
take_a_while() {
    label=$(latest_save "$1" | sed 's/save$/label/')
    seen=$(sed -n 's/.* seen-at \([0-9]*\).*/\1/p' "$label")
    sed "s/seen-at $seen/seen-at $((seen - 60))/" "$label" >"$label.new"
    mv "$label.new" "$label"
}

# win ID COMMAND...: gives the commands, then comes back to win the game that they began.
win() {
    visit "$@"
    take_a_while "$1"
    visit "$1" "$(winning_moves "$1")"
    expect_text "$1.out" 'state: won'
}

# leaders LIST: the nicknames in a leaderboard's list, on one line.
leaders() {
    [ ! -e "$1" ] || awk '/^ *[0-9]/ { printf "%s%s", gap, $4; gap = " " }' "$1"
}

day_has_a_while_left() {
    [ $(($(date +%s) % 86400)) -lt 86375 ]
}

# Sets $today, and sees to it that the test has time to end on the same day.
fix_the_day() {
    eventually day_has_a_while_left
    today=$(date -u +%F)
    export today
}
