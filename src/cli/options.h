/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "engine/setup.h"
#include "store/settings.h"

enum task {
    TASK_SEEK,
    TASK_SHEEP,
    TASK_PLAY,
    TASK_REPLAY,
    TASK_DEAL,
    TASK_SOLVE,
    TASK_SCORES,
    TASK_HOST,
    TASK_RESUME, /* no command was given */
    TASK_HELP,
    TASK_VERSION,
};

struct options {
    enum task task;
    struct deal deal;   /* ORIGIN_SEED if a seed was given; level 0 if no level was */
    bool has_operators; /* in `deal`, for solve */
    uint64_t count;
    const char *path; /* FILE or DIR */
    const char *player;
    bool plain;
    struct settings settings;
};

/*
 * `words` leaves out the program's name. The options point into it. The causes that `seek` and
 * `sheep` can meet are translated, since plain mode takes those two as commands.
 */
bool options_parse(struct options *options, int count, char *const words[], struct fault *fault);

void options_print_help(void);

#endif
