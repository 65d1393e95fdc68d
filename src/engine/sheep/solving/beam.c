#include "engine/sheep/solving/beam.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/solving/matches.h"

#include <string.h>

enum {
    BUCKETS_PER_NODE = 16,
    CROWDS = 1024,
    /*
     * These costs, added to that of finding matches, make a step take a similar time on any pile.
     */
    STEPS_TO_EXPAND = 12,
    STEPS_TO_KEEP = 8,
};

/* A trace records how a position was reached. Nothing else is kept once the beam has moved on. */
struct trace {
    int32_t parent; /* The parent is an earlier trace, or -1 at the start. */
    struct sheep_match match;
};

struct node {
    struct sheep_slot slot;
    uint64_t hash;
    int32_t weight; /* This much weight is left in the pile. */
    struct trace trace;
};

struct beam_entry {
    int64_t cost;
    int32_t node;
};

/* A layer holds the positions that are kept after a given number of triples. */
struct layer {
    int count;
    struct node *nodes;
    uint64_t *sets;          /* Each node has two sets here: the cards left, then the free cards. */
    struct beam_entry *heap; /* The entry with the greatest cost comes first. */
};

struct sheep_beam {
    struct sheep_beam_options options;
    int64_t steps; /* This run has this many steps left. */
    size_t words;  /* The problem needs this many words of a cardset, so a layer stores no more. */
    struct layer layer, next;
    struct sheep_position parent, child; /* `parent` is being expanded, and `child` follows it. */
    int triples;   /* Each position in `layer` has cleared this many triples. */
    int expanded;  /* This many positions in `layer` have been expanded. */
    int uncleared; /* Each position in `next` has this many cards in the pile and the slot. */
    bool exhaustive;
    /* A position's hash is the XOR of the keys of the cards taken. */
    uint64_t keys[SHEEP_MAX_CARDS];
    int32_t *buckets; /* A bucket holds the index in `next` where its hash was last seen. */
    size_t bucket_count;
    int crowds[CROWDS]; /* The positions kept in `next` are counted by a hash of their slot. */
    struct trace *traces;
    size_t trace_count;
    struct sheep_matches matches;
};

static void push_entry(struct layer *layer, struct beam_entry entry)
{
    int index = layer->count++;
    for (; index > 0 && layer->heap[(index - 1) / 2].cost < entry.cost; index = (index - 1) / 2)
        layer->heap[index] = layer->heap[(index - 1) / 2];
    layer->heap[index] = entry;
}

static void replace_worst_entry(struct layer *layer, struct beam_entry entry)
{
    int index = 0;
    for (int child = 1; child < layer->count; child = 2 * index + 1) {
        if (child + 1 < layer->count && layer->heap[child + 1].cost > layer->heap[child].cost)
            child++;
        if (layer->heap[child].cost <= entry.cost)
            break;
        layer->heap[index] = layer->heap[child];
        index = child;
    }
    layer->heap[index] = entry;
}

/* Scales a hash to a number below `bound`, without dividing. */
static size_t scale_hash(uint64_t hash, size_t bound)
{
    return (size_t)((hash >> 32) * bound >> 32);
}

static int penalty_of(const struct sheep_heuristic *heuristic, struct sheep_slot slot, int crowd,
                      uint64_t hash)
{
    return heuristic->card_cost * slot.count +
           heuristic->kind_cost * sheep_kinds_with(slot.counts, 1) + heuristic->crowd_cost * crowd +
           (int)scale_hash(hash, (size_t)heuristic->noise);
}

static uint64_t *sets_of(const struct sheep_beam *beam, const struct layer *layer, int index)
{
    return &layer->sets[2 * beam->words * (size_t)index];
}

static void store(const struct sheep_beam *beam, struct layer *layer, int index,
                  const struct sheep_position *position)
{
    uint64_t *sets = sets_of(beam, layer, index);
    memcpy(sets, position->left.words, beam->words * sizeof *sets);
    memcpy(sets + beam->words, position->free.words, beam->words * sizeof *sets);
    layer->nodes[index].slot = position->slot;
}

