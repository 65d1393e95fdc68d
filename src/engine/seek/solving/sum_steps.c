#include "engine/seek/solving/sum_steps.h"

#include "engine/basics.h"

#include <stdlib.h>

/* A clue, or two added up, as it lies against the sum. */
struct partner {
    int clue;
    int inside, outside; /* its unknown tiles */
    int lacks;
};

/* The clues that share an unknown tile with the sum, for the caller to free. */
static struct partner *find_partners(const struct seek_deduction *deduction, int sum, int *count)
{
    struct partner *partners = allocate((size_t)seek_clue_count(deduction), sizeof *partners);
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, sum) {
        const struct seek_clue_list list = seek_clues_at(deduction, tile);
        for (int i = 0; i < list.count && seek_fact(deduction, tile) == FACT_UNKNOWN; i++)
            partners[list.clues[i]].inside++;
    }
    *count = 0;
    for (int clue = 0; clue < seek_clue_count(deduction); clue++) {
        const int inside = partners[clue].inside;
        if (inside == 0 || clue == sum)
            continue;
        const struct seek_remainder rest = seek_remainder_of(deduction, clue);
        partners[(*count)++] = (struct partner){clue, inside, rest.unknown - inside, rest.lacks};
    }
    return partners;
}

static bool share_unknown_tile(const struct seek_deduction *deduction, int a, int b)
{
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, a)
        if (seek_fact(deduction, tile) == FACT_UNKNOWN &&
            seek_clue_counts(deduction->grid, deduction->sums, b, tile))
            return true;
    return false;
}

/* 1 if the sum's own tiles are operators and the other's are safe, -1 for the reverse, else 0. */
static int compare(struct seek_remainder sum, struct partner other)
{
    const int own = sum.unknown - other.inside;
    if (own + other.outside == 0)
        return 0;
    return sum.lacks - other.lacks == own ? 1 : other.lacks - sum.lacks == other.outside ? -1 : 0;
}

int seek_find_sum_steps(const struct seek_deduction *deduction, int sum, int clues,
                        struct seek_comparison steps[SEEK_MAX_TRIOS])
{
    const struct seek_remainder rest = seek_remainder_of(deduction, sum);
    if (clues == 1 || rest.unknown == 0) {
        steps[0] = (struct seek_comparison){{sum}, 1, rest.lacks > 0};
        return compare(rest, (struct partner){0}) != 0;
    }

    int count = 0;
    int partner_count;
    struct partner *partners = find_partners(deduction, sum, &partner_count);
    for (const struct partner *a = partners; a < partners + partner_count && count < SEEK_MAX_TRIOS;
         a++) {
        if (clues == 2 && compare(rest, *a) != 0)
            steps[count++] = compare(rest, *a) > 0 ? (struct seek_comparison){{sum, a->clue}, 2, 1}
                                                   : (struct seek_comparison){{a->clue, sum}, 2, 1};
        for (const struct partner *b = a + 1;
             clues == 3 && b < partners + partner_count && count < SEEK_MAX_TRIOS; b++) {
            const int way =
                compare(rest, (struct partner){0, a->inside + b->inside, a->outside + b->outside,
                                               a->lacks + b->lacks});
            if (way != 0 && !share_unknown_tile(deduction, a->clue, b->clue))
                steps[count++] = way > 0 ? (struct seek_comparison){{sum, a->clue, b->clue}, 3, 1}
                                         : (struct seek_comparison){{a->clue, b->clue, sum}, 3, 2};
        }
    }
    free(partners);
    return count;
}
