/* Lines of names, each followed by its number: "played 3 won 1". A name that is left out is 0. */
#ifndef STORE_PAIRS_H
#define STORE_PAIRS_H

#include "engine/buffer.h"

/* A member of a struct: a bool, or an integer or enum of 4 or 8 bytes that is never negative. */
struct pair {
    const char *name; /* NULL ends a table */
    size_t offset, size;
    uint64_t most;
};

#define PAIR(name, type, member, most)                                                             \
    {                                                                                              \
        name, offsetof(type, member), sizeof((type){0}.member), most                               \
    }

/* Other words are passed over. A number that is missing or too large is read as 0, and fails. */
bool pairs_read(struct span line, const struct pair *pairs, void *record);

/* Each pair comes after a space. */
void pairs_write(struct buffer *out, const struct pair *pairs, const void *record);

#endif
