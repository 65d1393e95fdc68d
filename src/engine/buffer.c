#include "engine/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *make_room(struct buffer *buffer, size_t more)
{
    buffer->text = reserve(buffer->text, &buffer->capacity, buffer->length + more + 1, 1);
    return buffer->text + buffer->length;
}

void buffer_add(struct buffer *buffer, struct span span)
{
    char *end = make_room(buffer, span.length);
    memcpy(end, span.start, span.length);
    end[span.length] = '\0';
    buffer->length += span.length;
}

void buffer_print(struct buffer *buffer, const char *format, ...)
{
    size_t expected = 80;
    for (;;) {
        va_list values;
        va_start(values, format);
        const int length = vsnprintf(make_room(buffer, expected), expected + 1, format, values);
        va_end(values);
        const size_t needed = (size_t)larger(length, 0);
        if (needed <= expected) {
            buffer->length += needed;
            return;
        }
        expected = needed;
    }
}

struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){buffer->text ? buffer->text : "", buffer->length};
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->text);
    *buffer = (struct buffer){0};
}
