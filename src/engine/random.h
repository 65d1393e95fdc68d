/* This seeded generator gives the same random numbers on every machine. */
#ifndef ENGINE_RANDOM_H
#define ENGINE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* Neighbouring seeds give unrelated streams. */
struct random random_from(uint64_t seed);

/* Spreads every bit of `value` over the result. No two values give the same result. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/* Returns the next number of the SplitMix64 sequence. */
static inline uint64_t random_next(struct random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return random_mix(random->state);
}

/* Returns a number from 0 to `bound` - 1, each equally likely. `bound` must be at least 1. */
int random_below(struct random *random, int bound);

/* Shuffles `count` items of `size` bytes by Fisher-Yates, so every order is equally likely. */
void random_shuffle(struct random *random, void *items, int count, size_t size);

#endif
