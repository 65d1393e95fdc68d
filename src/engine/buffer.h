/* A buffer is a string that grows as text is added. A zeroed buffer is empty and ready for use. */
#ifndef ENGINE_BUFFER_H
#define ENGINE_BUFFER_H

#include "engine/lines.h"

struct buffer {
    char *text; /* The text ends in a NUL once anything has been added, and is NULL until then. */
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, struct span span);
void buffer_print(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
struct span buffer_span(const struct buffer *buffer);

/* Frees the text, and leaves the buffer empty and ready for use. */
void buffer_free(struct buffer *buffer);

#endif
