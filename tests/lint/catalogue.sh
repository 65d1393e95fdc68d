#!/bin/sh
# catalogue.sh FILE.po: it is well formed, and translates exactly what the source marks.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
marked=$scratch/source.pot

awk -f src/engine/puzzles.awk src/engine/journey.txt src/engine/lessons.txt >"$scratch/puzzles.c"
find src "$scratch" -name '*.[ch]' | sort |
    xgettext --files-from=- --from-code=UTF-8 --keyword=tr --keyword=N_ --output="$marked"
msgfmt --check --output-file=/dev/null "$1"
# Merged, the catalogue learns which strings are formats, whatever its own flags say.
msgmerge --quiet --no-fuzzy-matching "$1" "$marked" >"$scratch/merged.po"
msgfmt --check-format --output-file=/dev/null "$scratch/merged.po"

{
    msgattrib --untranslated --no-obsolete --no-wrap "$scratch/merged.po" |
        sed -n "s|^msgid \(\"..*\"\)|$1: missing: \1|p"
    msgattrib --only-obsolete --no-wrap "$scratch/merged.po" |
        sed -n "s|^#~ msgid |$1: unused: |p"
    msgcat --no-wrap "$1" | LC_ALL=C.UTF-8 grep -P '^msgstr.*\p{Han}[,;:!?.(]' |
        sed "s|^|$1: ASCII punctuation: |"
} >"$scratch/findings"
cat "$scratch/findings"
# The findings are for reading. This has the last word, on fuzzy entries too.
[ ! -s "$scratch/findings" ] && msgcmp "$1" "$marked"
