#!/bin/sh
# Palettes, themes, decks and ASCII.
. tests/screen/common.sh

# colors_of ROW TEXT: the ink and paper of its last appearance. The terminal's own is a dash.
colors_of() {
    term capture-pane -p -e -S "$(($1 - 1))" -E "$(($1 - 1))" | awk -v text="$2" '
        BEGIN { RS = "\033"; ink = paper = "-" }
        match($0, /^\[[0-9;]*m/) {
            count = split(substr($0, 2, RLENGTH - 2), codes, ";")
            $0 = substr($0, RLENGTH + 1)
            for (i = 1; i <= count; i++) {
                code = codes[i]
                color = code % 10 == 8 && code > 8 ? codes[i += 2] : code % 10 == 9 ? "-" : code % 10
                if (code == 0) ink = paper = "-"
                if (int(code / 10) == 3) ink = color
                if (int(code / 10) == 4) paper = color
            }
        }
        index($0, text) { found = ink " " paper }
        END { print found }'
}

# on TERM ARGUMENT...: each call has a new terminal.
on() {
    TERMINAL=$((${TERMINAL:-0} + 1))
    name=$1
    shift
    open_terminal 80 24 "TERM=$name exec '$PEEKABAA' $* --no-animation"
    see 'q menu'
}

uses_color() {
    term capture-pane -p -e | grep -qE "$ESC\[([0-9]+;)*$1"
}

test_each_palette_is_used_as_far_as_it_goes() {
    write_easy_pile
    on xterm-256color play pile
    uses_color '48;5;' || fail 'no colours of the 256'
        on 'xterm-256color COLORTERM=truecolor' play pile
    uses_color '48;2;' || fail 'no RGB, though it was announced'
    on 'xterm-256color COLORTERM=truecolor' play pile --rgb off
    ! uses_color '48;2;' || fail 'RGB, though it was declined'
    on xterm-256color play pile --rgb on
    uses_color '48;2;' || fail 'no RGB, though it was asked for'
    on xterm play pile
    uses_color '4[1-7]m' || fail 'no colours of the 8'
    ! uses_color '[34]8;' || fail 'colours beyond the 8'
}

expect_kinds_and_states_without_color() {
    ! uses_color '[34][0-8][;m]' || fail 'there are colours'
    check 'a covered card, a free one, the cursor and its kin' \
        row_matches 11 '╰─│ 😀 │.*│=😭=│ +█>😭<█'
    await '😀😀😭😭😭😂😂😂' pile_faces
}

test_cards_are_told_apart_without_color() {
    write_easy_pile
    on vt100 play pile
    expect_kinds_and_states_without_color
    on xterm-256color play pile --no-color
    expect_kinds_and_states_without_color
    on 'xterm-256color NO_COLOR=1' play pile
    expect_kinds_and_states_without_color
}

test_tiles_flags_and_the_cursor_are_told_apart_without_color() {
    write_board_after 'turn a1' 'flag d1' 'turn e1'
    on vt100 play board
    check 'a blank, a number, a flag and the cursor' row_matches 2,23 '\. .* 1 .*🚩.*\[ *1 *\]'
    check 'hidden tiles' row_matches 2,23 '▒▒▒▒▒ ▒▒▒▒▒'
}

test_the_2_has_an_ink_of_its_own_in_every_theme_and_palette() {
    write_board_after 'turn a1'
    for name in xterm-256color xterm; do
        for theme in dark light colorblind; do
            on "$name" play board --theme "$theme" --ascii
            colors=$(colors_of 11 2)
            case $colors in
            *-* | '4 0' | "${colors#* } ${colors#* }") fail "$name, $theme: the 2 is $colors" ;;
            esac
            echo "$colors" >>seen
        done
    done
    expect_equal "$(sort -u seen | wc -l)" 6
}

test_covered_cards_are_dimmed_by_their_paper() {
    play_pile
    covered=$(colors_of 11 '▁')
    [ -n "$covered" ] || fail 'no covered card'
    [ "${covered#* }" != "$(colors_of 11 '😀' | cut -d ' ' -f 2)" ] || fail "a covered card is $covered"
}

test_each_deck_has_sixteen_kinds() {
    printf '%s\n' 'peekabaa 1' 'game sheep' >pile
    awk 'BEGIN { for (i = 0; i < 16; i++) print "card", i % 8 * 4, int(i / 8) * 4, i }' >>pile
    for deck in faces farm; do
        on xterm-256color play pile --deck "$deck"
        below_the_title | faces | fold -b -w 4 | LC_ALL=C sort -u >"$deck"
        expect_equal "$(wc -l <"$deck")" 16
    done
    expect_text faces 🤪
    expect_text farm 🍎
}

test_glyph_widths_do_not_skew_the_board() {
    write_board_after 'turn a1' 'flag d1' 'turn e1' 'turn d3'
    play_board
    see 'You lose.'
    expect_equal "$(row 9 | sed 's/\(^ *1 .* 1 .* 1\).*/\1/' | wc -L)" 37
    TERMINAL=2
    write_easy_pile
    play play pile --no-color
    see 'q menu'
    for line in 10 11 12; do
        expect_equal "$(row "$line" | sed 's/\(.*[╮│╯]\).*/\1/' | wc -L)" 64
    done
}

# tour INPUT TEXT...: wire's script for a tour. Ctrl-L has each text sent in one piece.
tour() {
    printf '%s\n' 'start' 'see menu'
    printf 'send %s\\f\nsee %s\n' "$@"
    echo 'kill 1'
}

test_ascii_sends_no_byte_above_127_on_any_screen() {
    write_board
    tour 'ga1 ge4foii' 'is safe' p Paused 'p?' 'How to' 'qgd1 ' 'You lose' \
        'uge4fgd1fgd3f' 'You win' q Journey '\e[Fk ' Level 'q\e[H ' Fox |
        wire play board --ascii --lang zh >raw
    write_easy_pile
    tour "$(card 2 1 3 4 5 6 7 8 9)" 'You win' 'q\e[F  ' Won 'qj ' won 'qj ' hiding \
        'q\e[F ' Theme 'qq\e[Hj \e[F ' Mo |
        wire play pile --ascii >>raw
    is_ascii <raw || fail 'there are bytes above 127'
}

run_tests "$@"
