/* The command line is parsed into a task, which is the command to run, and its options. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "play/player.h"
#include "text/text.h"

enum task {
    TASK_SEEK, /* The first three tasks are in the order of deal_command_names. */
    TASK_SHEEP,
    TASK_PUZZLE,
    TASK_JOURNEY,
    TASK_PLAY,
    TASK_REPLAY,
    TASK_DEAL,
    TASK_SOLVE,
    TASK_CODE,
    TASK_LEARN,
    TASK_SCORES,
    TASK_HOST,
    TASK_SERVE,
    TASK_INVITE,
    TASK_GUESTS,
    TASK_REMOVE,
    TASK_RESUME, /* No command was given. */
    TASK_HELP,
    TASK_VERSION,
};

static inline bool task_deals_game(enum task task)
{
    return task <= TASK_PUZZLE;
}

struct options {
    enum task task;
    struct deal deal;      /* The deal's origin is ORIGIN_SEED if a seed was given. */
    bool at_level_reached; /* Neither a level nor a seed was given. */
    bool has_operators;
    struct seek_range operators; /* Only `solve` reads this range. */
    uint64_t count;
    const char *path;        /* `path` is the FILE or DIR operand. */
    const char *second_path; /* `second_path` is the FILE after DIR. */
    struct phrase nickname;  /* `remove` joins all the words after DIR into a nickname. */
    const char *player, *listen;
    int port;
    bool plain, csv, is_open, has_code, wants_new_code, has_door;
    struct settings settings;
};

/*
 * Parses `words`, which leaves out the program's name and must outlive `options`. Faults that
 * `seek` and `sheep` can meet are translated, since plain mode takes those two as commands.
 */
bool options_parse(struct options *options, int count, char *const words[], struct fault *fault);

/* Returns the deal that was asked for, at the player's level if the options leave that open. */
struct deal options_deal_for(const struct options *options, const struct player *player);

/* Warns on standard error of each option that was accepted but will change nothing. */
void options_warn_of_unused(const struct options *options, enum output output);

void options_print_help(void);

#endif
