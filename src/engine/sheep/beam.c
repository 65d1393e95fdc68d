#include "engine/sheep/beam.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/matches.h"

#include <string.h>

enum {
    BUCKETS_PER_NODE = 16,
    CROWDS = 1024,
    /* With the steps of finding matches, these make a step take about the same time on any pile. */
    STEPS_TO_EXPAND = 12,
    STEPS_TO_KEEP = 8,
};

/* How a position was reached: all that is remembered of it once the search has moved on. */
struct trace {
    int32_t parent; /* an earlier trace, or -1 at the start */
    struct sheep_match match;
};

struct node {
    struct sheep_position position;
    uint64_t hash;
    int32_t weight; /* left in the pile */
    struct trace trace;
};

struct entry {
    int64_t cost;
    int32_t node;
};

/* The positions after some number of triples. */
struct layer {
    int count;
    struct node *nodes;
    struct entry *heap; /* a heap, with the greatest cost first */
};

struct search {
    struct sheep_beam *beam;
    struct layer layer, next;
    int uncleared; /* cards in the pile and the slot, in any position of the next layer */
    bool exhaustive;
    uint64_t keys[SHEEP_MAX_CARDS]; /* a hash is the exclusive or of the keys of the cards taken */
    int32_t *buckets;               /* where in the next layer each hash was last seen */
    size_t bucket_count;
    int crowds[CROWDS]; /* positions kept in the next layer, by a hash of their slot */
    struct trace *traces;
    size_t trace_count;
    struct sheep_matches matches;
};

static void push_entry(struct layer *layer, struct entry entry)
{
    int index = layer->count++;
    for (; index > 0 && layer->heap[(index - 1) / 2].cost < entry.cost; index = (index - 1) / 2)
        layer->heap[index] = layer->heap[(index - 1) / 2];
    layer->heap[index] = entry;
}

static void reindex_worst_entry(struct layer *layer, struct entry entry)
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

/* Compares the cards left, which decide the slot too. A hash collision would spoil a proof. */
static bool leads_to(const struct node *parent, const struct sheep_match *match,
                     const struct node *known)
{
    struct cardset left = parent->position.left;
    for (int i = 0; i < match->length; i++)
        cardset_remove(&left, match->cards[i]);
    return memcmp(&left, &known->position.left, sizeof left) == 0;
}

/* Keeps the position after a match, if it is new and among the best so far. */
static void offer(struct search *search, int parent_index, const struct sheep_match *match,
                  struct sheep_slot slot)
{
    const struct node *parent = &search->layer.nodes[parent_index];
    struct layer *next = &search->next;
    const struct sheep_heuristic *heuristic = search->beam->heuristic;
    int32_t weight = parent->weight;
    uint64_t hash = parent->hash;
    for (int i = 0; i < match->length; i++) {
        weight -= heuristic->weights[match->cards[i]];
        hash ^= search->keys[match->cards[i]];
    }
    int *crowd = &search->crowds[scale_hash(random_mix(slot.counts), CROWDS)];
    const int64_t cost =
        (int64_t)weight * (16 * search->uncleared + penalty_of(heuristic, slot, *crowd, hash));
    const bool full = next->count == search->beam->width;
    if (full && cost >= next->heap[0].cost) {
        search->exhaustive = false;
        return;
    }

    int32_t *bucket = &search->buckets[scale_hash(hash, search->bucket_count)];
    if (*bucket < next->count && next->nodes[*bucket].hash == hash &&
        leads_to(parent, match, &next->nodes[*bucket]))
        return;

    if (full) {
        search->exhaustive = false;
        *bucket = next->heap[0].node;
        reindex_worst_entry(next, (struct entry){cost, *bucket});
    } else {
        *bucket = next->count;
        push_entry(next, (struct entry){cost, *bucket});
    }
    struct node *node = &next->nodes[*bucket];
    node->position = parent->position;
    node->position.slot = slot;
    for (int i = 0; i < match->length; i++)
        sheep_puzzle_lift(search->beam->puzzle, &node->position, match->cards[i]);
    node->hash = hash;
    node->weight = weight;
    node->trace = (struct trace){(int32_t)search->trace_count + parent_index, *match};
    ++*crowd;
    search->beam->steps -= STEPS_TO_KEEP;
}

