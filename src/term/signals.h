/* Signals are turned into bytes in a pipe, so that the main loop can wait for them. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

/* A request to end is enforced after this long, as when a write to a dead link blocks. */
enum { SIGNALS_GRACE_MS = 800 };

/*
 * Installs the handlers. Call it before starting ncurses, which takes over any signal that has no
 * handler. `rescue` runs inside a handler, on a crash or a forced end.
 */
void signals_catch(void (*rescue)(void), bool may_suspend);

/* Returns a descriptor that is readable while a signal waits. */
int signals_descriptor(void);

/*
 * Returns the next waiting signal, or 0. SIGCONT comes as SIGWINCH, as the size may have changed.
 */
int signals_take(void);

/* Returns whether the process has been stopped and continued since the last call. */
bool signals_take_continued(void);

/*
 * Ends the process by force after the delay, which replaces any earlier deadline. Does nothing once
 * a signal has asked for the end.
 */
void signals_force_end_after(int64_t delay_ms);

/* Stops the job as Ctrl-Z would have. Returns when it is in the foreground again, or must end. */
void signals_suspend(void);

/* Ends the process by this signal, so that the shell learns of it. */
void signals_die_of(int number);

#endif
