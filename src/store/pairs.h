/*
 * A struct is stored as a line of pairs, each a name and a number, as in "played 3 won 1". A name
 * that is left out stands for 0.
 */
#ifndef STORE_PAIRS_H
#define STORE_PAIRS_H

#include "engine/buffer.h"

/* A pair describes a member: a bool, or an integer or enum of 4 or 8 bytes, never negative. */
struct pair {
    const char *name; /* A NULL name ends a table. */
    size_t offset, size;
    uint64_t most;
};

#define PAIR(name, type, member, most)                                                             \
    {                                                                                              \
        name, offsetof(type, member), sizeof((type){0}.member), most                               \
    }

/* Skips unknown words. If a number is missing or too large, reads it as 0 and returns false. */
bool pairs_read(struct span line, const struct pair *pairs, void *record);

/* Writes the pairs that are not 0, each after a space. */
void pairs_write(struct buffer *out, const struct pair *pairs, const void *record);

#endif
