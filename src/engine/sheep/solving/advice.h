/* Help for a player: hints, where a game went wrong, and shuffles that can be won. */
#ifndef ENGINE_SHEEP_SOLVING_ADVICE_H
#define ENGINE_SHEEP_SOLVING_ADVICE_H

#include "engine/sheep/solving/guide.h"
#include "engine/sheep/solving/reason.h"
#include "engine/sheep/solving/search.h"

/* Winning always means winning without any more props. */
struct sheep_hint {
    enum sheep_verdict verdict;

    /* If winnable: */
    int card; /* the next of a winning line; otherwise, or if the game is won, NO_CARD */
    struct sheep_reason reason;

    /* If not: */
    int undos; /* steps back to the last position known to be winnable, or 0 for none */
    /*
     * The move that `undos` would take back last, counting the game's steps from 1, if it is proved
     * that no position since could be won. Otherwise 0.
     */
    int losing_move;
    int losing_card; /* that it took from the pile, or NO_CARD */
};

/* A search for a hint that runs in slices. It uses about 3 s of CPU and 5 MB at most. */
struct sheep_advisor;

/*
 * Works on a lost game too. It copies both arguments. The caller frees it, finished or not, with
 * sheep_advisor_free(), which accepts NULL.
 */
struct sheep_advisor *sheep_advisor_new(const struct sheep *sheep, const struct sheep_guide *guide);
void sheep_advisor_free(struct sheep_advisor *advisor);

/* Works for a few milliseconds, and says whether it has finished. */
bool sheep_advisor_advance(struct sheep_advisor *advisor);

/* What it has found so far, which is true at any time. Keeps its winning line in `guide`. */
struct sheep_hint sheep_advisor_hint(const struct sheep_advisor *advisor,
                                     struct sheep_guide *guide);

/*
 * Chooses the `kinds` for sheep_shuffle(), winnable if that can be found, and says whether they
 * are. Keeps the winning line in `guide`. No faces can save a slot of six different kinds: then
 * the answer is false, but the faces win after setting aside, if that prop is left.
 */
bool sheep_plan_shuffle(const struct sheep *sheep, uint64_t seed, struct sheep_guide *guide,
                        uint8_t *kinds);

#endif
