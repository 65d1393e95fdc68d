/* The racers of a race, drawn. A click on one gives ACTION_POINT with their rank, from 0. */
#ifndef VIEW_RACE_BOARD_H
#define VIEW_RACE_BOARD_H

#include "play/racing.h"
#include "view/widgets.h"

/* The rows above the game that show the rivals, and the drawing of them. */
int race_strip_rows(const struct racing *racing, struct area window);
void draw_race_strip(struct painter painter, struct area strip, const struct racing *racing);

/* The lobby or the standings, in the middle of `body`. `selected` is a rank, or -1. */
void draw_race_list(struct painter painter, struct area body, const struct racing *racing,
                    int selected, const char *note);

void draw_countdown(struct painter painter, struct area body, int seconds);

#endif
