/*
 * This module reads the options that ask for a deal, whether they come from the command line, plain
 * mode or a friend's message.
 */
#ifndef TEXT_DEAL_OPTIONS_H
#define TEXT_DEAL_OPTIONS_H

#include "engine/setup.h"
#include "text/option.h"

enum deal_option {
    DEAL_PRESET,
    DEAL_SIZE,
    DEAL_OPERATORS,
    DEAL_START,
    DEAL_LOGIC,
    DEAL_LEVEL,
    DEAL_CLASSIC,
    DEAL_DAILY, /* --daily goes with none of the options above. */
    DEAL_SEED,
    DEAL_HIDEOUT, /* --hideout, --pen and --with go with none of the options above but --seed. */
    DEAL_PEN,
    DEAL_WITH,

    DEAL_OPTIONS
};

/* Each game has a command, numbered by its kind. The command for today's puzzle follows them. */
enum { DEAL_COMMAND_PUZZLE = GAME_KINDS, DEAL_COMMANDS };
extern const char *const deal_command_names[DEAL_COMMANDS];

extern const struct option_info deal_option_infos[DEAL_OPTIONS];

/*
 * Builds the deal that the options ask for. `values` has NULL for each option that was not given.
 * The deal is ORIGIN_SEED if it was given a seed, and otherwise ORIGIN_FRESH. The cause of a fault
 * is translated.
 */
bool deal_from_options(struct deal *deal, int command, const char *const values[DEAL_OPTIONS],
                       struct fault *fault);

/* Reads the value of --operators, and refuses a range that starts below `fewest`. */
bool deal_read_operators(const char *value, int fewest, struct seek_range *range,
                         struct fault *fault);

#endif
