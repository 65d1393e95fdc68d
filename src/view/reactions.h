/* Draws reactions, the short fixed messages that guests send each other, over any screen. */
#ifndef VIEW_REACTIONS_H
#define VIEW_REACTIONS_H

#include "store/arcade/reactions.h"
#include "view/widgets.h"

/* Draws the reactions on offer over the key bar. A click on one gives its ACTION_DIGIT. */
void draw_reaction_choices(struct painter painter, struct area window);

/* Draws the reactions of the last few seconds along the top of the window. */
void draw_reactions(struct painter painter, struct area window, const struct reactions *reactions,
                    int64_t now_ms);

#endif
