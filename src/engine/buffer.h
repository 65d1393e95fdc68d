/* A string that grows. A zeroed one is empty and ready. */
#ifndef ENGINE_BUFFER_H
#define ENGINE_BUFFER_H

#include "engine/lines.h"

struct buffer {
    char *text; /* terminated, once anything has been added */
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, struct span span);
void buffer_print(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
struct span buffer_span(const struct buffer *buffer);

/* Leaves it empty and ready. */
void buffer_free(struct buffer *buffer);

#endif
