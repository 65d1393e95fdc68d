/* These functions find and run other programs, chiefly OpenSSH's. */
#ifndef CLI_HOSTING_PROGRAMS_H
#define CLI_HOSTING_PROGRAMS_H

#include "store/disk.h"
#include <sys/types.h>

/*
 * Returns the program's absolute path, or an empty one. It searches PATH, and then the folders
 * where daemons are kept.
 */
struct path program_find(const char *name);

/*
 * Starts a program, and returns its process ID or -1. `words` begins with the program's path and
 * ends with NULL. The other arguments become its standard streams, where -1 stands for /dev/null.
 */
pid_t program_start(const char *const words[], int input, int output, int errors);

/*
 * Starts a watchdog that ends `child` as soon as this process is gone, even by SIGKILL. Returns the
 * watchdog's process ID, or -1. Kill the watchdog once the child has ended, since the child's ID
 * may be used again.
 */
pid_t program_start_watchdog(pid_t child);

/* Runs a program, adds its output to `out`, drops its errors, and returns whether it succeeded. */
bool program_run(const char *const words[], struct buffer *out);

#endif
