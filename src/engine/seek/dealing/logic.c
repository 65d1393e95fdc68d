#include "engine/seek/dealing/logic.h"

#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/prover.h"

const char *const seek_logic_names[SEEK_LOGIC_COUNT] = {"any", "easy", "medium", "hard"};

static const struct level {
    int most_numbers; /* One step may use this many numbers. */
    int pairs, trios; /* Play must need this many steps of two numbers, and of three. */
} levels[SEEK_LOGIC_COUNT] = {
    [SEEK_LOGIC_ANY] = {2, 0, 0},
    [SEEK_LOGIC_EASY] = {1, 0, 0},
    [SEEK_LOGIC_MEDIUM] = {2, 1, 0},
    [SEEK_LOGIC_HARD] = {3, 3, 1},
};

int seek_logic_most_numbers(enum seek_logic logic)
{
    return levels[logic].most_numbers;
}

/* Takes all the steps of the smallest size that proves anything. Returns that size, or 0. */
static int get_unstuck(struct seek_prover *prover, int most_numbers)
{
    for (int numbers = 2; numbers <= most_numbers; numbers++)
        if (seek_play_round(prover, (struct seek_round){numbers, true, true}))
            return numbers;
    return 0;
}

int seek_logic_shortfall(const struct seek_board *board, int first, enum seek_logic logic)
{
    struct level wanted = levels[logic];
    struct seek_playout playout = seek_playout_of(board, first);
    struct seek_prover prover = seek_prover_of(&playout.deduction);
    seek_playout_restart(&playout);
    playout.deduction.no_pairs = true;
    bool cleared = seek_playout_run(&playout);
    while (!cleared) {
        const int safe_left = playout.safe_left;
        const int numbers = get_unstuck(&prover, wanted.most_numbers);
        if (numbers == 0)
            break;
        /* Once enough pairs are counted, the deduction's own search for them is quicker. */
        playout.deduction.no_pairs = wanted.pairs > 0;
        cleared = seek_playout_run(&playout);
        /* Pairs count only if they let play go on. */
        wanted.pairs -= numbers == 2 && playout.safe_left < safe_left;
        wanted.trios -= numbers == 3;
    }
    seek_prover_free(&prover);
    seek_playout_free(&playout);
    return cleared ? larger(wanted.pairs, 0) + larger(wanted.trios, 0) : SEEK_UNCLEARED;
}
