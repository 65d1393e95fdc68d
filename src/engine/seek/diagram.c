#include "engine/seek/diagram.h"

#include "engine/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 48, /* for open numbers; a component that needs more would be beyond any budget */
    STEPS_PER_NODE = 25,
};

/* What each open number still lacks. A slot that is free holds 0. */
union needs {
    int8_t of_slot[SLOTS];
    uint64_t words[SLOTS / sizeof(uint64_t)];
};

/* The needs of each node in a layer. */
struct layer {
    union needs *needs;
    size_t capacity;
    int count;
};

/* What the tile being decided does to one of its numbers. */
struct effect {
    int slot;
    int initial_need; /* 0 if the number was open already */
    int tiles_left;   /* after this one */
};

struct slot {
    int number;
    int tiles_left; /* 0 if the slot is free */
};

struct builder {
    const struct seek_deduction *deduction;
    struct seek_diagram *diagram;
    size_t node_capacity;
    struct slot slots[SLOTS];
    struct effect effects[8];
    int effect_count;
    struct layer current, next;
    int *table; /* hashes needs to their index in `next`, or holds NO_NODE */
    size_t table_size, table_capacity;
};

/* The slot of an open number, else a free slot, else SLOTS. */
static int find_slot(const struct builder *builder, int number)
{
    int vacant = SLOTS;
    for (int i = SLOTS - 1; i >= 0; i--) {
        if (builder->slots[i].tiles_left == 0)
            vacant = i;
        else if (builder->slots[i].number == number)
            return i;
    }
    return vacant;
}

/* False if the slots run out. */
static bool plan_effects(struct builder *builder, int tile)
{
    const struct seek_neighbours numbers = seek_numbers_around(builder->deduction, tile);
    builder->effect_count = numbers.count;
    for (int i = 0; i < numbers.count; i++) {
        const int number = numbers.tiles[i];
        struct effect *effect = &builder->effects[i];
        *effect = (struct effect){.slot = find_slot(builder, number)};
        if (effect->slot == SLOTS)
            return false;
        struct slot *slot = &builder->slots[effect->slot];
        if (slot->tiles_left == 0) {
            *slot = (struct slot){number, seek_unknown_around(builder->deduction, number).count};
            effect->initial_need = (int)builder->deduction->clues[number].lacks;
        }
    }
    /* A separate loop, so that a slot freed by this tile is not reused for the same tile. */
    for (int i = 0; i < numbers.count; i++)
        builder->effects[i].tiles_left = --builder->slots[builder->effects[i].slot].tiles_left;
    return true;
}

/* False if that leaves a number with too many operators, or with no room for enough. */
static bool apply_effects(const struct builder *builder, int operators, union needs *needs)
{
    for (int i = 0; i < builder->effect_count; i++) {
        const struct effect *effect = &builder->effects[i];
        const int need = needs->of_slot[effect->slot] + effect->initial_need - operators;
        if (need < 0 || need > effect->tiles_left)
            return false;
        needs->of_slot[effect->slot] = (int8_t)need;
    }
    return true;
}

/* The index of `needs` in the next layer, to which they are added if they are new. */
static int index_in_next(struct builder *builder, const union needs *needs)
{
    struct layer *next = &builder->next;
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(needs->words); i++)
        hash = random_mix(hash ^ needs->words[i]);
    for (;; hash++) {
        int *index = &builder->table[hash & (builder->table_size - 1)];
        if (*index == NO_NODE) {
            *index = next->count++;
            next->needs[*index] = *needs;
        }
        if (memcmp(next->needs[*index].words, needs->words, sizeof needs->words) == 0)
            return *index;
    }
}

static void add_nodes(struct builder *builder, int count)
{
    struct seek_diagram *diagram = builder->diagram;
    const size_t needed = (size_t)diagram->node_count + (size_t)count;
    diagram->nodes =
        reserve(diagram->nodes, &builder->node_capacity, needed, sizeof *diagram->nodes);
    for (int i = 0; i < count; i++)
        diagram->nodes[diagram->node_count++] = (struct seek_node){{NO_NODE, NO_NODE}};
}

