/* Reactions, drawn over any screen. */
#ifndef VIEW_REACTIONS_H
#define VIEW_REACTIONS_H

#include "store/arcade/reactions.h"
#include "view/widgets.h"

/* In place of the key bar. A click on one gives its digit. */
void draw_reaction_choices(struct painter painter, struct area window);

/* Those of the last few seconds, along the top. */
void draw_reactions(struct painter painter, struct area window, const struct reactions *reactions,
                    int64_t now_ms);

#endif
