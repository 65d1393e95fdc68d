/* Any text is refused with a cause, or is a position that reads back the same and has sane odds. */
#include "engine/seek/solving/position.h"
#include "engine/buffer.h"
#include "engine/seek/solving/odds.h"
#include "fuzz/fuzz.h"

#include <string.h>

static void check_round_trip(const struct seek_sight *sight)
{
    const struct seek_grid grid = sight->grid;
    struct buffer text = {0};
    buffer_print(&text, "%dx%dx%d", grid.width, grid.height, sight->operators.least);
    for (int tile = 0; tile < seek_tile_count(grid); tile++)
        buffer_print(&text, "%s%c", tile % grid.width == 0 ? "\n" : "",
                     sight->numbers[tile] == SEEK_UNSEEN ? 'H' : '0' + sight->numbers[tile]);
    struct seek_sight again;
    struct fault fault;
    const bool read = seek_read_position(buffer_span(&text), &again, &fault);
    assert(read && memcmp(sight->numbers, again.numbers, sizeof again.numbers) == 0);
    buffer_free(&text);
}

static void check_odds(const struct seek_sight *sight)
{
    double chances[SEEK_MAX_TILES];
    if (seek_odds(sight, BUDGET_PLAY, chances) != SEEK_SOLVED)
        return;
    double surplus = -sight->operators.least;
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++) {
        assert(chances[tile] >= 0 && chances[tile] <= 1);
        surplus += chances[tile];
    }
    assert(surplus > -1e-6 && surplus < 1e-6);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct seek_sight sight;
    struct fault fault;
    if (seek_read_position(input_text(data, size), &sight, &fault)) {
        check_round_trip(&sight);
        check_odds(&sight);
    } else {
        check_fault(&fault, input_text(data, size));
    }
    return 0;
}
