#include "engine/seek/dealing/dry_run.h"

/* A clue is kept as the unsettled tiles that it counts. The site's counts come first. */
struct runner {
    struct small_set operators, unsettled;
    struct small_set unread; /* The numbers of these tiles are still to be seen. */
    struct small_set clues[SITE_MOST_COUNTS + SMALL_SET_TILES];
    int clue_count, counts;
};

static void read_new_numbers(struct runner *runner, const struct seek_site *site)
{
    struct small_set turned = set_without(runner->unread, runner->unsettled);
    runner->unread = set_common(runner->unread, runner->unsettled);
    while (!set_is_empty(turned))
        runner->clues[runner->clue_count++] = site->around[set_take(&turned)];
}

/* Settles each clue whose tiles are all operators or all safe. Returns false if there was none. */
static bool take_single_steps(struct runner *runner)
{
    const struct small_set before = runner->unsettled;
    int kept = 0;
    for (int i = 0; i < runner->clue_count; i++) {
        const struct small_set clue = set_common(runner->clues[i], runner->unsettled);
        const bool is_plain = !set_straddles(clue, runner->operators);
        if (is_plain)
            runner->unsettled = set_without(runner->unsettled, clue);
        if (!is_plain || i < runner->counts)
            runner->clues[kept++] = clue;
    }
    runner->clue_count = kept;
    return !set_is_empty(set_without(before, runner->unsettled));
}

/*
 * Returns the tiles that are proved by comparing two clues. The tiles that the clues do not share
 * are proved if one clue's are all operators and the other's are all safe.
 */
static struct small_set compare(struct small_set a, struct small_set b, struct small_set operators)
{
    const struct small_set unshared = set_symmetric_difference(a, b);
    const struct small_set hiding = set_common(unshared, operators);
    const bool proves = set_is_empty(set_symmetric_difference(hiding, set_without(a, b))) ||
                        set_is_empty(set_symmetric_difference(hiding, set_without(b, a)));
    return proves ? unshared : (struct small_set){0};
}

/*
 * Returns the tiles that are proved by comparing each clue with one other or, if `with_trios` is
 * true, with two added up. Clues before the index `first` are left out.
 */
static struct small_set find_comparisons(const struct runner *runner, int first, bool with_trios)
{
    struct small_set proved = {0};
    struct small_set partners[COUNT_OF(runner->clues)];
    for (int i = first; i < runner->clue_count; i++) {
        const struct small_set clue = runner->clues[i];
        int count = 0;
        for (int other = with_trios ? first : i + 1; other < runner->clue_count; other++)
            if (other != i && set_meets(clue, runner->clues[other]))
                partners[count++] = runner->clues[other];
        for (int a = 0; a < count; a++) {
            proved = set_union(proved, compare(clue, partners[a], runner->operators));
            for (int b = 0; with_trios && b < a; b++)
                if (!set_meets(partners[a], partners[b]))
                    proved = set_union(proved, compare(clue, set_union(partners[a], partners[b]),
                                                       runner->operators));
        }
    }
    return proved;
}

/* Settles every tile that comparisons lead to. Returns whether any of those tiles was safe. */
static bool think(struct runner *runner, int first, bool with_trios)
{
    const struct small_set safe = set_without(runner->unsettled, runner->operators);
    for (struct small_set proved;
         !set_is_empty(proved = find_comparisons(runner, first, with_trios));) {
        runner->unsettled = set_without(runner->unsettled, proved);
        while (take_single_steps(runner))
            continue;
    }
    return !set_is_empty(set_without(safe, runner->unsettled));
}

/* Tries the easier steps first, to see if they suffice. Returns false if no safe tile is found. */
static bool pass_snag(struct runner *runner, bool allows_trios, struct seek_dry_run_report *report)
{
    const bool by_numbers = think(runner, runner->counts, false);
    const bool by_counts = runner->counts > 0 && think(runner, 0, false);
    const bool by_trios = allows_trios && think(runner, 0, true);
    report->snags++;
    report->counted_snags += !by_numbers && by_counts;
    report->trio_snags += !by_numbers && !by_counts && by_trios;
    return by_numbers || by_counts || by_trios;
}

struct seek_dry_run_report seek_dry_run(const struct seek_site *site,
                                        const struct seek_draft *draft, struct small_set unsettled,
                                        bool allows_trios)
{
    struct runner runner;
    runner.operators = draft->operators;
    runner.unsettled = unsettled;
    runner.unread = set_without(site->tiles, set_union(draft->operators, draft->shy));
    runner.counts = 0;
    for (uint32_t counted = draft->counted; counted != 0; counted &= counted - 1)
        runner.clues[runner.counts++] = site->counts[lowest_bit(counted)].tiles;
    runner.clue_count = runner.counts;

    struct seek_dry_run_report report = {0};
    int left = set_size(unsettled);
    do {
        do
            read_new_numbers(&runner, site);
        while (take_single_steps(&runner));
        report.longest_run = larger(report.longest_run, left - set_size(runner.unsettled));
        left = set_size(runner.unsettled);
        report.is_cleared = set_is_empty(set_without(runner.unsettled, runner.operators));
    } while (!report.is_cleared && pass_snag(&runner, allows_trios, &report));
    report.unsettled = runner.unsettled;
    return report;
}
