/* Any text is refused with a cause, or is a game that survives being written, read and undone. */
#include "engine/file/read.h"
#include "engine/file/write.h"
#include "fuzz/fuzz.h"
#include "store/old_formats.h"
#include "unit/engine/alike.h"

static void check_round_trip(const struct game *game)
{
    struct buffer text = {0};
    struct fault fault;
    write_game(&text, game);
    struct game *again = read_game(buffer_span(&text), &fault);
    assert(again && same_game(game, again));
    game_free(again);
    buffer_free(&text);
}

static void check_undoing(struct game *game)
{
    struct game *before = game_copy(game, game->move_count);
    struct game *opening = game_copy(game, 0);
    assert(same_position(game, before));

    int undone = 0;
    while (game_move(game, (struct move){.kind = MOVE_UNDO}) == ACCEPTED)
        undone++;
    assert(same_position(game, opening));
    while (undone > 0 && game_move(game, (struct move){.kind = MOVE_REDO}) == ACCEPTED)
        undone--;
    /* Flags that could not win before the deal can when they are redone after it. */
    const bool won_by_flags = game->setup.seek.first != NO_TILE && game_state(game) == STATE_WON;
    assert(won_by_flags || (undone == 0 && same_position(game, before)));
    game_free(opening);
    game_free(before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct fault fault;
    struct game *game = old_read_game(input_text(data, size), &fault);
    if (game) {
        check_round_trip(game);
        check_undoing(game);
    } else {
        check_fault(&fault, input_text(data, size));
    }
    game_free(game);
    return 0;
}
