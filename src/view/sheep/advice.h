/*
 * Gives hints in Sheep, and finds the way back from a lost game. The search goes on between frames.
 */
#ifndef VIEW_SHEEP_ADVICE_H
#define VIEW_SHEEP_ADVICE_H

#include "view/game_view.h"
#include "view/sheep/state.h"
#include "words/faces.h"

void sheep_advice_ask(struct game_view *view, enum advice_purpose purpose);
void sheep_advice_think(struct game_view *view);

/*
 * Ends a search that the player is waiting for, and shows what it has found. Returns false if there
 * was no such search.
 */
bool sheep_advice_stop(struct game_view *view);

/*
 * Returns the offer to go back to where the game could be won, or an empty message if there is
 * none. The offer stands until the next move.
 */
struct message sheep_advice_way_back(const struct sheep_advice *advice, const struct sheep *sheep,
                                     enum deck deck);

/* Frees any search and clears the hint. Call it whenever the position changes. */
void sheep_advice_forget(struct sheep_advice *advice);

#endif
