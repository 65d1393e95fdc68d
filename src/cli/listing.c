#include "cli/listing.h"

#include <stdio.h>

void listing_add(struct listing *listing, struct phrase item)
{
    if (listing->count++ > 0)
        fputs(listing->separator ? listing->separator : ", ", stdout);
    else if (listing->label)
        printf("%s%s ", listing->runs_on ? " " : "", listing->label);
    fputs(item.text, stdout);
}

void listing_end(const struct listing *listing, const char *ending)
{
    if (listing->count > 0)
        fputs(ending, stdout);
}
