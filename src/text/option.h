/* Options such as --seed 7, and the translated reasons to refuse one. */
#ifndef TEXT_OPTION_H
#define TEXT_OPTION_H

#include "engine/lines.h"

struct option_info {
    const char *name;
    const char *value; /* what stands for it in the help, or NULL for a switch */
    int commands;      /* a bit for each that takes it. The games come first, by their kinds. */
    const char *help;
};

/* What stands between a word's dashes and its equals sign. */
struct span option_name_in(const char *word);

/*
 * Finds the value in `word`, or else in `next`, which may be NULL. That of a switch is empty.
 * Returns how many words it took, or 0 and a fault.
 */
int option_take_value(const struct option_info *info, const char *word, const char *next,
                      const char **value, struct fault *fault);

/* Each fills in the fault and returns false. */
bool option_refuse_value(struct fault *fault, const struct option_info *info, const char *expected,
                         const char *value);
bool option_refuse_misplaced(struct fault *fault, const struct option_info *info,
                             const char *const commands[]);

/* The index of `word` among the choices. Else -1, and a fault that suggests one or lists them. */
int option_choose(const char *word, const char *what, const char *const choices[], int count,
                  struct fault *fault);

/* The one of `words` that `typed` looks like a slip for, or NULL. */
const char *suggest(struct span typed, const char *const words[], int count);

#endif
