/* Sets of tiles are often kept as the bits of a word. */
#ifndef ENGINE_SEEK_BITS_H
#define ENGINE_SEEK_BITS_H

#include <stdint.h>

static inline int seek_count_bits(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (int)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

#endif
