#include "engine/seek/solving/diagram.h"

#include "engine/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 48, /* Open numbers take slots. A component that needs more is beyond any budget. */
    SLOTS_PER_WORD = 16,
    STEPS_PER_NODE = 25,
};

/*
 * The needs record what each open number still lacks, in slots of four bits. A free slot holds 0,
 * and a large sum takes two or four slots.
 */
struct needs {
    uint64_t words[SLOTS / SLOTS_PER_WORD];
};

/* An effect is what the tile being decided does to one of its numbers. */
struct effect {
    int slot, width;
    int initial_need; /* The need is 0 if the number was open already. */
    int tiles_left;   /* The tile being decided is not counted. */
};

struct slot {
    int number, width;
    int tiles_left; /* A slot with no tiles left is free. */
};

struct diagram_builder {
    const struct seek_deduction *deduction;
    struct seek_diagram *diagram;
    struct seek_quota *quota;
    struct slot slots[SLOTS];
    struct effect effects[8 + 3];
    int effect_count;
    struct needs *needs; /* Each node in the layer being decided has an entry. */
    size_t needs_bytes;
};

/* A node set collects the nodes of the next layer as they are found. */
struct node_set {
    struct needs *needs;
    int count;
    int *table; /* Each entry of this hash table is an index in `needs` plus 1, or 0 if empty. */
    size_t table_size;
};

/* Returns the first slot of `number`, or SLOTS if the number is not open. */
static int find_slot(const struct diagram_builder *builder, int number)
{
    int slot = 0;
    while (slot < SLOTS &&
           (builder->slots[slot].tiles_left == 0 || builder->slots[slot].number != number))
        slot++;
    return slot;
}

/* Takes enough slots for `number`. Returns the first of them, or SLOTS if there is no room. */
static int take_slots(struct diagram_builder *builder, int number, struct seek_remainder rest)
{
    const int width = rest.lacks < 1 << 4 ? 1 : rest.lacks < 1 << 8 ? 2 : 4;
    for (int first = 0; first < SLOTS; first += width) {
        int vacant = 0;
        while (vacant < width && builder->slots[first + vacant].tiles_left == 0)
            vacant++;
        for (int i = 0; i < width && vacant == width; i++)
            builder->slots[first + i] = (struct slot){number, width, rest.unknown};
        if (vacant == width)
            return first;
    }
    return SLOTS;
}

/* Works out the tile's effect on each of its numbers. Returns false if the slots run out. */
static bool plan_effects(struct diagram_builder *builder, int tile)
{
    const struct seek_clue_list numbers = seek_clues_at(builder->deduction, tile);
    builder->effect_count = numbers.count;
    for (int i = 0; i < numbers.count; i++) {
        struct effect *effect = &builder->effects[i];
        *effect = (struct effect){.slot = find_slot(builder, numbers.clues[i])};
        if (effect->slot == SLOTS) {
            const struct seek_remainder rest =
                seek_remainder_of(builder->deduction, numbers.clues[i]);
            effect->slot = take_slots(builder, numbers.clues[i], rest);
            effect->initial_need = rest.lacks;
        }
        if (effect->slot == SLOTS)
            return false;
    }
    /* This loop is separate so that a slot freed by this tile is not reused for the same tile. */
    for (struct effect *effect = builder->effects; effect < builder->effects + numbers.count;
         effect++) {
        effect->width = builder->slots[effect->slot].width;
        for (int i = 0; i < effect->width; i++)
            effect->tiles_left = --builder->slots[effect->slot + i].tiles_left;
    }
    return true;
}

/* Returns false if a number is left with too many operators, or with no room for enough. */
static bool apply_effects(const struct diagram_builder *builder, int operators, struct needs *needs)
{
    for (int i = 0; i < builder->effect_count; i++) {
        const struct effect *effect = &builder->effects[i];
        uint64_t *word = &needs->words[effect->slot / SLOTS_PER_WORD];
        const int shift = effect->slot % SLOTS_PER_WORD * 4;
        const int before = (int)(*word >> shift & ((1U << 4 * effect->width) - 1));
        const int after = before + effect->initial_need - operators;
        if (after < 0 || after > effect->tiles_left)
            return false;
        *word ^= (uint64_t)(before ^ after) << shift;
    }
    return true;
}

