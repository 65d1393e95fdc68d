#include "engine/basics.h"

#include <stdint.h>
#include <stdlib.h>

static void (*memory_handler)(void);

void on_out_of_memory(void (*handler)(void))
{
    memory_handler = handler;
}

void out_of_memory(void)
{
    if (memory_handler)
        memory_handler();
    abort();
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory)
        out_of_memory();
    return memory;
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / size)
        out_of_memory();
    *capacity = 2 * needed;
    items = realloc(items, *capacity * size);
    if (!items)
        out_of_memory();
    return items;
}
