/* Each function here runs one or more of the program's commands, and returns the exit status. */
#ifndef CLI_TASKS_H
#define CLI_TASKS_H

#include "cli/options.h"
#include "cli/status.h"

/* `deal`, `solve` and `code` print an answer, and touch none of the player's files. */
enum status run_deal(const struct options *options);
enum status run_solve(const struct options *options);
enum status run_code(const struct options *options);

/* Runs any command that needs the player's files at home, such as `seek`, `replay` or `scores`. */
enum status run_visit(const struct options *options);
/* Runs one guest's visit to an arcade. */
enum status run_host(const struct options *options);

/* The remaining commands are for an arcade's host. `program_name` is argv[0]. */
enum status run_serve(const struct options *options, const char *program_name);
enum status run_invite(const struct options *options);
enum status run_guests(const struct options *options);
enum status run_remove(const struct options *options);

#endif
