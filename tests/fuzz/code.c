/*
 * Any text is refused with a cause that is safe to show, or is a board that has just that code.
 * Chance would never get past the check, so each input is also tried with a check that agrees.
 */
#include "engine/file/code.h"
#include "engine/file/coder.h"
#include "fuzz/fuzz.h"
#include "store/save.h"

static void try_code(struct span code)
{
    struct fault fault;
    struct game *game = save_parse(code, &fault);
    if (!game) {
        check_fault(&fault, code);
        return;
    }
    struct buffer again = {0};
    write_code(&again, &game->setup);
    struct game *same = read_code(buffer_span(&again), &fault);
    assert(same && setup_target_count(&same->setup) == setup_target_count(&game->setup));
    struct buffer third = {0};
    write_code(&third, &same->setup);
    assert(span_is(buffer_span(&third), again.text));
    buffer_free(&third);
    buffer_free(&again);
    game_free(same);
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer code = {0};
    buffer_add(&code, span_of(CODE_PREFIX));
    buffer_add(&code, input_text(data, size));
    try_code(buffer_span(&code));

    struct buffer digits = {0};
    for (size_t i = 0; i < size; i++)
        if (coder_digit((char)data[i]) >= 0)
            buffer_add(&digits, input_text(data + i, 1));
    code.length = 0;
    write_checked_code(&code, buffer_span(&digits));
    try_code(buffer_span(&code));
    buffer_free(&digits);
    buffer_free(&code);
    return 0;
}
