#include "engine/seek/solving/trio.h"

#include "engine/basics.h"

/* Tiles are sets of bits in the 7x7 square around the middle number, a byte for each row. */
struct number {
    int tile;
    int lacks;
    uint64_t unknown;
};

static struct number number_at(const struct seek_deduction *deduction, int middle, int dx, int dy)
{
    const int tile = middle + dy * deduction->grid.width + dx;
    const struct seek_clue *clue = &deduction->clues[tile];
    const uint64_t ways = seek_is_unfinished(clue) ? clue->unknown : 0;
    /* The eight directions, laid out as a 3x3 square with a gap in the middle. */
    const uint64_t square =
        (ways & 7) | (ways >> 3 & 1) << 8 | (ways >> 4 & 1) << 10 | ways >> 5 << 16;
    return (struct number){tile, clue->lacks, square << (8 * (dy + 2) + dx + 2)};
}

/* The numbers that share an unknown tile with `middle`. */
static int find_partners(const struct seek_deduction *deduction, struct number middle,
                         struct number partners[SEEK_MAX_PARTNERS])
{
    const struct seek_grid grid = deduction->grid;
    const int x = middle.tile % grid.width;
    const int y = middle.tile / grid.width;
    int count = 0;
    for (int dy = larger(-2, -y); dy <= smaller(2, grid.height - 1 - y); dy++) {
        for (int dx = larger(-2, -x); dx <= smaller(2, grid.width - 1 - x); dx++) {
            const struct number other = number_at(deduction, middle.tile, dx, dy);
            if (other.tile != middle.tile && (other.unknown & middle.unknown) != 0)
                partners[count++] = other;
        }
    }
    return count;
}

static bool compare(struct number middle, struct number a, struct number b,
                    struct seek_comparison *trio)
{
    const uint64_t sides = a.unknown | b.unknown;
    const int excess = middle.lacks - a.lacks - b.lacks;
    if ((a.unknown & b.unknown) != 0 || sides == middle.unknown)
        return false;
    if (excess == count_bits(middle.unknown & ~sides))
        *trio = (struct seek_comparison){{middle.tile, a.tile, b.tile}, 3, 1};
    else if (-excess == count_bits(sides & ~middle.unknown))
        *trio = (struct seek_comparison){{a.tile, b.tile, middle.tile}, 3, 2};
    else
        return false;
    return true;
}

int seek_find_trios(const struct seek_deduction *deduction, int tile,
                    struct seek_comparison trios[SEEK_MAX_TRIOS])
{
    const struct number middle = number_at(deduction, tile, 0, 0);
    struct number partners[SEEK_MAX_PARTNERS];
    const int partner_count = find_partners(deduction, middle, partners);
    int count = 0;
    for (int a = 0; a < partner_count; a++)
        for (int b = a + 1; b < partner_count; b++)
            count += compare(middle, partners[a], partners[b], &trios[count]);
    return count;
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
