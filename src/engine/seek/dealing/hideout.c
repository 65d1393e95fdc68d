#include "engine/seek/dealing/hideout.h"

#include "engine/seek/dealing/dry_run.h"
#include "engine/seek/solving/verdict.h"

/*
 * The search grows less strict as it goes on: a draft may fall one more point short of its standard
 * after every SWAPS_PER_POINT swaps, and for each site that was given up.
 */
enum { SWAPS_PER_POINT = 400, SWAPS_PER_TILE = 50 };

/* A standard is what a grade asks for. Shares are in percent of the tiles. */
static const struct standard {
    int tiles;
    int operator_share, shy_share;
    int least_snags, most_snags;
    int trio_snags, counted_snags;
    int run_share; /* No larger share may be settled between snags, since such play is routine. */
    int least_counts, most_counts;
} standards[GRADES] = {
    {38, 22, 13, 1, 1, 0, 1, 60, 2, 3},
    {55, 24, 14, 3, 4, 0, 2, 36, 3, 4},
    {72, 26, 15, 6, 7, 1, 3, 27, 4, 5},
    {88, 27, 16, 10, 20, 2, 4, 22, 4, 7},
};

struct search {
    const struct standard *standard;
    unsigned ideas;
    struct seek_site site;
    struct random random;
};

/* Counts are seldom needed where every tile shows a number, so most sets have shy tiles. */
static unsigned choose_ideas(struct random *random)
{
    static const unsigned sets[] = {IDEA_GAPS | IDEA_SHY | IDEA_LINES,
                                    IDEA_GAPS | IDEA_SHY | IDEA_LINES,
                                    IDEA_GAPS | IDEA_SHY | IDEA_LINES,
                                    IDEA_GAPS | IDEA_SHY | IDEA_PATCHES,
                                    IDEA_GAPS | IDEA_SHY | IDEA_PATCHES,
                                    IDEA_GAPS | IDEA_SHY | IDEA_PATCHES,
                                    IDEA_GAPS | IDEA_SHY,
                                    IDEA_GAPS | IDEA_LINES | IDEA_PATCHES,
                                    IDEA_GAPS | IDEA_LINES,
                                    IDEA_SHY | IDEA_LINES | IDEA_PATCHES};
    return sets[random_below(random, COUNT_OF(sets))];
}

static struct seek_dry_run_report continue_dry_run(const struct search *search,
                                                   const struct seek_draft *draft,
                                                   struct small_set unsettled)
{
    return seek_dry_run(&search->site, draft, unsettled, search->standard->trio_snags > 0);
}

static struct seek_dry_run_report dry_run(const struct search *search,
                                          const struct seek_draft *draft)
{
    return continue_dry_run(search, draft,
                            set_without(search->site.tiles, set_of(search->site.start)));
}

/* The start shows a blank, so no operator may come next to it. */
static struct small_set room_for_operators(const struct seek_site *site)
{
    return set_without(site->tiles, set_union(site->around[site->start], set_of(site->start)));
}

static struct small_set scatter(struct small_set room, int count, struct random *random)
{
    struct small_set chosen = {0};
    while (count-- > 0)
        chosen = set_union(chosen, set_of(set_pick(set_without(room, chosen), random)));
    return chosen;
}

static struct seek_draft first_draft(struct search *search)
{
    const struct standard *standard = search->standard;
    const int tiles = set_size(search->site.tiles);
    const struct small_set room = room_for_operators(&search->site);
    struct seek_draft draft = {
        .operators = scatter(room, tiles * standard->operator_share / 100, &search->random)};
    if (search->ideas & IDEA_SHY)
        draft.shy = scatter(set_without(room, draft.operators), tiles * standard->shy_share / 100,
                            &search->random);
    return draft;
}

/* Moves the set's member from `a` to `b` or from `b` to `a`, if just one of them is in the set. */
static void exchange(struct small_set *set, int a, int b)
{
    if (set_has(*set, a) != set_has(*set, b))
        *set = set_symmetric_difference(*set, set_union(set_of(a), set_of(b)));
}

