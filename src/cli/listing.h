/* A list on standard output, which leaves no trace if it turns out to be empty. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "text/text.h"

struct listing {
    const char *label;     /* may be NULL */
    bool runs_on;          /* from a sentence before it on the line */
    const char *separator; /* NULL for a comma */
    int count;
};

void listing_add(struct listing *listing, struct phrase item);
void listing_end(const struct listing *listing, const char *ending);

#endif
