#!/bin/sh
# layers.sh FILE COMPILER-FLAG...: the file keeps to its layer, through whatever it includes.
set -eu

file=$1
shift
dependencies=$(cc "$@" -M -x c "$file")
status=0

# forbid RULE: every line of the input breaks it.
forbid() {
    ! sed "s|.*|$file: $1: &|" | grep .
}

reached() {
    echo "$dependencies" | tr ' ' '\n' | grep -E "$1"
}

case $file in
src/engine/*)
    reached '^src/' | grep -v '^src/engine/' |
        forbid 'the engine includes nothing outside itself' || status=1
    grep '^#include <' "$file" |
        grep -vE '<(assert|float|inttypes|limits|math|std(arg|bool|def|int|io|lib)|string)\.h>' |
        forbid 'the engine is pure C' || status=1
    # <stdio.h> is there for snprintf(), and <stdlib.h> for memory and sorting.
    io='v?f?printf|f?puts|f?putc|putchar|f?getc|fgets|f?scanf|f(re)?open|fread|fwrite|perror'
    grep -E "(^|[^_[:alnum:]])($io|getenv|system|s?rand)\(" "$file" |
        forbid 'the engine does no I/O' || status=1
    ;;
src/view/*)
    reached '^src/term/' | forbid 'the view knows no terminal' || status=1
    reached '^src/store/clock' | forbid 'the view reads no clock' || status=1
    ;;
src/store/*)
    reached '^src/(play|words|view|cli)/' | forbid 'files know nothing of play' || status=1
    ;;
src/play/*)
    reached '^src/(words|view|cli)/' | forbid 'play has no words' || status=1
    grep -E '(^|[^_[:alnum:]])(tr|N_|phrase|printf|puts)\(' "$file" |
        forbid 'play has no words' || status=1
    ;;
esac

case $file in
src/view/app.h | src/view/app/* | src/view/screens/*) ;;
src/view/*)
    reached '^src/view/(app\.h|screens/)' |
        forbid 'only the app knows the screens' || status=1
    ;;
esac

case $file in
src/engine/seek/*) reached '^src/.*/sheep/' ;;
src/engine/sheep/*) reached '^src/.*/seek/' ;;
# Elsewhere a game's own file reaches both engines, through the game that holds either.
src/view/seek/* | src/*/seek*.[ch]) grep '^#include .*/sheep' "$file" ;;
src/view/sheep/* | src/*/sheep*.[ch]) grep '^#include .*/seek' "$file" ;;
esac | forbid 'the games never include each other' || status=1

case $file in
src/engine/seek/solving/hint.* | src/engine/seek/solving/odds.*)
    reached '/(board|rules)\.h$' | forbid 'advice sees only what the player sees' || status=1
    ;;
esac

case $file in
src/term/*) ;;
*) reached '/n?curses\.h$' | forbid 'only src/term knows curses' || status=1 ;;
esac

exit $status
