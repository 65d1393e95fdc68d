#include "engine/seek/solving/rival.h"

#include "engine/basics.h"

#include <stdlib.h>

/*
 * A *claim* says that a tile is safe (twice its index) or hides an operator (one more), so `claim ^
 * 1` is its opposite. A *rule* gives weights to some claims, and demands that the weights of the
 * true ones add up to at least a bound.
 */
enum { GUESSED = -1, NO_RULE = -1, UNSETTLED = -1, LARGEST_BOUND = 1 << 20 };

struct term {
    int of; /* A rule's terms name claims, and the terms in a claim's `uses` name rules. */
    int weight;
};

struct terms {
    struct term *all;
    size_t count, capacity;
};

struct rule {
    struct terms terms;
    /* The weights of the claims that may still hold exceed the bound by this much. */
    int64_t slack;
    int heaviest;
};

struct seek_rival_search {
    int tiles;
    const int *tile_at; /* Each index in the component maps to a tile of the grid. */
    bool *hides;
    struct seek_quota *quota;
    struct rule *rules;
    size_t rule_count, rule_capacity, given_rules;
    struct terms *uses; /* Each claim has a list of the rules that it is in. */

    int *trail; /* The trail lists the claims that hold, in the order that they were settled. */
    int length, followed, guesses;
    int *places;  /* Each claim has its place on the trail, or UNSETTLED. */
    int *reasons; /* Each place on the trail has the rule that forced its claim, or GUESSED. */
    int *order;   /* Tiles are guessed in this order, with those of the latest dead end first. */
    int next;     /* All tiles before this place in `order` are settled. */

    /* The rule being made has a weight for each claim, and a bound. */
    int64_t *weights, bound;
};

static void add_term(struct terms *terms, int of, int weight)
{
    terms->all = reserve(terms->all, &terms->capacity, terms->count + 1, sizeof *terms->all);
    terms->all[terms->count++] = (struct term){of, weight};
}

static bool fails(const struct seek_rival_search *search, int claim)
{
    return search->places[claim ^ 1] != UNSETTLED;
}

static bool is_settled(const struct seek_rival_search *search, int index)
{
    return fails(search, 2 * index) || fails(search, 2 * index + 1);
}

static void move_slacks(struct seek_rival_search *search, int failed, int sign)
{
    const struct terms *uses = &search->uses[failed];
    for (const struct term *use = uses->all; use < uses->all + uses->count; use++)
        search->rules[use->of].slack += (int64_t)sign * use->weight;
    search->quota->steps -= 1 + (int64_t)uses->count;
}

static void settle(struct seek_rival_search *search, int claim, int reason)
{
    search->places[claim] = search->length;
    search->reasons[search->length] = reason;
    search->trail[search->length++] = claim;
    search->guesses += reason == GUESSED;
    search->hides[search->tile_at[claim / 2]] = claim % 2;
    move_slacks(search, claim ^ 1, -1);
}

static void unsettle_last(struct seek_rival_search *search)
{
    const int claim = search->trail[--search->length];
    search->places[claim] = UNSETTLED;
    search->guesses -= search->reasons[search->length] == GUESSED;
    search->followed = smaller(search->followed, search->length);
    search->next = 0;
    move_slacks(search, claim ^ 1, 1);
}

/* Settles the claims that the rule cannot do without. Returns false if the rule is broken. */
static bool enforce(struct seek_rival_search *search, int index)
{
    const struct rule *rule = &search->rules[index];
    if (rule->slack < 0 || rule->slack >= rule->heaviest)
        return rule->slack >= 0;
    for (const struct term *term = rule->terms.all; term < rule->terms.all + rule->terms.count;
         term++)
        if (term->weight > rule->slack && search->places[term->of] == UNSETTLED &&
            !fails(search, term->of))
            settle(search, term->of, index);
    search->quota->steps -= (int64_t)rule->terms.count;
    return true;
}

/* Enforces the rules that newly settled claims affect. Returns a broken rule, or NO_RULE. */
static int follow(struct seek_rival_search *search)
{
    while (search->followed < search->length) {
        const struct terms *uses = &search->uses[search->trail[search->followed++] ^ 1];
        for (size_t i = 0; i < uses->count; i++)
            if (!enforce(search, uses->all[i].of))
                return uses->all[i].of;
    }
    return NO_RULE;
}

/* Keeps the rule being made, and begins an empty one. */
static void keep_rule(struct seek_rival_search *search)
{
    const int index = (int)search->rule_count++;
    struct rule rule = {.slack = -search->bound};
    for (int claim = 0; claim < 2 * search->tiles; claim++) {
        const int weight = (int)search->weights[claim];
        if (weight == 0)
            continue;
        add_term(&rule.terms, claim, weight);
        add_term(&search->uses[claim], index, weight);
        rule.slack += fails(search, claim) ? 0 : weight;
        rule.heaviest = larger(rule.heaviest, weight);
        search->weights[claim] = 0;
    }
    search->bound = 0;
    search->rules = reserve(search->rules, &search->rule_capacity, search->rule_count, sizeof rule);
    search->rules[index] = rule;
    seek_spend(search->quota, search->tiles, 4 * rule.terms.count * sizeof(struct term));
}

