/* Follows hints through dense boards with every line counted, and times the hard ones. */
#include "bench/measure.h"
#include "engine/seek/solving/advisor.h"
#include "unit/engine/seek/dense.h"

#include <stdio.h>

enum { BOARDS = 6, MOST_HINTS = BOARDS * 14 * 14 };

/* Of the hints that take more than steps of three clues; but any hint may have the longest slice.
 */
struct figures {
    double times[MOST_HINTS], clues[MOST_HINTS];
    int count;
    double longest_slice;
};

/* NO_TILE if the hint proves none. */
static int time_hint(const struct seek *game, int near, struct figures *figures)
{
    static const bool no_flags[SEEK_MAX_TILES];
    static struct seek_advice advice;
    const double start = cpu_ms();
    seek_look(game, &advice.sight);
    struct seek_advisor *advisor = seek_advisor_new(&advice.sight, near);
    for (bool is_ready = false; !is_ready;) {
        const double slice_start = cpu_ms();
        is_ready = seek_advisor_advance(advisor);
        if (is_ready)
            seek_advise(advisor, no_flags, &advice);
        const double slice = cpu_ms() - slice_start;
        figures->longest_slice = slice > figures->longest_slice ? slice : figures->longest_slice;
    }
    seek_advisor_free(advisor);
    if (advice.hint.reason != SEEK_PROVED)
        return NO_TILE;
    const struct seek_proof_step *last = &advice.chain.steps[advice.chain.count - 1];
    if (last->kind > SEEK_PROOF_COMPARISON) {
        figures->times[figures->count] = cpu_ms() - start;
        figures->clues[figures->count++] = last->numbers.count;
    }
    seek_chain_free(&advice.chain);
    return advice.hint.tile;
}

static bool clear_boards(int side, enum dense_style style)
{
    static const char *const names[] = {"one start", "no start", "paper"};
    static struct seek_board board;
    static struct seek game;
    struct figures figures = {0};
    int cleared = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        make_dense(side, style, seed, &board);
        begin_dense(&game, &board);
        for (int tile = 0; tile != NO_TILE && game.state == STATE_PLAYING; seek_turn(&game, tile))
            tile = time_hint(&game, tile, &figures);
        cleared += game.state == STATE_WON;
        seek_free(&game);
    }
    const int count = larger(figures.count, 1);
    printf("%dx%d %-9s %7d %5d %7.0f %5.0f %7.1f %7.0f %5.0f\n", side, side, names[style], cleared,
           figures.count, percentile(figures.times, count, 50),
           percentile(figures.times, count, 100), figures.longest_slice,
           percentile(figures.clues, count, 50), percentile(figures.clues, count, 100));
    return cleared == BOARDS;
}

int main(void)
{
    printf("Seek's hard hints on %d boards a row, in CPU ms\n", BOARDS);
    puts("Board           Cleared Hints  Median Worst   Slice   Clues  Most");
    bool all_cleared = true;
    for (int side = 10; side <= 14; side += 2)
        for (int style = 0; style < DENSE_STYLE_COUNT; style++)
            all_cleared &= clear_boards(side, (enum dense_style)style);
    return !all_cleared;
}
