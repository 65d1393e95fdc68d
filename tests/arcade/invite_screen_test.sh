#!/bin/sh
# `invite` at a terminal.
. tests/lib/harness.sh
. tests/lib/tmux.sh

test_invite_prompts_when_it_reads_a_terminal() {
    play invite arcade -
    see 'Paste the key as it came'
}

run_tests "$@"
