/* A listing prints items on standard output. If it gets none, even its label is not printed. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "text/text.h"

struct listing {
    const char *label;     /* The label may be NULL. */
    bool runs_on;          /* The list follows a sentence on the same line. */
    const char *separator; /* A NULL separator means a comma. */
    int count;
};

void listing_add(struct listing *listing, struct phrase item);
void listing_end(const struct listing *listing, const char *ending);

#endif
