#include "engine/random.h"

struct random random_from(uint64_t seed)
{
    return (struct random){random_mix(seed)};
}

int random_below(struct random *random, int bound)
{
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        const uint64_t scaled = (random_next(random) >> 32) * range;
        const uint32_t fraction = (uint32_t)scaled;
        /*
         * To avoid bias, (2^32 mod range) of the draws are rejected. The first test nearly always
         * saves the division.
         */
        if (fraction >= range || fraction >= (0U - range) % range)
            return (int)(scaled >> 32);
    }
}

static void swap_bytes(unsigned char *a, unsigned char *b, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const unsigned char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

void random_shuffle(struct random *random, void *items, int count, size_t size)
{
    unsigned char *bytes = items;
    for (int last = count - 1; last > 0; last--) {
        const int chosen = random_below(random, last + 1);
        swap_bytes(bytes + (size_t)last * size, bytes + (size_t)chosen * size, size);
    }
}
