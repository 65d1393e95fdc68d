/* The searches that run while a player waits, each within BUDGET_PLAY. */
#ifndef ENGINE_SHEEP_ADVICE_H
#define ENGINE_SHEEP_ADVICE_H

#include "engine/sheep/solve.h"

/* Winning lines met so far, for searches to start from. Either may be empty, stale or wrong. */
struct sheep_guide {
    struct sheep_line dealt;
    struct sheep_line latest;
};

struct sheep_hint {
    enum sheep_verdict verdict;
    int card;  /* the next of a winning line, or NO_CARD if there is none or the game is won */
    int undos; /* if not winnable: steps back to the last position known to be, or 0 for none */
};

/* Works on a lost game too. Keeps the line that it finds in `guide`. */
struct sheep_hint sheep_hint(const struct sheep *sheep, struct sheep_guide *guide);

/*
 * Chooses the `kinds` for sheep_shuffle(), winnable if that can be found, and says whether they
 * are. Keeps the winning line in `guide`. No faces can save a slot of six different kinds: then
 * the answer is false, but the faces win after setting aside, if that prop is left.
 */
bool sheep_plan_shuffle(const struct sheep *sheep, uint64_t seed, struct sheep_guide *guide,
                        uint8_t *kinds);

#endif
