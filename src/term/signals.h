/* Signals, turned into something that the one loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

/* How long a request to end may go unheeded, as it does in a write to a link that has died. */
enum { SIGNALS_GRACE_MS = 800 };

/*
 * Must come before ncurses starts, which takes over any signal that nobody has. `rescue` runs in
 * a handler, on a crash or a forced end.
 */
void signals_catch(void (*rescue)(void), bool may_suspend);

/* Readable while a signal waits. */
int signals_descriptor(void);

/* The next that waits, or 0. SIGCONT comes as SIGWINCH, since the window may have changed. */
int signals_take(void);

/* Whether the process has been stopped and continued since the last call. */
bool signals_take_continued(void);

/* Replaces any earlier such deadline, unless a signal has already asked for the end. */
void signals_force_end_after(int64_t delay_ms);

/* Stops the job as Ctrl-Z would have. Returns when it is in the foreground again, or must end. */
void signals_suspend(void);

/* Ends the process by this signal, so that the shell learns of it. */
void signals_die_of(int number);

#endif