/* Swaps an operator or a shy tile with a tile of another kind. */
static void swap_two_tiles(struct search *search, struct seek_draft *draft)
{
    const int from = set_pick(set_union(draft->operators, draft->shy), &search->random);
    const struct small_set alike = set_has(draft->shy, from) ? draft->shy : draft->operators;
    const int to = set_pick(set_without(room_for_operators(&search->site), alike), &search->random);
    exchange(&draft->operators, from, to);
    exchange(&draft->shy, from, to);
}

/* A count gives its tiles away before any thought if they are all safe or all operators. */
static bool is_giveaway(const struct site_count *count, const struct seek_draft *draft)
{
    return !set_straddles(count->tiles, draft->operators);
}

/* Adds a count to a draft on which the player is stuck, if one is found that helps. */
static void add_a_count(struct search *search, struct seek_draft *draft,
                        struct seek_dry_run_report *report)
{
    enum { TRIES = 3 };
    const struct seek_site *site = &search->site;
    if (site->count_total == 0 || count_bits(draft->counted) >= search->standard->most_counts)
        return;
    const int first = random_below(&search->random, site->count_total);
    for (int i = 0, tries = 0; i < site->count_total && tries < TRIES; i++) {
        const int index = (first + i) % site->count_total;
        if (draft->counted >> index & 1 || !set_meets(site->counts[index].tiles, report->unsettled))
            continue;
        struct seek_draft helped = *draft;
        helped.counted |= 1U << index;
        if (set_size(continue_dry_run(search, &helped, report->unsettled).unsettled) <
            set_size(report->unsettled)) {
            *draft = helped;
            *report = dry_run(search, draft);
            return;
        }
        tries++;
    }
}

/* Takes away each count that the player does not need to get as far. */
static void drop_idle_counts(const struct search *search, struct seek_draft *draft,
                             struct seek_dry_run_report *report)
{
    for (uint32_t rest = draft->counted; rest != 0; rest &= rest - 1) {
        struct seek_draft barer = *draft;
        barer.counted ^= 1U << lowest_bit(rest);
        const struct seek_dry_run_report without = dry_run(search, &barer);
        if (without.is_cleared || set_size(without.unsettled) == set_size(report->unsettled)) {
            *draft = barer;
            *report = without;
        }
    }
}

/* Returns those of IDEA_LINES and IDEA_PATCHES that the draft's counts use. */
static unsigned counted_ideas(const struct seek_site *site, const struct seek_draft *draft)
{
    unsigned ideas = 0;
    for (uint32_t rest = draft->counted; rest != 0; rest &= rest - 1)
        ideas |= site->counts[lowest_bit(rest)].kind == SUM_PATCH ? IDEA_PATCHES : IDEA_LINES;
    return ideas;
}

/* A draft that falls this far short is not a hideout at all, however long the search has been. */
enum { UNFIT = 1000 };

/* Returns how many points a draft falls short of its standard. The worst faults weigh most. */
static int shortfall(const struct search *search, const struct seek_draft *draft,
                     const struct seek_dry_run_report *report)
{
    enum { PER_SNAG = 6, PER_IDEA = 12, PER_DETAIL = 3 };
    const struct standard *standard = search->standard;
    const unsigned wanted = search->ideas & (IDEA_LINES | IDEA_PATCHES);
    if (!report->is_cleared)
        return UNFIT + set_size(report->unsettled);
    int details =
        set_size(report->unsettled) + larger(standard->trio_snags - report->trio_snags, 0);
    if (wanted) {
        const int least_counts =
            wanted == IDEA_PATCHES ? (standard->least_counts + 1) / 2 : standard->least_counts;
        details += larger(least_counts - count_bits(draft->counted), 0) +
                   larger(standard->counted_snags - report->counted_snags, 0);
    }
    for (uint32_t rest = draft->counted; rest != 0; rest &= rest - 1)
        details += is_giveaway(&search->site.counts[lowest_bit(rest)], draft);
    return PER_SNAG * (larger(standard->least_snags - report->snags, 0) +
                       larger(report->snags - standard->most_snags, 0)) +
           PER_IDEA * count_bits(wanted & ~counted_ideas(&search->site, draft)) +
           PER_DETAIL * details +
           larger(report->longest_run - set_size(search->site.tiles) * standard->run_share / 100,
                  0);
}

