#!/bin/sh
# run.sh BUILD [PROGRAM...]: runs the unit test programs and every *_test.sh, several at a time.
set -eu

BUILD=$(cd "$1" && pwd)
export BUILD
shift
logs=$BUILD/logs
rm -rf "$logs"
mkdir -p "$logs"

# A sanitizer's report fails the run even when it comes from a process whose output nobody reads.
# gcc's UBSan writes only to standard error, so it is made to abort, and ASan logs where it did.
export ASAN_OPTIONS="log_path=$logs/sanitizer:handle_abort=1:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="log_path=$logs/sanitizer:abort_on_error=1:${UBSAN_OPTIONS:-}"

# Most tests of the real binary spend their time waiting, so there are more jobs than cores.
{
    find tests -name '*_test.sh' | sort
    printf '%s\n' "$@"
} | xargs -P "$(($(getconf _NPROCESSORS_ONLN) * 2))" -n 1 sh tests/lib/run_one.sh "$logs"

for report in "$logs"/sanitizer.*; do
    # That line alone is no finding: a test killed the program during the leak check at its exit.
    grep -qsv 'Unable to get registers from thread' "$report" || continue
    echo 'FAILED under a sanitizer'
    sed 's/^/    /' "$report"
done >"$logs/reports.log"

# Failures come last, so that the end of a long output has them all.
for log in "$logs"/*.log; do
    grep -q '^FAILED ' "$log" || cat "$log"
done
for log in "$logs"/*.log; do
    ! grep -q '^FAILED ' "$log" || cat "$log"
done
count() {
    cat "$logs"/*.log | grep -c "^$1 " || true
}
echo "$(count ok) passed, $(count FAILED) failed, $(count skipped) skipped"
[ "$(count FAILED)" = 0 ]
