/* The commands that print an answer and touch none of the player's files. */
#ifndef CLI_TOOLS_H
#define CLI_TOOLS_H

#include "cli/options.h"
#include "cli/status.h"

enum status run_deal(const struct options *options);
enum status run_solve(const struct options *options);

#endif