static void build_board(const struct seek_site *site, const struct seek_draft *draft,
                        struct seek_board *board)
{
    *board = (struct seek_board){.grid = site->grid};
    for (int tile = 0; tile < seek_tile_count(site->grid); tile++) {
        board->hides[tile] = set_has(draft->operators, tile);
        board->traits[tile] = !set_has(site->tiles, tile) ? TILE_GAP
                              : set_has(draft->shy, tile) ? TILE_SHY
                                                          : 0;
    }
    int patches = 0;
    for (uint32_t rest = draft->counted; rest != 0; rest &= rest - 1) {
        const struct site_count *count = &site->counts[lowest_bit(rest)];
        const bool is_patch = count->kind == SUM_PATCH;
        board->sums.all[board->sums.count++] =
            (struct seek_sum){count->kind, is_patch ? patches++ : count->index,
                              set_size(set_common(count->tiles, draft->operators))};
        for (struct small_set tiles = count->tiles; is_patch && !set_is_empty(tiles);)
            board->sums.patches[set_take(&tiles)] = (uint8_t)patches;
    }
}

/* A count that the dry run needs may still be idle for a player who reasons more deeply. */
static bool needs_every_count(const struct seek_site *site, const struct seek_draft *draft)
{
    struct seek_board board;
    for (uint32_t rest = draft->counted; rest != 0; rest &= rest - 1) {
        struct seek_draft barer = *draft;
        barer.counted ^= 1U << lowest_bit(rest);
        build_board(site, &barer, &board);
        if (seek_verdict(&board, site->start) != SEEK_NEEDS_A_GUESS)
            return false;
    }
    return true;
}

/*
 * Shy tiles are needed if showing their numbers would leave the draft with fewer snags, or let it
 * be cleared without its counts.
 */
static bool needs_its_shy_tiles(const struct search *search, const struct seek_draft *draft,
                                int snags)
{
    const struct seek_draft bare = {.operators = draft->operators};
    const struct seek_draft bold = {.operators = draft->operators, .counted = draft->counted};
    return set_is_empty(draft->shy) || dry_run(search, &bold).snags < snags ||
           (draft->counted != 0 && dry_run(search, &bare).is_cleared);
}

/* Checks what is promised of every hideout, however far it falls short of its standard. */
static bool keeps_the_promises(const struct search *search, const struct seek_draft *draft,
                               const struct seek_dry_run_report *report)
{
    return report->is_cleared &&
           counted_ideas(&search->site, draft) == (search->ideas & (IDEA_LINES | IDEA_PATCHES)) &&
           needs_its_shy_tiles(search, draft, report->snags) &&
           needs_every_count(&search->site, draft);
}

/* Swaps tiles, and keeps each swap that leaves the draft no worse. */
static bool climb(struct search *search, int sites_given_up, struct seek_board *board)
{
    struct seek_draft best = first_draft(search);
    int least = UNFIT + SMALL_SET_TILES;
    for (int swaps = 0; swaps < SWAPS_PER_TILE * search->standard->tiles; swaps++) {
        struct seek_draft draft = best;
        swap_two_tiles(search, &draft);
        struct seek_dry_run_report report = dry_run(search, &draft);
        if (!report.is_cleared)
            add_a_count(search, &draft, &report);
        if (shortfall(search, &draft, &report) > least)
            continue;
        drop_idle_counts(search, &draft, &report);
        const int points = shortfall(search, &draft, &report);
        if (points > least)
            continue;
        best = draft;
        least = points;
        if (points <= swaps / SWAPS_PER_POINT + sites_given_up &&
            keeps_the_promises(search, &best, &report)) {
            build_board(&search->site, &best, board);
            return true;
        }
    }
    return false;
}

int seek_deal_hideout(struct recipe recipe, uint64_t seed, struct seek_board *board)
{
    /* The grade is mixed in, or one seed would give every grade the same outline. */
    struct search search = {&standards[recipe.grade - GRADE_EASY],
                            .random = random_from(seed + random_mix(recipe.grade))};
    search.ideas = recipe.names_ideas ? recipe.ideas : choose_ideas(&search.random);
    for (int sites = 0;; sites++) {
        seek_lay_out_site(&search.site, search.standard->tiles, search.ideas, &search.random);
        if (climb(&search, sites, board))
            return search.site.start;
    }
}
