#!/bin/sh
# run.sh BUILD SECONDS [FUZZER...]: runs each fuzzer in turn. Corpora and findings stay in BUILD.
set -eu

build=$1
seconds=$2
shift 2
[ $# -gt 0 ] ||
    set -- game_file code position settings history terminal_input friend_deal arcade_files public_keys

# sow FUZZER FOLDER: gives it a first corpus.
sow() {
    case $1 in
    game_file)
        cp tests/samples/*.save tests/samples/*.replay tests/samples/*.board "$2"
        printf '%s\n' 'peekabaa 2' 'game seek' 'size 4x2' 'start a1' 'row ..?*' 'row -...' >"$2/shy"
        printf '%s\n' 'peekabaa 3' 'game seek' 'size 3x2' 'start a1' 'row ..*' 'row ?..' 'count row 1' \
            'count column c' 'patch b1 c2' 'patch c1' >"$2/counts"
        printf '%s\n' 'peekabaa 3' 'game sheep' 'slot 4' 'card 0 0 1' 'card 4 0 1' 'card 8 0 1' \
            'card 8 2 2' 'asleep 4 1' 'take 1' 'aside' >"$2/asleep"
        ;;
    code)
        # A code of each game, without its prefix and its check.
        echo 1eksr0jazp9io9h1738roijtvyobdspp86ye9u3imsl2rbbprwqz8sh9g8mtbxq9bv7nvkc65abj2x38txmj9fmszb24qbg1hw >"$2/hideout"
        echo 1zkhvdytfuthk1glqki79r9rxeudh5b9i6d94mp9o6bpggrwfu7wjvhaohlmd5x5ffui52qjsq6xiezv8h6wahpswyfbu3m6k9jotpo >"$2/pen"
        ;;
    position) cp tests/samples/*.mine "$2" ;;
    settings) cp tests/samples/config "$2" ;;
    history)
        echo 'seek-expert id 1 origin 1 seed 3 won 1 time-ms 9 done 2 total 2 found 65' >"$2/history"
        echo 'baseline seek-daily streak 3 ended-day 9' >>"$2/history"
        echo 'label order 2 size 9 state 1 moves 3 seen-at 5 seen-ms 7 played-at 6' >"$2/label"
        ;;
    friend_deal)
        echo 'peekabaa seek --size 9x9 --operators 5-9 --logic easy --start e5 --seed 3' >"$2/board"
        echo 'Won! sheep --level=5 --classic --seed 7. seek --daily --preset expert' >"$2/pile"
        echo 'peekabaa seek --hideout hard --with shy,lines --seed 3. puzzle --seed 9' >"$2/puzzle"
        ;;
    arcade_files)
        printf '%s\n' '1 join 0 Ann' '2 join 1 小羊' '3 join 2 Bo b' '4 leave 0 Bo b' '5 start 0 Ann' \
            '4000 progress 40 Ann' '4001 loss 0 Ann' '4002 prop 0 小羊' '5000 finish 0 Ann' \
            '6000 rematch 0 Ann' >"$2/log"
        printf 'game sheep-daily shown Ann' >"$2/guest"
        printf '%s\n' '7 race seek-expert 90 1 players/a' '8 daily sheep-daily 5 60 players/b' \
            >"$2/chronicle"
        printf '%s\n' 'peekabaa 2' 'game seek' 'holds 2 rows' 'size 3x2' 'start a1' 'row ..*' \
            'row ...' end '0 flag 2 00000000000000000001' >"$2/field"
        ;;
    public_keys) printf '%s\n' 'ssh-ed25519 AAAAC3Nz ann@home' '# Bob' 'ssh-rsa AAB+/=' >"$2/keys" ;;
    terminal_input)
        printf 'f\r\n\033[A\033OB\033[<0;12;5M\033[M !!\033[5;9R\033[5~' >"$2/keys"
        printf '\033[200~\347\276\212\033[201~\033]0;title\007\033\375[A\376' >"$2/paste"
        ;;
    esac
}

for fuzzer; do
    corpus=$build/corpus/$fuzzer
    log=$build/$fuzzer.log
    mkdir -p "$corpus"
    sow "$fuzzer" "$corpus"
    if ! "$build/tests/fuzz/$fuzzer" -max_total_time="$seconds" -timeout=60 \
        -artifact_prefix="$build/$fuzzer-" "$corpus" >"$log" 2>&1; then
        tail -n 40 "$log"
        echo "$fuzzer: FAILED. The whole log is $log"
        exit 1
    fi
    echo "$fuzzer: $(tail -n 1 "$log")"
done
