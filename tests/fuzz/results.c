/* Whatever is saved from any text can be written, and reads back whole and the same. */
#include "store/results.h"
#include "fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct results results = {0};
    struct fault fault;
    if (!results_parse(input_text(data, size), RESULTS_FIRST, &results, &fault))
        check_fault(&fault, input_text(data, size));
    const int level = results_preset_reached(&results, GAME_SHEEP) + 1;
    assert(level >= 1 && level <= SHEEP_LEVELS);

    struct buffer text = {0};
    struct results again = {0};
    results_write(&text, input_text(data, size), RESULTS_FIRST, &results);
    const bool whole = results_parse(buffer_span(&text), RESULTS_FIRST, &again, &fault);
    assert(whole || text.length > RESULTS_MAX_BYTES);
    assert(memcmp(&results, &again, sizeof again) == 0);
    buffer_free(&text);
    return 0;
}
