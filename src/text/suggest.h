#ifndef TEXT_SUGGEST_H
#define TEXT_SUGGEST_H

#include "engine/lines.h"

/* The one of `words` that `typed` looks like a slip for, or NULL. */
const char *suggest(struct span typed, const char *const words[], int count);

#endif
