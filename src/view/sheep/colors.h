/* The colours of Sheep's cards. */
#ifndef VIEW_SHEEP_COLORS_H
#define VIEW_SHEEP_COLORS_H

#include "view/look.h"

/* A free card of this kind in any look: dark ink on its tint. */
struct style sheep_card_style(const struct look *look, enum deck deck, int kind);

/* In a rich look: the kind's hue, dimmer with `depth`, from 1. SHEEP_UNSEEN has none. */
color sheep_covered_color(const struct look *look, int kind, int depth);

/* A covered card that is being pointed out, between a free one and the rest. */
color sheep_lit_color(const struct look *look, int kind);

#endif
