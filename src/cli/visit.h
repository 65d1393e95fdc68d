/* The commands that have a player: each sets up a session, on the screen or in plain mode. */
#ifndef CLI_VISIT_H
#define CLI_VISIT_H

#include "cli/options.h"
#include "cli/status.h"

/* At home: seek, sheep, play, replay, scores, or no command. */
enum status run_visit(const struct options *options);

enum status run_host(const struct options *options);

#endif
