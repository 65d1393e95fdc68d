/* Chooses the colours of Sheep's cards. */
#ifndef VIEW_SHEEP_COLORS_H
#define VIEW_SHEEP_COLORS_H

#include "view/look.h"

/* Returns the style of a free card in any look, which is dark ink on the kind's tint. */
struct style sheep_card_style(const struct look *look, enum deck deck, int kind);

/*
 * Returns the colour of a covered card in a rich look. It is the kind's hue, which dims as `depth`
 * rises from 1. SHEEP_UNSEEN has no hue.
 */
color sheep_covered_color(const struct look *look, int kind, int depth);

/* Returns the colour of a marked covered card, which is between the free and covered colours. */
color sheep_lit_color(const struct look *look, int kind);

#endif
