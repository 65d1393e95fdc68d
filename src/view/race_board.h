/* Draws the racers of a race: as a strip of progress bars during play, and otherwise as a list. */
#ifndef VIEW_RACE_BOARD_H
#define VIEW_RACE_BOARD_H

#include "store/arcade/race_log.h"
#include "view/scene.h"

/*
 * Returns where the strip goes: above the game, or at the right end of the key bar if the game
 * needs every row.
 */
struct area race_strip_area(const struct standings *standings, enum game_kind kind,
                            struct area window);
void draw_race_strip(struct painter painter, struct area strip, const struct standings *standings);

/*
 * Draws the lobby or the standings in the middle of `body`. `selected` is a rank, counted from 0,
 * or -1 for none. Once the race has started, a click on a racer gives ACTION_POINT with their rank.
 */
void draw_race_list(struct painter painter, struct area body, const struct standings *standings,
                    int selected, struct message note);

/* Returns how many rows the list needs under its racers for `note`. */
int race_note_rows(struct area body, const char *note);

void draw_countdown(struct painter painter, struct area body, int seconds);

#endif
