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
    struct seek_quota quota;
};

static void load_evidence(struct evidence_search *search)
{
    seek_forget_all(&search->scratch);
    for (int tile = 0; tile < seek_tile_count(search->sight->grid); tile++) {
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
    const struct seek_grid grid = search->sight->grid;
    memset(search->used, 0, (size_t)seek_tile_count(grid) * sizeof *search->used);
    for (int i = 0; i < component.count; i++) {
        const struct seek_neighbours numbers =
            seek_numbers_around(&search->scratch, component.tiles[i]);
        for (int j = 0; j < numbers.count; j++) {
            const struct seek_neighbours around = seek_neighbours(grid, numbers.tiles[j]);
            search->used[numbers.tiles[j]] = true;
            for (int k = 0; k < around.count; k++) {
                const int tile = around.tiles[k];
                search->used[tile] |= search->sight->numbers[tile] == SEEK_UNSEEN &&
                                      seek_fact(&search->scratch, tile) != FACT_UNKNOWN;
            }
        }
    }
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

/* Tries to do without each number, or each proved tile, beginning with the farthest. */
static void drop_what_is_spare(struct evidence_search *search, const int *outward, bool numbers)
{
    const int tiles = seek_tile_count(search->sight->grid);
    for (int i = tiles - 1; i >= 0; i--) {
        const int tile = outward[i];
        if (!search->used[tile] || (search->sight->numbers[tile] != SEEK_UNSEEN) != numbers)
            continue;
        if (!seek_spend(&search->quota, (int64_t)tiles * STEPS_PER_TILE, 0))
            return;
        search->used[tile] = false;
        if (try_evidence(search) == FACT_UNKNOWN)
            search->used[tile] = true;
    }
}

enum seek_fact seek_find_evidence(const struct seek_deduction *known,
                                  const struct seek_sight *sight, int tile, bool *used)
{
    struct evidence_search search = {
        known, sight, tile, used, seek_deduction_blank(sight->grid), seek_quota_of(BUDGET_PLAY)};
    const int tiles = seek_tile_count(sight->grid);
    for (int other = 0; other < tiles; other++)
        used[other] = seek_fact(known, other) != FACT_UNKNOWN;
    const enum seek_fact fact = try_evidence(&search);
    if (fact == FACT_UNKNOWN) {
        memset(used, 0, (size_t)tiles * sizeof *used);
    } else {
        int *outward = seek_tiles_outward(sight->grid, tile);
        drop_what_is_spare(&search, outward, true);
        drop_what_is_spare(&search, outward, false);
        free(outward);
    }
    seek_deduction_free(&search.scratch);
    return fact;
}
