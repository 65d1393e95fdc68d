/* This module reads options such as --seed 7, and gives translated reasons to refuse them. */
#ifndef TEXT_OPTION_H
#define TEXT_OPTION_H

#include "engine/lines.h"

struct option_info {
    const char *name;
    const char *value; /* The help shows this name for the value. It is NULL for a switch. */
    /* Each command that takes the option has a bit. The games come first, in order of kind. */
    int commands;
    const char *help;
};

/* Returns the part of `word` between its dashes and any equals sign. */
struct span option_name_in(const char *word);

/*
 * Finds the value in `word`, or else in `next`, which may be NULL. A switch's value is empty.
 * Returns how many words it took, or 0 and a fault.
 */
int option_take_value(const struct option_info *info, const char *word, const char *next,
                      const char **value, struct fault *fault);

/* Both refusals fill in the fault and return false. */
bool option_refuse_value(struct fault *fault, const struct option_info *info, const char *expected,
                         const char *value);
bool option_refuse_misplaced(struct fault *fault, const struct option_info *info,
                             const char *const commands[]);

/* Returns the index of `word` in `choices`, or -1 and a fault that suggests one or lists them. */
int option_choose(const char *word, const char *what, const char *const choices[], int count,
                  struct fault *fault);

/* Returns the entry of `words` that `typed` seems to be a misspelling of, or NULL. */
const char *suggest(struct span typed, const char *const words[], int count);

#endif
