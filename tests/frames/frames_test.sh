#!/bin/sh
# Whole frames, text and styles, against the stored ones. After a change that is meant,
# `make frames` rewrites them, and `git diff` shows what to review.
. tests/lib/harness.sh

compare() {
    stored=$TOP/tests/frames/$1.frames
    "$BUILD/tests/tools/frames" <"$stored" >today
    [ -z "${REWRITE:-}" ] || cp today "$stored"
    diff -u "$stored" today >changes || fail "$(head -n 60 changes)"
}

test_menus() {
    compare menus
}

test_journey() {
    compare journey
}

test_seek() {
    compare seek
}

test_sheep() {
    compare sheep
}

test_seek_in_motion() {
    compare seek_motion
}

test_sheep_in_motion() {
    compare sheep_motion
}

run_tests "$@"
