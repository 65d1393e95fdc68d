#!/bin/sh
# run_one.sh LOGS TEST: runs one script or cmocka program, and logs a line for each of its tests.
log=$1/$(echo "$2" | tr / -).log

case $2 in
*.sh)
    sh "$2" >"$log" 2>&1 </dev/null || echo "FAILED $2 did not finish" >>"$log"
    ;;
*)
    "$2" >"$log.raw" 2>&1 </dev/null
    status=$?
    sed -n "s|^\[       OK \] |ok ${2##*tests/}: |p" "$log.raw" >"$log"
    if [ "$status" != 0 ]; then
        echo "FAILED ${2##*tests/}"
        grep -v '^\[ *\(RUN\|OK\) *\]' "$log.raw" | sed 's/^/    /'
    fi >>"$log"
    ;;
esac
