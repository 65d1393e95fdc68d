/* Lines of names, each followed by its number: "played 3 won 1". A name that is left out is 0. */
#ifndef STORE_PAIRS_H
#define STORE_PAIRS_H

#include "engine/buffer.h"

struct pair_names {
    const char *const *names;
    int count;
};

/* `values` has a place for each name. Other words are passed over. False if a number is missing. */
bool pairs_read(struct span line, struct pair_names names, uint64_t *values);

/* Each pair comes after a space. */
void pairs_write(struct buffer *out, struct pair_names names, const uint64_t *values);

#endif
