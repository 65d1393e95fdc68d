#include "store/pairs.h"

#include <inttypes.h>
#include <string.h>

bool pairs_read(struct span line, struct pair_names names, uint64_t *values)
{
    bool whole = true;
    memset(values, 0, (size_t)names.count * sizeof *values);
    for (struct span word = span_word(&line); word.length > 0; word = span_word(&line)) {
        const int index = span_find(word, names.names, names.count);
        if (index >= 0)
            whole &= span_u64(span_word(&line), &values[index]);
    }
    return whole;
}

void pairs_write(struct buffer *out, struct pair_names names, const uint64_t *values)
{
    for (int index = 0; index < names.count; index++)
        if (values[index] != 0)
            buffer_print(out, " %s %" PRIu64, names.names[index], values[index]);
}
