/* A draft is a pen that can be won, but whose difficulty has not been measured yet. */
#ifndef ENGINE_SHEEP_DEALING_PEN_DRAFT_H
#define ENGINE_SHEEP_DEALING_PEN_DRAFT_H

#include "engine/sheep/dealing/deal.h"

struct sheep_pen_plan {
    int kinds, places, sleepers;
};

/*
 * Gives faces and limits to the pile of `setup`, which must be laid out already. Returns false if
 * the sleeping cards happen to leave no way through.
 */
bool sheep_draft_pen(struct sheep_pen_plan plan, struct random *random, struct sheep_setup *setup);

#endif