static void empty_next_layer(struct builder *builder)
{
    struct layer *next = &builder->next;
    const size_t most = 2 * (size_t)builder->current.count;
    next->needs = reserve(next->needs, &next->capacity, most, sizeof *next->needs);
    next->count = 0;
    builder->table_size = 1;
    while (builder->table_size < 2 * most)
        builder->table_size *= 2;
    builder->table = reserve(builder->table, &builder->table_capacity, builder->table_size,
                             sizeof *builder->table);
    for (size_t i = 0; i < builder->table_size; i++)
        builder->table[i] = NO_NODE;
}

static void build_next_layer(struct builder *builder)
{
    const struct layer current = builder->current;
    const int next_start = builder->diagram->node_count;
    struct seek_node *nodes = builder->diagram->nodes + next_start - current.count;
    empty_next_layer(builder);
    for (int i = 0; i < current.count; i++) {
        for (int operators = 0; operators <= 1; operators++) {
            union needs needs = current.needs[i];
            if (apply_effects(builder, operators, &needs))
                nodes[i].next[operators] = next_start + index_in_next(builder, &needs);
        }
    }
    add_nodes(builder, builder->next.count);
    builder->current = builder->next;
    builder->next = current;
}

/* Nodes are kept, but needs are needed only for this layer and one of up to twice its size. */
static bool afford_layer(struct seek_quota *quota, int nodes)
{
    return seek_spend(quota, (int64_t)nodes * STEPS_PER_NODE,
                      (size_t)nodes * sizeof(struct seek_node)) &&
           (int64_t)(4 * sizeof(union needs)) * nodes <= quota->bytes;
}

static enum seek_odds_status build_layers(struct builder *builder, struct seek_quota *quota)
{
    struct seek_diagram *diagram = builder->diagram;
    for (int layer = 0; layer < diagram->component.count; layer++) {
        if (!afford_layer(quota, builder->current.count) ||
            !plan_effects(builder, diagram->component.tiles[layer]))
            return SEEK_TOO_HARD;
        diagram->layers[layer + 1] = diagram->node_count;
        build_next_layer(builder);
        if (builder->current.count == 0)
            return SEEK_NO_BOARD_FITS;
    }
    return SEEK_SOLVED;
}

static void cut_dead_ends(struct seek_diagram *diagram)
{
    const int last = diagram->node_count - 1;
    for (int node = last - 1; node >= 0; node--) {
        for (int operators = 0; operators <= 1; operators++) {
            int *next = &diagram->nodes[node].next[operators];
            if (*next != NO_NODE && *next != last && diagram->nodes[*next].next[0] == NO_NODE &&
                diagram->nodes[*next].next[1] == NO_NODE)
                *next = NO_NODE;
        }
    }
}

enum seek_odds_status seek_diagram_build(const struct seek_deduction *deduction,
                                         struct seek_component component, struct seek_quota *quota,
                                         struct seek_diagram *diagram)
{
    *diagram = (struct seek_diagram){.component = component,
                                     .layers = allocate((size_t)component.count + 1, sizeof(int))};
    struct builder builder = {
        .deduction = deduction,
        .diagram = diagram,
        .current = {.needs = allocate(1, sizeof(union needs)), .capacity = 1, .count = 1},
    };
    add_nodes(&builder, 1);
    const enum seek_odds_status result = build_layers(&builder, quota);
    if (result == SEEK_SOLVED)
        cut_dead_ends(diagram);
    free(builder.current.needs);
    free(builder.next.needs);
    free(builder.table);
    return result;
}

void seek_diagram_free(struct seek_diagram *diagram)
{
    free(diagram->nodes);
    free(diagram->layers);
}

enum seek_fact seek_diagram_fact(const struct seek_diagram *diagram, int layer)
{
    bool can_be_safe = false;
    bool can_hide = false;
    for (int node = diagram->layers[layer]; node < diagram->layers[layer + 1]; node++) {
        can_be_safe |= diagram->nodes[node].next[0] != NO_NODE;
        can_hide |= diagram->nodes[node].next[1] != NO_NODE;
    }
    if (can_be_safe && can_hide)
        return FACT_UNKNOWN;
    return can_hide ? FACT_OPERATOR : FACT_SAFE;
}
