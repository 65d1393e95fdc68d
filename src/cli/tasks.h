/* What each of the program's commands does. */
#ifndef CLI_TASKS_H
#define CLI_TASKS_H

#include "cli/options.h"
#include "cli/status.h"

/* These print an answer, and touch none of the player's files. */
enum status run_deal(const struct options *options);
enum status run_solve(const struct options *options);
enum status run_code(const struct options *options);

/* These have a player. At home: seek, sheep, play, replay, learn, scores, or no command. */
enum status run_visit(const struct options *options);
enum status run_host(const struct options *options);

/* For a host. `program_name` is as it was run. */
enum status run_serve(const struct options *options, const char *program_name);
enum status run_invite(const struct options *options);
enum status run_guests(const struct options *options);
enum status run_remove(const struct options *options);

#endif
