#include "engine/basics.h"

#include <stdint.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / size)
        abort();
    *capacity = 2 * needed;
    items = realloc(items, *capacity * size);
    if (!items)
        abort();
    return items;
}
