#!/bin/sh
# A race and its watcher through a real sshd, with links cut midway.
. tests/lib/harness.sh
. tests/lib/tmux.sh
. tests/arcade/sshd.sh
. tests/arcade/together.sh

# arrive NICKNAME: at the title, on a terminal of the same name.
arrive() {
    TERMINAL=$1
    make_key "$1"
    sit_down "$1"
    see 'Pick a nickname'
    send "$1\r"
    click_on 'Friends'
}

cut_link() {
    kill -KILL "$(cat "$1.pid")"
}

test_a_racer_and_a_watcher_come_back_after_their_links_are_cut() {
    start_sshd open
    arrive Ann
    click_on 'Open a race'
    see 'Waiting for a rival'
    rig_race 'game seek' 'size 5x4' 'start a1' 'row ...*.' 'row .....' 'row ...*.' 'row .....'
    arrive Bob
    click_on 'Join Ann'
    click_on 'Space start'
    see 'You'
    arrive Cy
    click_on 'Ann'
    see 'Watching Ann'

    TERMINAL=Ann
    see 'You'
    send 'ge1\r '
    TERMINAL=Cy
    see ' e1'
    cut_link Ann
    see 'Ann is not here'
    TERMINAL=Bob
    see 'away'

    TERMINAL=Ann2
    sit_down Ann
    see '👀1'
    see ' e1'
    cut_link Cy
    see_no '👀'
    TERMINAL=Cy2
    sit_down Cy
    click_on 'Friends'
    click_on 'Ann'
    see ' e1'

    TERMINAL=Ann2
    send 'gd1\rfgd3\rf'
    see 'Standings'
    TERMINAL=Bob
    see 'Ann 0:'
    TERMINAL=Cy2
    press q
    see 'Ann won a race at'
}

run_tests "$@"