/* Returns the index of `needs` in the set, after adding them if they are new. */
static int find_or_add(struct node_set *set, const struct needs *needs)
{
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(needs->words); i++)
        hash = random_mix(hash ^ needs->words[i]);
    for (size_t at = (size_t)((hash >> 32) * set->table_size >> 32);; at++) {
        if (at == set->table_size)
            at = 0;
        int *entry = &set->table[at];
        if (*entry == 0) {
            set->needs[set->count++] = *needs;
            *entry = set->count;
        }
        if (memcmp(set->needs[*entry - 1].words, needs->words, sizeof needs->words) == 0)
            return *entry - 1;
    }
}

/* Makes the layer's nodes, and finds those of the next. Returns false if the quota runs out. */
static bool build_layer(struct diagram_builder *builder, struct seek_layer *layer)
{
    const size_t count = (size_t)layer->count;
    struct node_set next = {.table_size = 3 * count};
    const size_t needs_bytes = 2 * count * sizeof *next.needs;
    const size_t table_bytes = next.table_size * sizeof *next.table;
    if (!seek_spend(builder->quota, (int64_t)count * STEPS_PER_NODE,
                    count * sizeof *layer->nodes + needs_bytes + table_bytes))
        return false;
    layer->nodes = allocate(count, sizeof *layer->nodes);
    next.needs = allocate(1, needs_bytes);
    next.table = allocate(1, table_bytes);
    for (int i = 0; i < layer->count; i++) {
        for (int operators = 0; operators <= 1; operators++) {
            struct needs needs = builder->needs[i];
            layer->nodes[i].next[operators] =
                apply_effects(builder, operators, &needs) ? find_or_add(&next, &needs) : NO_NODE;
        }
    }
    layer[1].count = next.count;
    free(next.table);
    free(builder->needs);
    seek_refund(builder->quota, table_bytes + builder->needs_bytes);
    builder->needs = next.needs;
    builder->needs_bytes = needs_bytes;
    return true;
}

static enum seek_odds_status build_layers(struct diagram_builder *builder)
{
    struct seek_diagram *diagram = builder->diagram;
    diagram->layers[0].count = 1;
    for (int i = 0; i < diagram->component.count; i++) {
        if (!plan_effects(builder, diagram->component.tiles[i]) ||
            !build_layer(builder, &diagram->layers[i]))
            return SEEK_TOO_HARD;
        if (diagram->layers[i + 1].count == 0)
            return SEEK_NO_BOARD_FITS;
    }
    return SEEK_SOLVED;
}

static void cut_dead_ends(struct seek_diagram *diagram)
{
    for (int i = diagram->component.count - 2; i >= 0; i--) {
        const struct seek_node *after = diagram->layers[i + 1].nodes;
        for (int node = 0; node < diagram->layers[i].count; node++) {
            for (int operators = 0; operators <= 1; operators++) {
                int *next = &diagram->layers[i].nodes[node].next[operators];
                if (*next != NO_NODE && after[*next].next[0] == NO_NODE &&
                    after[*next].next[1] == NO_NODE)
                    *next = NO_NODE;
            }
        }
    }
}

enum seek_odds_status seek_diagram_build(const struct seek_deduction *deduction,
                                         struct seek_component component, struct seek_quota *quota,
                                         struct seek_diagram *diagram)
{
    *diagram = (struct seek_diagram){
        component, allocate((size_t)component.count + 1, sizeof(struct seek_layer))};
    struct diagram_builder builder = {.deduction = deduction,
                                      .diagram = diagram,
                                      .quota = quota,
                                      .needs = allocate(1, sizeof(struct needs))};
    const enum seek_odds_status result = build_layers(&builder);
    if (result == SEEK_SOLVED)
        cut_dead_ends(diagram);
    free(builder.needs);
    seek_refund(quota, builder.needs_bytes);
    return result;
}

void seek_diagram_free(struct seek_diagram *diagram)
{
    for (int i = 0; i < diagram->component.count; i++)
        free(diagram->layers[i].nodes);
    free(diagram->layers);
}

enum seek_fact seek_diagram_fact(const struct seek_diagram *diagram, int layer)
{
    const struct seek_node *nodes = diagram->layers[layer].nodes;
    bool can_be_safe = false;
    bool can_hide = false;
    for (int node = 0; node < diagram->layers[layer].count; node++) {
        can_be_safe |= nodes[node].next[0] != NO_NODE;
        can_hide |= nodes[node].next[1] != NO_NODE;
    }
    if (can_be_safe && can_hide)
        return FACT_UNKNOWN;
    return can_hide ? FACT_OPERATOR : FACT_SAFE;
}
