/* The screen's main loop waits for input, for signals, and for the time of the next frame. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "view/app.h"

enum exit_cause {
    EXIT_BY_CHOICE,
    EXIT_BY_HANG_UP,
    EXIT_BY_IDLENESS,
    EXIT_BY_SIGNAL,
    EXIT_WITHOUT_TERMINAL,
};

struct loop_result {
    enum exit_cause cause;
    int signal; /* With EXIT_BY_SIGNAL, this signal ended the loop. */
};

/* Runs the app on the terminal, and leaves the terminal as it was found. */
struct loop_result loop_run(struct app *app);

#endif
