/* Moving between free cards. Each function returns a free card, or NO_CARD if there is none. */
#ifndef VIEW_SHEEP_CURSOR_H
#define VIEW_SHEEP_CURSOR_H

#include "engine/sheep/rules.h"
#include "view/action.h"

/* `card` itself if it is free, else the free card nearest to where it was dealt. */
int sheep_cursor_near(const struct sheep *sheep, int card);

/* The nearest in that direction, or `card` at the edge. Every free card can be reached so. */
int sheep_cursor_toward(const struct sheep *sheep, int card, struct point direction);

/* In reading order, forwards for a `step` of 1 and backwards for -1, and round again. */
int sheep_cursor_next(const struct sheep *sheep, int card, int step);

#endif
