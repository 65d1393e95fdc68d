/*
 * A *dry run* plays a draft of a hideout as a person would, and reports how hard that was. A tile
 * is *settled* once it is proved to be safe or to hide an operator.
 *
 * The steps are those of prover.h. But a dealer knows where the operators are, so here a step is
 * checked and not searched for, which takes a few operations on bits.
 */
#ifndef ENGINE_SEEK_DEALING_DRY_RUN_H
#define ENGINE_SEEK_DEALING_DRY_RUN_H

#include "engine/seek/dealing/site.h"

/* A draft is one way to fill a site. */
struct seek_draft {
    struct small_set operators, shy;
    uint32_t counted; /* Bit i is set if the player is told the site's count i. */
};

/*
 * A *snag* is a point in play at which no single number or count settles a tile. The player then
 * settles all that steps of several clues can prove, and only after that turns the tiles and reads
 * their numbers.
 */
struct seek_dry_run_report {
    struct small_set unsettled; /* These tiles were left when the player could go no further. */
    bool is_cleared;            /* No safe tile was left unsettled. */
    int snags;
    int trio_snags;    /* At these snags, only a step of three clues found a safe tile. */
    int counted_snags; /* At these snags, pairs of clues found a safe tile only by using a count. */
    int longest_run;   /* At most this many tiles were settled with no snag between them. */
};

/*
 * Plays the draft on from the point at which only the `unsettled` tiles are left. A step compares
 * two clues, or up to three if `allows_trios` is true.
 */
struct seek_dry_run_report seek_dry_run(const struct seek_site *site,
                                        const struct seek_draft *draft, struct small_set unsettled,
                                        bool allows_trios);

#endif
