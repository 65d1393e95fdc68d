/* What falls after a win. */
#ifndef VIEW_CONFETTI_H
#define VIEW_CONFETTI_H

#include "view/widgets.h"

enum { CONFETTI_MS = 1800 };

/* Only on bare page and clear of any word, so draw it last. */
void draw_confetti(struct painter painter, struct area body, int elapsed_ms);

#endif
