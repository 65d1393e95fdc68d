/* Every layer uses these small helpers for arithmetic, memory and bits. */
#ifndef ENGINE_BASICS_H
#define ENGINE_BASICS_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Marks a string for the translation catalogue. The code that shows it must translate it. */
#define N_(text) text

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Returns `low` if the bounds cross. */
static inline int clamp(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

/*
 * Running out of memory ends the program, which is safe because the game is already on disk.
 * out_of_memory() calls the handler, and aborts if there is no handler or the handler returns.
 */
void on_out_of_memory(void (*handler)(void));
_Noreturn void out_of_memory(void);

/* Returns zeroed memory, which the caller frees. It never returns NULL. */
void *allocate(size_t count, size_t size);

/*
 * Grows the array `items` to hold at least `needed` items of `size` bytes, and updates `capacity`.
 * Returns the array, which may have moved.
 */
void *reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* Returns the index of the lowest set bit. `bits` must not be 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)(bits * 0x0101010101010101U >> 56);
}

#endif