static void load(const struct sheep_beam *beam, const struct layer *layer, int index,
                 struct sheep_position *position)
{
    const uint64_t *sets = sets_of(beam, layer, index);
    memcpy(position->left.words, sets, beam->words * sizeof *sets);
    memcpy(position->free.words, sets + beam->words, beam->words * sizeof *sets);
    position->slot = layer->nodes[index].slot;
}

/* Compares the cards left, which decide the slot too. A proof cannot rely on hashes alone. */
static bool leads_to(const struct sheep_beam *beam, const struct sheep_match *match, int known)
{
    struct cardset left = beam->parent.left;
    for (int i = 0; i < match->length; i++)
        cardset_remove(&left, match->cards[i]);
    const uint64_t *sets = sets_of(beam, &beam->next, known);
    return memcmp(left.words, sets, beam->words * sizeof *sets) == 0;
}

/* Keeps the position after a match, if it is new and among the best so far. */
static void offer(struct sheep_beam *beam, int parent_index, const struct sheep_match *match,
                  struct sheep_slot slot)
{
    const struct node *parent = &beam->layer.nodes[parent_index];
    struct layer *next = &beam->next;
    const struct sheep_heuristic *heuristic = beam->options.heuristic;
    int32_t weight = parent->weight;
    uint64_t hash = parent->hash;
    for (int i = 0; i < match->length; i++) {
        weight -= heuristic->weights[match->cards[i]];
        hash ^= beam->keys[match->cards[i]];
    }
    int *crowd = &beam->crowds[scale_hash(random_mix(slot.counts), CROWDS)];
    const int64_t cost =
        (int64_t)weight * (16 * beam->uncleared + penalty_of(heuristic, slot, *crowd, hash));
    const bool full = next->count == beam->options.width;
    if (full && cost >= next->heap[0].cost) {
        beam->exhaustive = false;
        return;
    }

    int32_t *bucket = &beam->buckets[scale_hash(hash, beam->bucket_count)];
    if (*bucket < next->count && next->nodes[*bucket].hash == hash &&
        leads_to(beam, match, *bucket))
        return;

    if (full) {
        beam->exhaustive = false;
        *bucket = next->heap[0].node;
        replace_worst_entry(next, (struct beam_entry){cost, *bucket});
    } else {
        *bucket = next->count;
        push_entry(next, (struct beam_entry){cost, *bucket});
    }
    struct node *node = &next->nodes[*bucket];
    load(beam, &beam->layer, parent_index, &beam->child);
    beam->child.slot = slot;
    for (int i = 0; i < match->length; i++)
        sheep_problem_lift(beam->options.problem, &beam->child, match->cards[i]);
    store(beam, next, *bucket, &beam->child);
    node->hash = hash;
    node->weight = weight;
    node->trace = (struct trace){(int32_t)beam->trace_count + parent_index, *match};
    ++*crowd;
    beam->steps -= STEPS_TO_KEEP;
}

static void expand(struct sheep_beam *beam, int index)
{
    struct sheep_matches *matches = &beam->matches;
    beam->traces[beam->trace_count + (size_t)index] = beam->layer.nodes[index].trace;
    load(beam, &beam->layer, index, &beam->parent);
    sheep_find_matches(beam->options.problem, &beam->parent, matches);
    beam->steps -= STEPS_TO_EXPAND + matches->steps + matches->count;
    beam->exhaustive = beam->exhaustive && matches->complete;
    for (int i = 0; i < matches->count; i++)
        offer(beam, index, &matches->choices[i].match, matches->choices[i].slot);
}

static void enter_next_layer(struct sheep_beam *beam)
{
    beam->trace_count += (size_t)beam->layer.count;
    const struct layer old = beam->layer;
    beam->layer = beam->next;
    beam->next = old;
    beam->next.count = beam->expanded = 0;
    memset(beam->crowds, 0, sizeof beam->crowds);
    beam->uncleared -= SHEEP_TRIPLE;
    beam->triples++;
}

