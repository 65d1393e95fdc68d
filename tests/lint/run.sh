#!/bin/sh
# run.sh COMPILER-FLAG...: every check of the source that needs no run of it.
# ONLY names the files and folders to check, as in: make lint ONLY='src/store tests/arcade'
set -u

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failed=

echo "${ONLY:-src tests man .ci}" | tr -s ' ' '\n' | while read -r place; do
    find "$place" -type f || exit
done >"$scratch/files" || exit 2

# check TITLE PATTERN COMMAND...: runs the command on each chosen file that matches the pattern.
check() {
    title=$1
    grep -E "$2" "$scratch/files" | sort >"$scratch/matches"
    shift 2
    [ -s "$scratch/matches" ] || return 0
    echo "lint: $title"
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} "$@" <"$scratch/matches" >"$scratch/log" 2>&1 ||
        failed="$failed $title"
    # clang-tidy counts aloud what it passed over in the system's headers.
    grep -v ' generated\.$' "$scratch/log"
}

check clang-format '\.[ch]$' clang-format --dry-run --Werror {}
check shellcheck '\.(sh|bash)$|^\.ci/run$' shellcheck --external-sources {}
check mandoc '^man/' mandoc -Tlint {}
check catalogue '\.po$' sh tests/lint/catalogue.sh {}
check layers '^src/.*\.[ch]$' sh tests/lint/layers.sh {} "$@"
check circles '^src/main\.c$' sh tests/lint/circles.sh
# gcc's warnings about the flow of values need its optimiser, so CI's hardened build gives those.
for compiler in gcc clang; do
    check $compiler '^src/.*\.c$' $compiler "$@" -Werror -fsyntax-only {}
done
check clang-tidy '\.c$' clang-tidy --quiet {} -- "$@"

[ -z "$failed" ] || echo "lint: FAILED:$failed"
[ -z "$failed" ]
