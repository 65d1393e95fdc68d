#!/bin/sh
# coverage.sh BUILD: the lines of src that the tests ran, from the counts that they left in BUILD.
set -eu

# One run of gcov over everything, so that a header's lines are counted once.
files=$(find "$1/src" -name '*.gcno' -exec gcov --no-output {} + 2>/dev/null | awk -F "[':% ]" '
    /^File / { file = $3 }
    /^Lines executed/ && file ~ /^src\// { print int($6 * (100 - $3) / 100 + 0.5), $6, file }
    /^Lines executed/ { file = "" }')
[ -n "$files" ] || {
    echo "$1 holds no counts." >&2
    exit 1
}

echo 'Lines run, by folder:'
echo "$files" | awk '
    {
        for (folder = $3; sub("/[^/]*$", "", folder);) {
            missed[folder] += $1
            lines[folder] += $2
        }
    }
    END {
        for (folder in lines)
            printf "  %-20s %5.1f%% of %5d\n", folder,
                100 - 100 * missed[folder] / lines[folder], lines[folder]
    }' | sort

echo 'Most lines missed:'
echo "$files" | sort -rn | awk 'NR <= 15 && $1 > 0 { printf "  %-32s %4d of %4d\n", $3, $1, $2 }'
