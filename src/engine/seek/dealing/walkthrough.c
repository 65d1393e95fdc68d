#include "engine/seek/dealing/walkthrough.h"

/* A clue is kept as the unsettled tiles that it counts. The site's counts come first. */
struct walker {
    struct small_set operators, unsettled;
    struct small_set unread; /* the tiles whose numbers are still to be seen */
    struct small_set clues[SITE_MOST_COUNTS + SMALL_SET_TILES];
    int clue_count, counts;
};

static void read_new_numbers(struct walker *walker, const struct seek_site *site)
{
    struct small_set turned = set_without(walker->unread, walker->unsettled);
    walker->unread = set_common(walker->unread, walker->unsettled);
    while (!set_is_empty(turned))
        walker->clues[walker->clue_count++] = site->around[set_take(&turned)];
}

/* Settles the tiles of each clue that has only operators left, or none. False if no clue had. */
static bool take_single_steps(struct walker *walker)
{
    const struct small_set before = walker->unsettled;
    int kept = 0;
    for (int i = 0; i < walker->clue_count; i++) {
        const struct small_set clue = set_common(walker->clues[i], walker->unsettled);
        const bool is_plain = !set_meets(clue, walker->operators) ||
                              set_is_empty(set_without(clue, walker->operators));
        if (is_plain)
            walker->unsettled = set_without(walker->unsettled, clue);
        if (!is_plain || i < walker->counts)
            walker->clues[kept++] = clue;
    }
    walker->clue_count = kept;
    return !set_is_empty(set_without(before, walker->unsettled));
}

/*
 * Comparing two sums proves the tiles that they do not share if those of the one are all operators
 * and those of the other are all safe. Returns the tiles that it proves.
 */
static struct small_set compare(struct small_set a, struct small_set b, struct small_set operators)
{
    const struct small_set unshared = set_difference(a, b);
    const struct small_set hiding = set_common(unshared, operators);
    const bool proves = set_is_empty(set_difference(hiding, set_without(a, b))) ||
                        set_is_empty(set_difference(hiding, set_without(b, a)));
    return proves ? unshared : (struct small_set){0};
}

/* What the clues from `first` on prove when each is compared with one other, or with two added up.
 */
static struct small_set find_comparisons(const struct walker *walker, int first, bool with_trios)
{
    struct small_set proved = {0};
    struct small_set partners[COUNT_OF(walker->clues)];
    for (int i = first; i < walker->clue_count; i++) {
        const struct small_set clue = walker->clues[i];
        int count = 0;
        for (int other = with_trios ? first : i + 1; other < walker->clue_count; other++)
            if (other != i && set_meets(clue, walker->clues[other]))
                partners[count++] = walker->clues[other];
        for (int a = 0; a < count; a++) {
            proved = set_union(proved, compare(clue, partners[a], walker->operators));
            for (int b = 0; with_trios && b < a; b++)
                if (!set_meets(partners[a], partners[b]))
                    proved = set_union(proved, compare(clue, set_union(partners[a], partners[b]),
                                                       walker->operators));
        }
    }
    return proved;
}

/* Settles all that such comparisons lead to. Returns whether a safe tile was among it. */
static bool think(struct walker *walker, int first, bool with_trios)
{
    const struct small_set safe = set_without(walker->unsettled, walker->operators);
    for (struct small_set proved;
         !set_is_empty(proved = find_comparisons(walker, first, with_trios));) {
        walker->unsettled = set_without(walker->unsettled, proved);
        while (take_single_steps(walker))
            continue;
    }
    return !set_is_empty(set_without(safe, walker->unsettled));
}

/* The easier kinds of step go first, to see whether they would do. False if nothing does. */
static bool pass_stop(struct walker *walker, bool allows_trios, struct seek_walkthrough *report)
{
    const bool by_numbers = think(walker, walker->counts, false);
    const bool by_counts = walker->counts > 0 && think(walker, 0, false);
    const bool by_trios = allows_trios && think(walker, 0, true);
    report->stops++;
    report->counted_stops += !by_numbers && by_counts;
    report->trio_stops += !by_numbers && !by_counts && by_trios;
    return by_numbers || by_counts || by_trios;
}

struct seek_walkthrough seek_walk_through(const struct seek_site *site,
                                          const struct seek_draft *draft,
                                          struct small_set unsettled, bool allows_trios)
{
    struct walker walker;
    walker.operators = draft->operators;
    walker.unsettled = unsettled;
    walker.unread = set_without(site->tiles, set_union(draft->operators, draft->shy));
    walker.counts = 0;
    for (uint32_t counted = draft->counted; counted != 0; counted &= counted - 1)
        walker.clues[walker.counts++] = site->counts[lowest_bit(counted)].tiles;
    walker.clue_count = walker.counts;

    struct seek_walkthrough report = {0};
    int left = set_size(unsettled);
    do {
        do
            read_new_numbers(&walker, site);
        while (take_single_steps(&walker));
        report.longest_run = larger(report.longest_run, left - set_size(walker.unsettled));
        left = set_size(walker.unsettled);
        report.is_cleared = set_is_empty(set_without(walker.unsettled, walker.operators));
    } while (!report.is_cleared && pass_stop(&walker, allows_trios, &report));
    report.unsettled = walker.unsettled;
    return report;
}