static void forget_rules_from(struct seek_rival_search *search, size_t first)
{
    while (search->rule_count > first) {
        const struct terms terms = search->rules[--search->rule_count].terms;
        for (size_t i = 0; i < terms.count; i++)
            search->uses[terms.all[i].of].count--;
        seek_refund(search->quota, 4 * terms.count * sizeof(struct term));
        free(terms.all);
    }
}

/* Adds weight to a claim in the rule being made. A claim and its opposite cancel to a constant. */
static void add_weight(struct seek_rival_search *search, int claim, int64_t weight)
{
    const int64_t cancelled =
        weight < search->weights[claim ^ 1] ? weight : search->weights[claim ^ 1];
    search->weights[claim ^ 1] -= cancelled;
    search->weights[claim] += weight - cancelled;
    search->bound -= cancelled;
}

/*
 * Divides one weight of a rule. Dividing a whole rule and rounding up gives a true rule. The result
 * stays as broken, or as tight, if the weights of the claims that may hold are first cut down to
 * multiples of `divisor`, and the cuts are taken off `bound`.
 */
static int64_t divided(const struct seek_rival_search *search, int claim, int64_t weight,
                       int64_t divisor, int64_t *bound)
{
    if (fails(search, claim))
        return (weight + divisor - 1) / divisor;
    *bound -= weight % divisor;
    return weight / divisor;
}

/* Adds to the rule being made the multiple of `rule` that cancels the claim `settled` out of it. */
static void add_reason(struct seek_rival_search *search, const struct rule *rule, int settled)
{
    const struct term *end = rule->terms.all + rule->terms.count;
    const int64_t times = settled == NO_RULE ? 1 : search->weights[settled ^ 1];
    int64_t divisor = 1;
    int64_t bound = -rule->slack;
    for (const struct term *term = rule->terms.all; term < end; term++) {
        divisor = term->of == settled ? term->weight : divisor;
        bound += fails(search, term->of) ? 0 : term->weight;
    }
    for (const struct term *term = rule->terms.all; term < end; term++)
        add_weight(search, term->of,
                   times * divided(search, term->of, term->weight, divisor, &bound));
    search->bound += times * ((bound + divisor - 1) / divisor);
}

/* Keeps the weights of the rule being made small, and at most its bound. Returns its slack. */
static int64_t tidy(struct seek_rival_search *search)
{
    const int64_t divisor = 1 + search->bound / LARGEST_BOUND;
    for (int claim = 0; claim < 2 * search->tiles && divisor > 1; claim++)
        search->weights[claim] =
            divided(search, claim, search->weights[claim], divisor, &search->bound);
    search->bound = (search->bound + divisor - 1) / divisor;

    int64_t slack = -search->bound;
    for (int claim = 0; claim < 2 * search->tiles; claim++) {
        search->weights[claim] =
            search->weights[claim] < search->bound ? search->weights[claim] : search->bound;
        slack += fails(search, claim) ? 0 : search->weights[claim];
    }
    search->quota->steps -= search->tiles;
    return slack;
}

static void put_first(struct seek_rival_search *search, const bool *is_involved)
{
    int *order = allocate((size_t)search->tiles, sizeof *order);
    int count = 0;
    for (int wanted = 1; wanted >= 0; wanted--)
        for (int i = 0; i < search->tiles; i++)
            if (is_involved[search->order[i]] == wanted)
                order[count++] = search->order[i];
    free(search->order);
    search->order = order;
}

/* Takes back guesses while the rule being made would still settle a claim of this weight. */
static void jump_back(struct seek_rival_search *search, int64_t slack, int64_t weight)
{
    for (int place = search->length - 1; place >= 0 && search->guesses > 0; place--) {
        slack += search->weights[search->trail[place] ^ 1];
        if (slack >= weight)
            return;
        while (search->reasons[place] == GUESSED && search->length > place)
            unsettle_last(search);
    }
}

/* Adds up the reasons for a broken rule, until the sum settles something before the last guess. */
static void learn(struct seek_rival_search *search, int broken)
{
    bool *is_involved = allocate((size_t)search->tiles, sizeof *is_involved);
    add_reason(search, &search->rules[broken], NO_RULE);
    for (int64_t slack = tidy(search);;) {
        int64_t slack_before = slack;
        int64_t heaviest = 0;
        int place = search->length;
        do {
            const int64_t weight = search->weights[search->trail[--place] ^ 1];
            slack_before += weight;
            heaviest = weight > heaviest ? weight : heaviest;
        } while (search->reasons[place] != GUESSED);
        search->quota->steps -= search->length - place;
        if (slack_before >= 0 && slack_before < heaviest) {
            jump_back(search, slack, heaviest);
            break;
        }
        while (slack_before < 0 ? search->length > place
                                : search->weights[search->trail[search->length - 1] ^ 1] == 0)
            unsettle_last(search);
        if (slack_before >= 0) {
            const int last = search->trail[search->length - 1];
            is_involved[last / 2] = true;
            add_reason(search, &search->rules[search->reasons[search->length - 1]], last);
            unsettle_last(search);
        }
        slack = tidy(search);
    }
    for (int claim = 0; claim < 2 * search->tiles; claim++)
        is_involved[claim / 2] |= search->weights[claim] > 0 && fails(search, claim);
    put_first(search, is_involved);
    free(is_involved);
    keep_rule(search);
    enforce(search, (int)search->rule_count - 1);
}

