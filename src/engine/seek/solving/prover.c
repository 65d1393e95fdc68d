#include "engine/seek/solving/prover.h"

#include <stdlib.h>
#include <string.h>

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

int seek_weight_in(const struct seek_deduction *deduction, const struct seek_comparison *step,
                   int tile)
{
    int weight = 0;
    for (int i = 0; i < step->count; i++)
        if (seek_clue_counts(deduction->grid, deduction->sums, step->numbers[i], tile))
            weight += i < step->first_group ? 1 : -1;
    return weight;
}

static void record_step(struct seek_prover *prover, struct seek_round round,
                        struct seek_comparison step)
{
    const struct seek_deduction *deduction = prover->deduction;
    const int findings_before = prover->finding_count;
    for (int i = 0; i < step.count; i++) {
        const bool hides = i < step.first_group;
        if (hides ? !round.proves_operators : !round.proves_safe)
            continue;
        FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, step.numbers[i]) {
            if (seek_fact(deduction, tile) != FACT_UNKNOWN || prover->found[tile] ||
                seek_weight_in(deduction, &step, tile) == 0)
                continue;
            prover->found[tile] = true;
            prover->findings[prover->finding_count++] =
                (struct seek_finding){tile, hides ? FACT_OPERATOR : FACT_SAFE};
        }
    }
    if (prover->finding_count > findings_before)
        prover->steps[prover->step_count++] = step;
}

/* A partner is a clue that shares unknown tiles with the clue being tried. */
struct partner {
    int clue;
    int inside; /* The two clues share this many unknown tiles. */
    struct seek_remainder rest;
};

/* Lists the clues that share an unknown tile with `clue`, in ascending order. Returns how many. */
static int find_partners(const struct seek_deduction *deduction, int clue, struct partner *partners)
{
    int count = 0;
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, clue) {
        if (seek_fact(deduction, tile) != FACT_UNKNOWN)
            continue;
        const struct seek_clue_list list = seek_clues_at(deduction, tile);
        for (const int *other = list.clues; other < list.clues + list.count; other++) {
            int at = count;
            while (at > 0 && partners[at - 1].clue > *other)
                at--;
            if (at > 0 && partners[at - 1].clue == *other) {
                partners[at - 1].inside++;
            } else if (*other != clue) {
                memmove(partners + at + 1, partners + at,
                        (size_t)(count++ - at) * sizeof *partners);
                partners[at] = (struct partner){*other, 1, seek_remainder_of(deduction, *other)};
            }
        }
    }
    return count;
}

static bool share_unknown_tile(const struct seek_deduction *deduction, int a, int b)
{
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, a)
        if (seek_fact(deduction, tile) == FACT_UNKNOWN &&
            seek_clue_counts(deduction->grid, deduction->sums, b, tile))
            return true;
    return false;
}

/*
 * Compares what is left of a clue with its partners `a` and `b` added up. Returns 1 if the clue's
 * unshared tiles are operators and the partners' are safe, -1 for the reverse, and otherwise 0.
 */
static int compare(struct seek_remainder rest, struct partner a, struct partner b)
{
    const int own = rest.unknown - a.inside - b.inside;
    const int theirs = a.rest.unknown - a.inside + b.rest.unknown - b.inside;
    const int excess = rest.lacks - a.rest.lacks - b.rest.lacks;
    return own + theirs == 0 ? 0 : excess == own ? 1 : -excess == theirs ? -1 : 0;
}

static void try_clue(struct seek_prover *prover, struct seek_round round, int clue,
                     struct partner *partners)
{
    static const struct partner none;
    const struct seek_remainder rest = seek_remainder_of(prover->deduction, clue);
    if (round.numbers == 1 && compare(rest, none, none) != 0)
        record_step(prover, round, (struct seek_comparison){{clue}, 1, rest.lacks > 0});
    if (round.numbers == 1 || rest.unknown == 0)
        return;

    const struct partner *end = partners + find_partners(prover->deduction, clue, partners);
    for (const struct partner *a = partners; a < end; a++) {
        if (round.numbers == 2 && compare(rest, *a, none) > 0)
            record_step(prover, round, (struct seek_comparison){{clue, a->clue}, 2, 1});
        else if (round.numbers == 2 && compare(rest, *a, none) < 0)
            record_step(prover, round, (struct seek_comparison){{a->clue, clue}, 2, 1});
        for (const struct partner *b = a + 1; round.numbers == 3 && b < end; b++) {
            const int way = compare(rest, *a, *b);
            if (way != 0 && !share_unknown_tile(prover->deduction, a->clue, b->clue))
                record_step(prover, round,
                            way > 0 ? (struct seek_comparison){{clue, a->clue, b->clue}, 3, 1}
                                    : (struct seek_comparison){{a->clue, b->clue, clue}, 3, 2});
        }
    }
}

bool seek_play_round(struct seek_prover *prover, struct seek_round round)
{
    struct seek_deduction *deduction = prover->deduction;
    struct partner partners[SEEK_MAX_CLUES];
    prover->finding_count = 0;
    for (int clue = 0; clue < seek_clue_count(deduction); clue++)
        if (clue >= seek_tile_count(deduction->grid) || seek_is_unfinished(&deduction->clues[clue]))
            try_clue(prover, round, clue, partners);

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
