#include "engine/seek/solving/evidence.h"

#include "engine/seek/solving/diagram.h"

#include <stdlib.h>
#include <string.h>

/* What it costs to set up a deduction and find its frontier. */
enum { STEPS_PER_TILE = 10 };

struct evidence_search {
    const struct seek_deduction *known;
    const struct seek_sight *sight;
    int target;
    bool *used;
    struct seek_deduction scratch;
    struct seek_sums sums; /* those in use, for `scratch` */
    struct seek_quota quota;
};

static void load_evidence(struct evidence_search *search)
{
    const int tiles = seek_tile_count(search->sight->grid);
    search->sums.count = 0;
    for (int i = 0; i < search->sight->sums.count; i++)
        if (search->used[tiles + i])
            search->sums.all[search->sums.count++] = search->sight->sums.all[i];
    seek_forget_all(&search->scratch);
    for (int tile = 0; tile < tiles; tile++) {
        const int number = (int)search->sight->numbers[tile];
        if (number != SEEK_UNSEEN)
            seek_set_fact(&search->scratch, tile, FACT_SAFE);
        if (search->used[tile] && number >= 0)
            seek_add_number(&search->scratch, tile, number);
        else if (search->used[tile])
            seek_set_fact(&search->scratch, tile, seek_fact(search->known, tile));
    }
}

/* The component that holds `tile`, with the tile's index in it. Empty if there is none. */
static struct seek_component find_component(const struct seek_frontier *frontier, int tile,
                                            int *index)
{
    for (int i = 0; i < frontier->component_count; i++)
        for (*index = 0; *index < frontier->components[i].count; ++*index)
            if (frontier->components[i].tiles[*index] == tile)
                return frontier->components[i];
    return (struct seek_component){0};
}

/* Keeps only the numbers that touch the component, and the proved tiles that touch those. */
static void narrow_to(struct evidence_search *search, struct seek_component component)
{
    const struct seek_sight *sight = search->sight;
    const size_t clues = (size_t)seek_clue_count(search->known);
    bool *kept = allocate(clues, sizeof *kept);
    for (int i = 0; i < component.count; i++) {
        const struct seek_clue_list list = seek_clues_at(search->known, component.tiles[i]);
        for (const int *clue = list.clues; clue < list.clues + list.count; clue++) {
            if (!search->used[*clue] || kept[*clue])
                continue;
            kept[*clue] = true;
            FOR_EACH_TILE_OF (tile, sight->grid, &sight->sums, *clue)
                kept[tile] |= sight->numbers[tile] == SEEK_UNSEEN &&
                              seek_fact(&search->scratch, tile) != FACT_UNKNOWN;
        }
    }
    memcpy(search->used, kept, clues * sizeof *kept);
    free(kept);
}

/* What the evidence in use proves of the target. A proof also drops what is unconnected to it. */
static enum seek_fact try_evidence(struct evidence_search *search)
{
    load_evidence(search);
    struct seek_frontier frontier = seek_frontier_of(&search->scratch);
    int index = 0;
    const struct seek_component component = find_component(&frontier, search->target, &index);
    enum seek_fact fact = FACT_UNKNOWN;
    if (component.count > 0) {
        const int64_t bytes = search->quota.bytes;
        struct seek_diagram diagram;
        if (seek_diagram_build(&search->scratch, component, &search->quota, &diagram) ==
            SEEK_SOLVED)
            fact = seek_diagram_fact(&diagram, index);
        seek_diagram_free(&diagram);
        search->quota.bytes = bytes;
    }
    if (fact != FACT_UNKNOWN)
        narrow_to(search, component);
    seek_frontier_free(&frontier);
    return fact;
}

static void try_without(struct evidence_search *search, int clue)
{
    if (!search->used[clue] ||
        !seek_spend(&search->quota, (int64_t)seek_tile_count(search->sight->grid) * STEPS_PER_TILE,
                    0))
        return;
    search->used[clue] = false;
    if (try_evidence(search) == FACT_UNKNOWN)
        search->used[clue] = true;
}

/* The sums first, then the numbers and then the proved tiles, each beginning with the farthest. */
static void drop_what_is_spare(struct evidence_search *search)
{
    const int tiles = seek_tile_count(search->sight->grid);
    int *outward = seek_tiles_outward(search->sight->grid, search->target);
    for (int clue = tiles; clue < seek_clue_count(search->known); clue++)
        try_without(search, clue);
    for (int numbers = 1; numbers >= 0; numbers--)
        for (int i = tiles - 1; i >= 0; i--)
            if ((search->sight->numbers[outward[i]] != SEEK_UNSEEN) == numbers)
                try_without(search, outward[i]);
    free(outward);
}

enum seek_fact seek_find_evidence(const struct seek_deduction *known,
                                  const struct seek_sight *sight, int tile, bool *used)
{
    struct evidence_search search = {known,
                                     sight,
                                     tile,
                                     used,
                                     seek_deduction_blank(sight->grid),
                                     sight->sums,
                                     seek_quota_of(BUDGET_PLAY)};
    const int tiles = seek_tile_count(sight->grid);
    search.scratch.sums = &search.sums;
    for (int clue = 0; clue < seek_clue_count(known); clue++)
        used[clue] = clue >= tiles || seek_fact(known, clue) != FACT_UNKNOWN;

    const enum seek_fact fact = try_evidence(&search);
    if (fact == FACT_UNKNOWN)
        memset(used, 0, (size_t)seek_clue_count(known) * sizeof *used);
    else
        drop_what_is_spare(&search);
    seek_deduction_free(&search.scratch);
    return fact;
}