/* Each tile is guessed to be as it last was, which keeps the parts of a board that already fit. */
static int next_guess(struct seek_rival_search *search)
{
    while (is_settled(search, search->order[search->next]))
        search->next++;
    const int index = search->order[search->next];
    return 2 * index + search->hides[search->tile_at[index]];
}

/* Some board fits, so no rule is ever broken before a guess. */
enum seek_odds_status seek_find_rival(struct seek_rival_search *search, int index,
                                      enum seek_fact fact, int dead_ends)
{
    const int wanted = 2 * index + (fact == FACT_SAFE);
    for (;;) {
        const int broken = follow(search);
        if (broken != NO_RULE) {
            learn(search, broken);
            dead_ends--;
            continue;
        }
        if (fails(search, wanted))
            return SEEK_NO_BOARD_FITS;
        if (search->length == search->tiles)
            return SEEK_SOLVED;
        if (dead_ends < 0 || !seek_spend(search->quota, 0, 0))
            return SEEK_TOO_HARD;
        settle(search, is_settled(search, index) ? next_guess(search) : wanted, GUESSED);
    }
}

void seek_rival_search_restart(struct seek_rival_search *search)
{
    while (search->guesses > 0)
        unsettle_last(search);
    forget_rules_from(search, search->given_rules);
}

static void give_rule(struct seek_rival_search *search, int bound)
{
    search->bound = bound;
    keep_rule(search);
    search->given_rules = search->rule_count;
    enforce(search, (int)search->rule_count - 1);
}

/* A clue is two rules: there are at least so many safe tiles, and at least so many operators. */
static void add_clue(struct seek_rival_search *search, const struct seek_deduction *deduction,
                     int clue, const int *indexes)
{
    const struct seek_remainder rest = seek_remainder_of(deduction, clue);
    for (int operators = 0; operators <= 1; operators++) {
        FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, clue)
            if (seek_fact(deduction, tile) == FACT_UNKNOWN)
                search->weights[2 * indexes[tile] + operators] = 1;
        give_rule(search, operators ? rest.lacks : rest.unknown - rest.lacks);
    }
}

void seek_rival_search_limit(struct seek_rival_search *search, struct seek_range total)
{
    for (int operators = 0; operators <= 1; operators++) {
        for (int i = 0; i < search->tiles; i++)
            search->weights[2 * i + operators] = 1;
        give_rule(search, operators ? total.least : search->tiles - total.most);
    }
}

struct seek_rival_search *seek_rival_search_new(const struct seek_deduction *deduction,
                                                struct seek_component component, bool *hides,
                                                struct seek_quota *quota)
{
    const size_t tiles = (size_t)component.count;
    struct seek_rival_search *search = allocate(1, sizeof *search);
    *search = (struct seek_rival_search){.tiles = component.count,
                                         .tile_at = component.tiles,
                                         .quota = quota,
                                         .uses = allocate(2 * tiles, sizeof(struct terms)),
                                         .trail = allocate(tiles, sizeof(int)),
                                         .places = allocate(2 * tiles, sizeof(int)),
                                         .reasons = allocate(tiles, sizeof(int)),
                                         .order = allocate(tiles, sizeof(int)),
                                         .weights = allocate(2 * tiles, sizeof(int64_t))};
    search->hides = hides;
    int *indexes = allocate((size_t)seek_tile_count(deduction->grid), sizeof *indexes);
    bool *is_added = allocate((size_t)seek_clue_count(deduction), sizeof *is_added);
    for (int i = 0; i < component.count; i++)
        indexes[component.tiles[i]] = search->order[i] = i;
    for (int i = 0; i < 2 * component.count; i++)
        search->places[i] = UNSETTLED;
    for (int i = 0; i < component.count; i++) {
        const struct seek_clue_list list = seek_clues_at(deduction, component.tiles[i]);
        for (const int *clue = list.clues; clue < list.clues + list.count; clue++) {
            if (!is_added[*clue])
                add_clue(search, deduction, *clue, indexes);
            is_added[*clue] = true;
        }
    }
    free(indexes);
    free(is_added);
    return search;
}

void seek_rival_search_free(struct seek_rival_search *search)
{
    forget_rules_from(search, 0);
    for (int claim = 0; claim < 2 * search->tiles; claim++)
        free(search->uses[claim].all);
    void *const owned[] = {search->uses,    search->rules, search->trail,   search->places,
                           search->reasons, search->order, search->weights, search};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
}
