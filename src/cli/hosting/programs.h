/* Finding and running OpenSSH's programs. */
#ifndef CLI_HOSTING_PROGRAMS_H
#define CLI_HOSTING_PROGRAMS_H

#include "store/disk.h"
#include <sys/types.h>

/* Its absolute path, going by PATH and then by where daemons are kept. Empty if there is none. */
struct path program_find(const char *name);

/*
 * `words` begins with the program's path and ends with NULL. The rest are its three streams, where
 * -1 stands for /dev/null. Returns its process, or -1.
 */
pid_t program_start(const char *const words[], int input, int output, int errors);

/*
 * Starts a process that ends `child` as soon as this one is gone, even by SIGKILL. Returns it, or
 * -1. Kill it once the child has ended, since the child's number may be used again.
 */
pid_t program_start_watchdog(pid_t child);

/* Adds what it prints to `out`, drops its errors, and returns whether it succeeded. */
bool program_run(const char *const words[], struct buffer *out);

#endif
