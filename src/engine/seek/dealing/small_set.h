/*
 * A small set holds tiles of a small board as bits, so that a dealer can try thousands of drafts in
 * a moment.
 */
#ifndef ENGINE_SEEK_DEALING_SMALL_SET_H
#define ENGINE_SEEK_DEALING_SMALL_SET_H

#include "engine/basics.h"

#include <stdbool.h>

enum { SMALL_SET_TILES = 128 };

struct small_set {
    uint64_t low, high;
};

static inline struct small_set set_of(int tile)
{
    const uint64_t bit = (uint64_t)1 << tile % 64;
    return tile < 64 ? (struct small_set){bit, 0} : (struct small_set){0, bit};
}

static inline struct small_set set_union(struct small_set a, struct small_set b)
{
    return (struct small_set){a.low | b.low, a.high | b.high};
}

static inline struct small_set set_common(struct small_set a, struct small_set b)
{
    return (struct small_set){a.low & b.low, a.high & b.high};
}

static inline struct small_set set_without(struct small_set a, struct small_set b)
{
    return (struct small_set){a.low & ~b.low, a.high & ~b.high};
}

/* Returns the tiles that are in exactly one of the two sets. */
static inline struct small_set set_symmetric_difference(struct small_set a, struct small_set b)
{
    return (struct small_set){a.low ^ b.low, a.high ^ b.high};
}

static inline bool set_is_empty(struct small_set set)
{
    return (set.low | set.high) == 0;
}

static inline bool set_meets(struct small_set a, struct small_set b)
{
    return !set_is_empty(set_common(a, b));
}

/* Returns whether `set` has tiles both inside and outside `other`. */
static inline bool set_straddles(struct small_set set, struct small_set other)
{
    return set_meets(set, other) && !set_is_empty(set_without(set, other));
}

static inline bool set_has(struct small_set set, int tile)
{
    return set_meets(set, set_of(tile));
}

static inline int set_size(struct small_set set)
{
    return count_bits(set.low) + count_bits(set.high);
}

/* Removes and returns the lowest tile of `set`, which must not be empty. */
static inline int set_take(struct small_set *set)
{
    const int tile = set->low ? lowest_bit(set->low) : 64 + lowest_bit(set->high);
    *set = set_without(*set, set_of(tile));
    return tile;
}

#endif
