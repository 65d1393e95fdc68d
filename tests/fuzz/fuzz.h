/* What the fuzzers share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "engine/lines.h"

/* The assertions are the point, whatever the build's flags say. */
#undef NDEBUG
#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline struct span input_text(const uint8_t *data, size_t size)
{
    return (struct span){(const char *)data, size};
}

/* A refusal names no line beyond the text, and gives a cause that is safe to print. */
static inline void check_fault(const struct fault *fault, struct span text)
{
    assert(fault->line >= 0 && (size_t)fault->line <= text.length + 1);
    assert(fault->cause[0]);
    for (const char *letter = fault->cause; *letter; letter++)
        assert(*letter >= ' ' && *letter <= '~');
}

#endif
