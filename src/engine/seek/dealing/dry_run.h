/*
 * Plays a draft of a hideout as a person would, and reports what it asked of them.
 *
 * The steps are those of prover.h. But a dealer knows where the operators are, so here a step is
 * checked and not searched for, which takes a few operations on bits.
 */
#ifndef ENGINE_SEEK_DEALING_DRY_RUN_H
#define ENGINE_SEEK_DEALING_DRY_RUN_H

#include "engine/seek/dealing/site.h"

/* One way to fill a site. */
struct seek_draft {
    struct small_set operators, shy;
    uint32_t counted; /* a bit for each of the site's counts that the player is told */
};

/*
 * At a snag, no single number or count settles a tile. The player then settles all that steps of
 * several clues can prove, and only after that turns the tiles and reads their numbers.
 */
struct seek_dry_run_report {
    struct small_set unsettled; /* when the player could go no further */
    bool is_cleared;            /* no safe tile is among those */
    int snags;
    int trio_snags;    /* at which it took a step of three clues to find a safe tile */
    int counted_snags; /* at which the numbers would have found none without a count */
    int longest_run;   /* the most tiles that were settled with no snag between them */
};

/* Plays on from where those tiles are `unsettled`. A step has two clues, or three if allowed. */
struct seek_dry_run_report seek_dry_run(const struct seek_site *site,
                                        const struct seek_draft *draft, struct small_set unsettled,
                                        bool allows_trios);

#endif
