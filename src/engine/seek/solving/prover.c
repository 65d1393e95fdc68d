#include "engine/seek/solving/prover.h"
#include "engine/seek/solving/sum_steps.h"

#include <stdlib.h>

struct seek_prover seek_prover_of(struct seek_deduction *deduction)
{
    const size_t tiles = (size_t)seek_tile_count(deduction->grid);
    return (struct seek_prover){.deduction = deduction,
                                .steps = allocate(tiles, sizeof(struct seek_comparison)),
                                .findings = allocate(tiles, sizeof(struct seek_finding)),
                                .found = allocate(tiles, sizeof(bool))};
}

void seek_prover_free(struct seek_prover *prover)
{
    free(prover->steps);
    free(prover->findings);
    free(prover->found);
}

static int find_steps(const struct seek_deduction *deduction, int clue, int numbers,
                      struct seek_comparison found[SEEK_MAX_TRIOS])
{
    if (clue >= seek_tile_count(deduction->grid))
        return seek_find_sum_steps(deduction, clue, numbers, found);
    if (!seek_is_unfinished(&deduction->clues[clue]))
        return 0;
    if (numbers == 3)
        return seek_find_trios(deduction, clue, found);
    struct seek_step steps[SEEK_MAX_PARTNERS];
    const int count = numbers == 2 ? seek_steps_in_pairs(deduction, clue, steps)
                                   : seek_step_alone(deduction, clue, steps);
    for (int i = 0; i < count; i++)
        found[i] = (struct seek_comparison){{steps[i].numbers[0], steps[i].numbers[1]},
                                            numbers,
                                            numbers == 2 || steps[i].operators.count > 0};
    return count;
}

static void record_step(struct seek_prover *prover, const struct seek_comparison *step,
                        struct seek_round round)
{
    const struct seek_deduction *deduction = prover->deduction;
    const int findings_before = prover->finding_count;
    for (int i = 0; i < step->count; i++) {
        const bool hides = i < step->first_group;
        if (hides ? !round.proves_operators : !round.proves_safe)
            continue;
        FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, step->numbers[i]) {
            if (seek_fact(deduction, tile) != FACT_UNKNOWN || prover->found[tile] ||
                seek_weight_in(deduction, step, tile) == 0)
                continue;
            prover->found[tile] = true;
            prover->findings[prover->finding_count++] =
                (struct seek_finding){tile, hides ? FACT_OPERATOR : FACT_SAFE};
        }
    }
    if (prover->finding_count > findings_before)
        prover->steps[prover->step_count++] = *step;
}

bool seek_play_round(struct seek_prover *prover, struct seek_round round)
{
    struct seek_deduction *deduction = prover->deduction;
    struct seek_comparison steps[SEEK_MAX_TRIOS];
    prover->finding_count = 0;
    for (int clue = 0; clue < seek_clue_count(deduction); clue++) {
        const int count = find_steps(deduction, clue, round.numbers, steps);
        for (int i = 0; i < count; i++)
            record_step(prover, &steps[i], round);
    }
    for (int i = 0; i < prover->finding_count; i++) {
        seek_set_fact(deduction, prover->findings[i].tile, prover->findings[i].fact);
        prover->found[prover->findings[i].tile] = false;
    }
    return prover->finding_count > 0;
}

bool seek_play_easiest_round(struct seek_prover *prover, int numbers)
{
    static const struct seek_round rounds[] = {
        {1, true, false}, {1, false, true}, {2, false, true},
        {2, true, false}, {3, false, true}, {3, true, false},
    };
    for (int i = 0; i < COUNT_OF(rounds) && rounds[i].numbers <= numbers; i++)
        if (seek_play_round(prover, rounds[i]))
            return true;
    return false;
}
