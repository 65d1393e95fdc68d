# shellcheck shell=sh
# The real commands and options, as the binary gives them. Lists are sorted, on one line.

sorted() {
    tr -s ' \n' '\n' | LC_ALL=C sort -u | xargs
}

real_commands() {
    "$PEEKABAA" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | sorted
}

real_options() {
    "$PEEKABAA" --help | sed -n 's/^  \(--[a-z-]*\) .*/\1/p' | sorted
}

# real_options_of WORD...: those not refused as out of place. The bad language stops any game.
real_options_of() {
    "$PEEKABAA" --help | sed -n 's/^  \(--[a-z-]*\) [^ ].*/\1=1/p; s/^  \(--[a-z-]*\) .*/\1/p' |
        while read -r option; do
            case $("$PEEKABAA" "$@" "$option" --lang none 2>&1 </dev/null) in
            *'does not apply'*) ;;
            *) echo "${option%=*}" ;;
            esac
        done | sorted
}
