/* The racers of a race, drawn. A click on one gives ACTION_POINT with their rank, from 0. */
#ifndef VIEW_RACE_BOARD_H
#define VIEW_RACE_BOARD_H

#include "store/arcade/race_log.h"
#include "view/scene.h"

/*
 * Where the rivals are shown during the game: above it, or at the right end of the key bar if the
 * game needs every row.
 */
struct area race_strip_area(const struct standings *standings, struct area window);
void draw_race_strip(struct painter painter, struct area strip, const struct standings *standings);

/* The lobby or the standings, in the middle of `body`. `selected` is a rank, or -1. */
void draw_race_list(struct painter painter, struct area body, const struct standings *standings,
                    int selected, struct message note);

/* How many rows the list needs under its racers. */
int race_note_rows(struct area body, const char *note);

void draw_countdown(struct painter painter, struct area body, int seconds);

#endif
