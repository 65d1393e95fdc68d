#include "store/pairs.h"

#include <inttypes.h>
#include <string.h>

union number {
    bool flag;
    uint32_t narrow;
    uint64_t wide;
};

static void set(void *record, const struct pair *pair, uint64_t value)
{
    union number number = {.wide = value};
    if (pair->size == sizeof number.flag)
        number.flag = value != 0;
    else if (pair->size == sizeof number.narrow)
        number.narrow = (uint32_t)value;
    memcpy((char *)record + pair->offset, &number, pair->size);
}

bool pairs_read(struct span line, const struct pair *pairs, void *record)
{
    bool whole = true;
    for (const struct pair *pair = pairs; pair->name; pair++)
        set(record, pair, 0);
    for (struct span word = span_word(&line); word.length > 0; word = span_word(&line)) {
        const struct pair *pair = pairs;
        while (pair->name && !span_is(word, pair->name))
            pair++;
        uint64_t value;
        if (pair->name && span_u64(span_word(&line), &value) && value <= pair->most)
            set(record, pair, value);
        else
            whole &= !pair->name;
    }
    return whole;
}

void pairs_write(struct buffer *out, const struct pair *pairs, const void *record)
{
    for (const struct pair *pair = pairs; pair->name; pair++) {
        union number number = {.wide = 0};
        memcpy(&number, (const char *)record + pair->offset, pair->size);
        const uint64_t narrow = pair->size == sizeof number.flag ? number.flag : number.narrow;
        if (number.wide != 0)
            buffer_print(out, " %s %" PRIu64, pair->name,
                         pair->size == sizeof number ? number.wide : narrow);
    }
}
