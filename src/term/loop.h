/* The one loop that waits: for input, for signals, and for the time of the next frame. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "view/app.h"

enum ending {
    ENDING_QUIT,
    ENDING_HANG_UP,
    ENDING_IDLE,
    ENDING_SIGNAL,
    ENDING_NO_TERMINAL,
};

struct loop_result {
    enum ending ending;
    int signal; /* for ENDING_SIGNAL */
};

/* Runs the app on the terminal, and leaves the terminal as it was found. */
struct loop_result loop_run(struct app *app);

#endif
