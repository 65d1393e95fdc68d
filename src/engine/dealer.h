/*
 * The dealer turns any deal into a board or a pile, whether the deal asks for an ordinary game, a
 * fresh puzzle or a puzzle of the journey.
 */
#ifndef ENGINE_DEALER_H
#define ENGINE_DEALER_H

#include "engine/setup.h"

/*
 * Fills in `setup` from `deal`. A deal that will wait for the first move is tried out at once, so
 * that any refusal comes now. A fresh deal may move on to a later seed, which the setup then holds.
 */
enum refusal setup_deal(struct setup *setup, const struct deal *deal);

/*
 * Returns a fresh deal with the setup's options. After a handmade puzzle, the deal asks for a
 * puzzle with the same ideas.
 */
struct deal deal_like(const struct setup *setup);

#endif
