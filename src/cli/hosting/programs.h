/* Finding and running OpenSSH's programs. */
#ifndef CLI_HOSTING_PROGRAMS_H
#define CLI_HOSTING_PROGRAMS_H

#include "store/disk.h"
#include <sys/types.h>

/* Its absolute path, going by PATH and then by where daemons are kept. Empty if there is none. */
struct path program_find(const char *name);

/*
 * `words` begins with the program's path and ends with NULL. It reads nothing, and prints to
 * `output` and `errors`, or nowhere for -1. Returns its process, or -1.
 */
pid_t program_start(const char *const words[], int output, int errors);

/* Adds what it prints to `out`, drops its errors, and returns whether it succeeded. */
bool program_run(const char *const words[], struct buffer *out);

#endif
