/* Turns a deal of any kind into a board or a pile: a game's own, a fresh puzzle, or the journey's. */
#ifndef ENGINE_DEALER_H
#define ENGINE_DEALER_H

#include "engine/setup.h"

/*
 * A deal that will wait for the first move is tried out now, so that it can be refused now. A fresh
 * one may move on to a later seed, which the setup then holds.
 */
enum refusal setup_deal(struct setup *setup, const struct deal *deal);

/* Returns a fresh deal like this one. After a puzzle that somebody made, it has the same ideas. */
struct deal deal_like(const struct setup *setup);

#endif
