#include "engine/sheep/beam.h"

#include "engine/basics.h"
#include "engine/random.h"
#include "engine/sheep/digs.h"

#include <string.h>

enum {
    BUCKETS_PER_NODE = 16,
    CROWDS = 1024,
    /* With the steps of finding digs, these make a step take much the same time on any pile. */
    STEPS_TO_EXPAND = 12,
    STEPS_TO_KEEP = 8,
};

/* How a position was reached: all that is remembered of it once the search has moved on. */
struct trace {
    int32_t parent; /* an earlier trace, or -1 at the start */
    struct sheep_dig dig;
};

struct node {
    struct sheep_position position;
    uint64_t hash;
    int32_t weight; /* left in the pile */
    struct trace trace;
};

struct rank {
    int64_t burden;
    int32_t node;
};

/* The positions after some number of triples. */
struct layer {
    int count;
    struct node *nodes;
    struct rank *ranks; /* a heap, with the greatest burden first */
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
    struct sheep_digs digs;
};

static void push_rank(struct layer *layer, struct rank rank)
{
    int place = layer->count++;
    for (; place > 0 && layer->ranks[(place - 1) / 2].burden < rank.burden; place = (place - 1) / 2)
        layer->ranks[place] = layer->ranks[(place - 1) / 2];
    layer->ranks[place] = rank;
}

static void replace_worst_rank(struct layer *layer, struct rank rank)
{
    int place = 0;
    for (int child = 1; child < layer->count; child = 2 * place + 1) {
        if (child + 1 < layer->count && layer->ranks[child + 1].burden > layer->ranks[child].burden)
            child++;
        if (layer->ranks[child].burden <= rank.burden)
            break;
        layer->ranks[place] = layer->ranks[child];
        place = child;
    }
    layer->ranks[place] = rank;
}

/* Scales a hash to a number below `bound`, without dividing. */
static size_t spread(uint64_t hash, size_t bound)
{
    return (size_t)((hash >> 32) * bound >> 32);
}

static int cost_of(const struct sheep_taste *taste, struct sheep_slot slot, int crowd,
                   uint64_t hash)
{
    return taste->card_cost * slot.count + taste->kind_cost * sheep_tally_kinds(slot.tally, 1) +
           taste->crowd_cost * crowd + (int)spread(hash, (size_t)taste->whim);
}

/* The cards left decide the slot too. A hash alone is not trusted, as proofs rest on this. */
static bool leads_to(const struct node *parent, const struct sheep_dig *dig,
                     const struct node *known)
{
    struct cardset left = parent->position.left;
    for (int i = 0; i < dig->length; i++)
        cardset_remove(&left, dig->cards[i]);
    return memcmp(&left, &known->position.left, sizeof left) == 0;
}

/* Keeps the position after a dig, if it is new and among the best so far. */
static void offer(struct search *search, int parent_index, const struct sheep_dig *dig,
                  struct sheep_slot slot)
{
    const struct node *parent = &search->layer.nodes[parent_index];
    struct layer *next = &search->next;
    const struct sheep_taste *taste = search->beam->taste;
    int32_t weight = parent->weight;
    uint64_t hash = parent->hash;
    for (int i = 0; i < dig->length; i++) {
        weight -= taste->weights[dig->cards[i]];
        hash ^= search->keys[dig->cards[i]];
    }
    int *crowd = &search->crowds[spread(random_mix(slot.tally), CROWDS)];
    const int64_t burden =
        (int64_t)weight * (16 * search->uncleared + cost_of(taste, slot, *crowd, hash));
    const bool full = next->count == search->beam->width;
    if (full && burden >= next->ranks[0].burden) {
        search->exhaustive = false;
        return;
    }

    int32_t *bucket = &search->buckets[spread(hash, search->bucket_count)];
    if (*bucket < next->count && next->nodes[*bucket].hash == hash &&
        leads_to(parent, dig, &next->nodes[*bucket]))
        return;

    if (full) {
        search->exhaustive = false;
        *bucket = next->ranks[0].node;
        replace_worst_rank(next, (struct rank){burden, *bucket});
    } else {
        *bucket = next->count;
        push_rank(next, (struct rank){burden, *bucket});
    }
    struct node *node = &next->nodes[*bucket];
    node->position = parent->position;
    node->position.slot = slot;
    for (int i = 0; i < dig->length; i++)
        sheep_puzzle_lift(search->beam->puzzle, &node->position, dig->cards[i]);
    node->hash = hash;
    node->weight = weight;
    node->trace = (struct trace){(int32_t)search->trace_count + parent_index, *dig};
    ++*crowd;
    search->beam->steps -= STEPS_TO_KEEP;
}

/* Moves on by one triple. False if no position can, or the budget has run out. */
static bool advance(struct search *search)
{
    struct sheep_beam *beam = search->beam;
    struct sheep_digs *digs = &search->digs;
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
        sheep_find_digs(beam->puzzle, &node->position, digs);
        beam->steps -= STEPS_TO_EXPAND + digs->steps + digs->count;
        search->exhaustive = search->exhaustive && digs->complete;
        for (int i = 0; i < digs->count; i++)
            offer(search, index, &digs->choices[i].dig, digs->choices[i].slot);
    }
    if (search->next.count == 0)
        return false;
    search->trace_count += (size_t)search->layer.count;
    const struct layer spent = search->layer;
    search->layer = search->next;
    search->next = spent;
    return true;
}

static void trace_best(const struct search *search, struct sheep_line *line)
{
    struct rank best = search->layer.ranks[0];
    for (int i = 1; i < search->layer.count; i++)
        if (search->layer.ranks[i].burden < best.burden)
            best = search->layer.ranks[i];

    const struct trace *last = &search->layer.nodes[best.node].trace;
    line->length = 0;
    for (const struct trace *at = last; at->parent >= 0; at = &search->traces[at->parent])
        line->length += at->dig.length;
    int16_t *end = line->cards + line->length;
    for (const struct trace *at = last; at->parent >= 0; at = &search->traces[at->parent]) {
        end -= at->dig.length;
        memcpy(end, at->dig.cards, (size_t)at->dig.length * sizeof *end);
    }
}

static struct layer new_layer(size_t width)
{
    return (struct layer){.nodes = allocate(width, sizeof(struct node)),
                          .ranks = allocate(width, sizeof(struct rank))};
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
    struct random random = random_from(beam->taste->seed);
    FOR_EACH_CARD(card, &start->left)
    {
        root->weight += beam->taste->weights[card];
        search->uncleared++;
        search->keys[card] = random_next(&random);
    }
    return search;
}

int sheep_beam_widest(int triples, size_t bytes)
{
    return (int)(bytes /
                 (2 * (sizeof(struct node) + sizeof(struct rank)) +
                  BUCKETS_PER_NODE * sizeof(int32_t) + (size_t)triples * sizeof(struct trace)));
}

static void free_search(struct search *search)
{
    free(search->layer.nodes);
    free(search->layer.ranks);
    free(search->next.nodes);
    free(search->next.ranks);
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
