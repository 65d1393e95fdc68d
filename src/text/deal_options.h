/* The options that ask for a deal, on the command line, in plain mode or in a friend's message. */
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
    DEAL_DAILY, /* goes with none of those above */
    DEAL_SEED,
    DEAL_HIDEOUT, /* these three go with none of those above but the seed */
    DEAL_PEN,
    DEAL_WITH,

    DEAL_OPTIONS
};

/* The commands that deal: one for each game, in the order of their kinds, and today's puzzle. */
enum { DEAL_COMMAND_PUZZLE = GAME_KINDS, DEAL_COMMANDS };
extern const char *const deal_command_names[DEAL_COMMANDS];

extern const struct option_info deal_option_infos[DEAL_OPTIONS];

/*
 * `values` has NULL for each option that was not given. The deal is ORIGIN_SEED if it was given a
 * seed, and else ORIGIN_FRESH. The cause of a fault is translated.
 */
bool deal_from_options(struct deal *deal, int command, const char *const values[DEAL_OPTIONS],
                       struct fault *fault);

/* Reads the value of --operators, which must allow at least `fewest`. */
bool deal_read_operators(const char *value, int fewest, struct seek_range *range,
                         struct fault *fault);

#endif