static enum sheep_beam_status run(struct sheep_beam *beam)
{
    while (beam->triples < beam->options.triples) {
        while (beam->expanded < beam->layer.count) {
            if (beam->steps <= 0)
                return SHEEP_BEAM_PAUSED;
            expand(beam, beam->expanded++);
        }
        if (beam->next.count == 0)
            return beam->exhaustive ? SHEEP_BEAM_REFUTED : SHEEP_BEAM_STUCK;
        enter_next_layer(beam);
    }
    return SHEEP_BEAM_ARRIVED;
}

enum sheep_beam_status sheep_beam_run(struct sheep_beam *beam, int64_t *steps)
{
    beam->steps = *steps;
    const enum sheep_beam_status status = run(beam);
    *steps = beam->steps;
    return status;
}

void sheep_beam_best_line(const struct sheep_beam *beam, struct sheep_line *line)
{
    struct beam_entry best = beam->layer.heap[0];
    for (int i = 1; i < beam->layer.count; i++)
        if (beam->layer.heap[i].cost < best.cost)
            best = beam->layer.heap[i];

    const struct trace *last = &beam->layer.nodes[best.node].trace;
    line->length = 0;
    for (const struct trace *at = last; at->parent >= 0; at = &beam->traces[at->parent])
        line->length += at->match.length;
    int16_t *end = line->cards + line->length;
    for (const struct trace *at = last; at->parent >= 0; at = &beam->traces[at->parent]) {
        end -= at->match.length;
        memcpy(end, at->match.cards, (size_t)at->match.length * sizeof *end);
    }
}

static struct layer new_layer(size_t width, size_t words)
{
    return (struct layer){.nodes = allocate(width, sizeof(struct node)),
                          .sets = allocate(width, 2 * words * sizeof(uint64_t)),
                          .heap = allocate(width, sizeof(struct beam_entry))};
}

struct sheep_beam *sheep_beam_new(struct sheep_beam_options options,
                                  const struct sheep_position *start)
{
    const size_t width = (size_t)options.width;
    struct sheep_beam *beam = allocate(1, sizeof *beam);
    beam->options = options;
    beam->words = (size_t)options.problem->count / WORD_BITS + 1;
    beam->layer = new_layer(width, beam->words);
    beam->next = new_layer(width, beam->words);
    beam->exhaustive = true;
    beam->bucket_count = width * BUCKETS_PER_NODE;
    beam->buckets = allocate(beam->bucket_count, sizeof *beam->buckets);
    beam->traces = allocate(width * (size_t)options.triples, sizeof *beam->traces);

    struct node *root = &beam->layer.nodes[beam->layer.count++];
    store(beam, &beam->layer, 0, start);
    root->trace.parent = -1;
    beam->uncleared = start->slot.count - SHEEP_TRIPLE;
    struct random random = random_from(options.heuristic->seed);
    FOR_EACH_CARD (card, &start->left) {
        root->weight += options.heuristic->weights[card];
        beam->uncleared++;
        beam->keys[card] = random_next(&random);
    }
    return beam;
}

int sheep_beam_widest(int triples, size_t bytes)
{
    return (
        int)(bytes /
             (2 * (sizeof(struct node) + 2 * sizeof(struct cardset) + sizeof(struct beam_entry)) +
              BUCKETS_PER_NODE * sizeof(int32_t) + (size_t)triples * sizeof(struct trace)));
}

static void free_layer(struct layer *layer)
{
    free(layer->nodes);
    free(layer->sets);
    free(layer->heap);
}

void sheep_beam_free(struct sheep_beam *beam)
{
    if (!beam)
        return;
    free_layer(&beam->layer);
    free_layer(&beam->next);
    free(beam->buckets);
    free(beam->traces);
    free(beam);
}

void sheep_beam_plan(struct sheep_beam_options options, const struct sheep_position *start,
                     struct sheep_line *line)
{
    struct sheep_beam *beam = sheep_beam_new(options, start);
    int64_t steps = INT64_MAX;
    sheep_beam_run(beam, &steps);
    sheep_beam_best_line(beam, line);
    sheep_beam_free(beam);
}
