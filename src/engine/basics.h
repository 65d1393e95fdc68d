/* The few helpers that every layer wants. */
#ifndef ENGINE_BASICS_H
#define ENGINE_BASICS_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Marks a string for the translation catalogue; whoever shows it translates it. */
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

/* `low` wins if the bounds cross. */
static inline int clamp(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

/*
 * Running out of memory ends the program, whose game is on disk already. out_of_memory() calls the
 * handler, and aborts if there is none or it returns.
 */
void on_out_of_memory(void (*handler)(void));
_Noreturn void out_of_memory(void);

/* Zeroed memory for the caller to free. Never NULL. */
void *allocate(size_t count, size_t size);

/* Returns `items`, moved if need be to hold `needed` of `size` bytes, and updates `capacity`. */
void *reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* `bits` is not 0. */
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
