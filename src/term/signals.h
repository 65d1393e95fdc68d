/* Signals, turned into something that the one loop can wait for. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/*
 * Must come before ncurses starts, which takes over any signal that nobody has. `rescue` runs in
 * a handler, on a crash or when a request to end has gone unheeded for a second.
 */
void signals_catch(void (*rescue)(void), bool may_suspend);

/* Readable while a signal waits. */
int signals_descriptor(void);

/* The next that waits, or 0. */
int signals_take(void);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* Ends the process by this signal, so that the shell learns of it. */
void signals_die_of(int number);

#endif
