#include "engine/sheep/dealing/pen_map.h"

#include "engine/sheep/dealing/pen_layout.h"
#include "engine/sheep/solving/problem.h"

#include <string.h>

enum { BUCKETS = 1 << 15, CERTAIN = 100 << 16 };

/*
 * An outlook ranks where a line ends, and lower is better. A win comes first, then each count of
 * cards in the slot, and then a loss.
 */
enum { WIN, EMPTY_SLOT, LOSS = UINT8_MAX };

struct position {
    /* Each card in the pile has a bit. These bits also decide what the slot holds. */
    uint64_t left;
    uint64_t uncovered;
    struct sheep_slot slot;
    int moves;           /* This many moves led here. */
    int first_way, ways; /* The takes from here are this range of the map's `ways`. */
    int chance;          /* The latest looker has this chance from here, out of CERTAIN. */
    bool can_be_won;
    uint8_t outlook[SHEEP_FARTHEST_SIGHT + 1]; /* Each number of takes has its best outlook here. */
};

/* A position comes after all those that lead to it. Takes that fill the slot are left out. */
struct sheep_map {
    int count, way_count;
    struct position positions[SHEEP_MAP_POSITIONS];
    /* Each way is a take, stored as the index of the position that it leads to. */
    int16_t ways[SHEEP_MAP_POSITIONS * SHEEP_PEN_MOST_CARDS];
    int16_t buckets[BUCKETS]; /* In this hash table 0 means empty, as no take leads to the start. */
    uint64_t above[SHEEP_PEN_MOST_CARDS], below[SHEEP_PEN_MOST_CARDS];
};

struct sheep_map *sheep_map_new(void)
{
    return allocate(1, sizeof(struct sheep_map));
}

static void begin(struct sheep_map *map, const struct sheep_pile *pile)
{
    const uint64_t all = cardset_bit(pile->count) - 1;
    map->positions[0] = (struct position){.left = all, .uncovered = all};
    map->count = 1;
    map->way_count = 0;
    memset(map->buckets, 0, sizeof map->buckets);
    for (int upper = 0; upper < pile->count; upper++) {
        map->above[upper] = map->below[upper] = 0;
        for (int lower = 0; lower < upper; lower++) {
            if (sheep_overlap(pile->cards[upper], pile->cards[lower])) {
                map->above[lower] |= cardset_bit(upper);
                map->below[upper] |= cardset_bit(lower);
            }
        }
        map->positions[0].uncovered &= ~map->below[upper];
    }
}

/* Returns the position after a take that leaves `slot`, and adds it to the map if it is new. */
static int16_t position_after(struct sheep_map *map, const struct position *from, int card,
                              struct sheep_slot slot)
{
    const uint64_t left = from->left & ~cardset_bit(card);
    uint64_t bucket = random_mix(left) % BUCKETS;
    for (; map->buckets[bucket] != 0; bucket = (bucket + 1) % BUCKETS)
        if (map->positions[map->buckets[bucket]].left == left)
            return map->buckets[bucket];

    uint64_t uncovered = from->uncovered & left;
    for (uint64_t below = map->below[card]; below != 0; below &= below - 1)
        if ((map->above[lowest_bit(below)] & left) == 0)
            uncovered |= cardset_bit(lowest_bit(below));
    map->positions[map->count] = (struct position){left, uncovered, slot, .moves = from->moves + 1};
    map->buckets[bucket] = (int16_t)map->count++;
    return map->buckets[bucket];
}

static const struct position *way_on(const struct sheep_map *map, const struct position *from,
                                     int way)
{
    return &map->positions[map->ways[from->first_way + way]];
}

/* The positions that follow `from` must have their outlooks already. */
static void look_ahead(const struct sheep_map *map, struct position *from)
{
    uint8_t best[SHEEP_FARTHEST_SIGHT + 1];
    from->can_be_won = from->left == 0;
    memset(best, from->can_be_won ? WIN : LOSS, sizeof best);
    for (int way = 0; way < from->ways; way++) {
        const struct position *next = way_on(map, from, way);
        from->can_be_won |= next->can_be_won;
        for (int takes = 0; takes <= SHEEP_FARTHEST_SIGHT; takes++)
            best[takes] = next->outlook[takes] < best[takes] ? next->outlook[takes] : best[takes];
    }
    from->outlook[0] = (uint8_t)(from->left == 0 ? WIN : EMPTY_SLOT + from->slot.count);
    memcpy(&from->outlook[1], best, SHEEP_FARTHEST_SIGHT);
}

int sheep_map_pen(struct sheep_map *map, const struct sheep_setup *pen, int most)
{
    begin(map, &pen->pile);
    for (struct position *from = map->positions; from < map->positions + map->count; from++) {
        const int triples = (from->moves - from->slot.count) / SHEEP_TRIPLE;
        from->first_way = map->way_count;
        for (uint64_t cards = from->uncovered; cards != 0; cards &= cards - 1) {
            const int card = lowest_bit(cards);
            struct sheep_slot slot = from->slot;
            sheep_slot_add(&slot, pen->pile.cards[card].kind);
            if (pen->limits.sleeps[card] > triples ||
                slot.count == SHEEP_SLOT_SIZE - pen->limits.closed_places)
                continue;
            map->ways[map->way_count++] = position_after(map, from, card, slot);
            if (map->count == most)
                return most;
        }
        from->ways = map->way_count - from->first_way;
    }
    for (int index = map->count - 1; index >= 0; index--)
        look_ahead(map, &map->positions[index]);
    return map->count;
}

int sheep_map_chance(struct sheep_map *map, struct sheep_looker looker)
{
    for (int index = map->count - 1; index >= 0; index--) {
        struct position *from = &map->positions[index];
        from->chance = from->left == 0 ? CERTAIN : 0;
        if (!from->can_be_won || from->left == 0)
            continue;
        const int sight = looker.sight - from->moves % looker.stride;
        int sum = 0;
        int ties = 0;
        for (int way = 0; way < from->ways; way++) {
            const struct position *next = way_on(map, from, way);
            const bool is_best = sight == 0 || next->outlook[sight - 1] == from->outlook[sight];
            sum += is_best * next->chance;
            ties += is_best;
        }
        from->chance = sum / larger(ties, 1);
    }
    return map->positions[0].chance / (CERTAIN / 100);
}

bool sheep_map_can_be_won(const struct sheep_map *map)
{
    return map->positions[0].can_be_won;
}

void sheep_map_solution(const struct sheep_map *map, struct sheep_line *solution)
{
    solution->length = 0;
    for (const struct position *from = map->positions; from->left != 0;) {
        int way = 0;
        while (!way_on(map, from, way)->can_be_won)
            way++;
        const struct position *next = way_on(map, from, way);
        solution->cards[solution->length++] = (int16_t)lowest_bit(from->left ^ next->left);
        from = next;
    }
}
