/*
 * This module helps a player of Sheep. It finds hints, the move at which a game went wrong, and
 * shuffles that can be won.
 */
#ifndef ENGINE_SHEEP_SOLVING_ADVICE_H
#define ENGINE_SHEEP_SOLVING_ADVICE_H

#include "engine/sheep/solving/guide.h"
#include "engine/sheep/solving/reason.h"
#include "engine/sheep/solving/search.h"

/* In a hint, winning always means winning without any more props. */
struct sheep_hint {
    enum sheep_verdict verdict;

    /*
     * If the position is winnable, `card` begins a winning line, and `reason` explains it.
     * Otherwise, or if the game is already won, `card` is NO_CARD.
     */
    int card;
    struct sheep_reason reason;

    /*
     * `undos` counts the steps back to the last position known to be winnable. It is 0 if that is
     * the present position, or if no such position is known.
     */
    int undos;
    /*
     * `losing_move` is the last move that `undos` would take back, counting the game's steps from
     * 1. It is 0 unless every position since that move is proved unwinnable.
     */
    int losing_move;
    /* `losing_card` is the card that the losing move took from the pile, or NO_CARD. */
    int losing_card;
};

/* An advisor searches for a hint in short slices. It uses at most about 3 s of CPU and 5 MB. */
struct sheep_advisor;

/*
 * Starts an advisor on copies of both arguments. The game may already be lost. The caller frees the
 * advisor, finished or not, with sheep_advisor_free(), which accepts NULL.
 */
struct sheep_advisor *sheep_advisor_new(const struct sheep *sheep, const struct sheep_guide *guide);
void sheep_advisor_free(struct sheep_advisor *advisor);

/* Works for a few milliseconds, and returns whether the advisor has finished. */
bool sheep_advisor_advance(struct sheep_advisor *advisor);

/*
 * Returns what the advisor has found so far, which is sound even before it finishes. Stores any
 * winning line in `guide`.
 */
struct sheep_hint sheep_advisor_hint(const struct sheep_advisor *advisor,
                                     struct sheep_guide *guide);

/*
 * Chooses the `kinds` for sheep_shuffle(), and returns whether they can be won. Stores any winning
 * line in `guide`. No shuffle can save a slot that holds six different kinds. In that case it
 * returns false, but chooses faces that win after setting aside, if that prop is left.
 */
bool sheep_plan_shuffle(const struct sheep *sheep, uint64_t seed, struct sheep_guide *guide,
                        uint8_t *kinds);

#endif