/* Moves on by one triple. False if no position can, or the budget has run out. */
static bool advance(struct search *search)
{
    struct sheep_beam *beam = search->beam;
    struct sheep_matches *matches = &search->matches;
    search->next.count = 0;
    memset(search->crowds, 0, sizeof search->crowds);
    search->uncleared -= SHEEP_TRIPLE;
    for (int index = 0; index < search->layer.count; index++) {
        if (beam->steps <= 0) {
            search->exhaustive = false;
            return false;
        }
        const struct node *node = &search->layer.nodes[index];
        search->traces[search->trace_count + (size_t)index] = node->trace;
        sheep_find_matches(beam->puzzle, &node->position, matches);
        beam->steps -= STEPS_TO_EXPAND + matches->steps + matches->count;
        search->exhaustive = search->exhaustive && matches->complete;
        for (int i = 0; i < matches->count; i++)
            offer(search, index, &matches->choices[i].match, matches->choices[i].slot);
    }
    if (search->next.count == 0)
        return false;
    search->trace_count += (size_t)search->layer.count;
    const struct layer old = search->layer;
    search->layer = search->next;
    search->next = old;
    return true;
}

static void trace_best(const struct search *search, struct sheep_line *line)
{
    struct entry best = search->layer.heap[0];
    for (int i = 1; i < search->layer.count; i++)
        if (search->layer.heap[i].cost < best.cost)
            best = search->layer.heap[i];

    const struct trace *last = &search->layer.nodes[best.node].trace;
    line->length = 0;
    for (const struct trace *at = last; at->parent >= 0; at = &search->traces[at->parent])
        line->length += at->match.length;
    int16_t *end = line->cards + line->length;
    for (const struct trace *at = last; at->parent >= 0; at = &search->traces[at->parent]) {
        end -= at->match.length;
        memcpy(end, at->match.cards, (size_t)at->match.length * sizeof *end);
    }
}

static struct layer new_layer(size_t width)
{
    return (struct layer){.nodes = allocate(width, sizeof(struct node)),
                          .heap = allocate(width, sizeof(struct entry))};
}

static struct search *new_search(struct sheep_beam *beam, const struct sheep_position *start)
{
    const size_t width = (size_t)beam->width;
    struct search *search = allocate(1, sizeof *search);
    search->beam = beam;
    search->layer = new_layer(width);
    search->next = new_layer(width);
    search->exhaustive = true;
    search->bucket_count = width * BUCKETS_PER_NODE;
    search->buckets = allocate(search->bucket_count, sizeof *search->buckets);
    search->traces = allocate(width * (size_t)beam->triples, sizeof *search->traces);

    struct node *root = &search->layer.nodes[search->layer.count++];
    root->position = *start;
    root->trace.parent = -1;
    search->uncleared = start->slot.count;
    struct random random = random_from(beam->heuristic->seed);
    FOR_EACH_CARD(card, &start->left)
    {
        root->weight += beam->heuristic->weights[card];
        search->uncleared++;
        search->keys[card] = random_next(&random);
    }
    return search;
}

int sheep_beam_widest(int triples, size_t bytes)
{
    return (int)(bytes /
                 (2 * (sizeof(struct node) + sizeof(struct entry)) +
                  BUCKETS_PER_NODE * sizeof(int32_t) + (size_t)triples * sizeof(struct trace)));
}

static void free_search(struct search *search)
{
    free(search->layer.nodes);
    free(search->layer.heap);
    free(search->next.nodes);
    free(search->next.heap);
    free(search->buckets);
    free(search->traces);
    free(search);
}

enum sheep_beam_end sheep_beam_search(struct sheep_beam *beam, const struct sheep_position *start,
                                      struct sheep_line *line)
{
    struct search *search = new_search(beam, start);
    int cleared = 0;
    while (cleared < beam->triples && advance(search))
        cleared++;
    trace_best(search, line);
    const bool exhaustive = search->exhaustive;
    free_search(search);
    if (cleared == beam->triples)
        return SHEEP_BEAM_ARRIVED;
    return exhaustive ? SHEEP_BEAM_REFUTED : SHEEP_BEAM_GAVE_UP;
}
