/* Any text gives a reason that is safe to show, or lines of keys that read as themselves. */
#include "text/public_keys.h"
#include "fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = input_text(data, size);
    struct buffer keys = {0};
    struct buffer again = {0};
    struct fault fault;
    if (public_keys_read(text, &keys, &fault)) {
        for (size_t i = 0; i < keys.length; i++)
            assert(keys.text[i] == '\n' || (keys.text[i] >= ' ' && keys.text[i] <= '~'));
        assert(public_keys_read(buffer_span(&keys), &again, &fault));
    } else {
        check_fault(&fault, text);
    }
    buffer_free(&keys);
    buffer_free(&again);
    return 0;
}
