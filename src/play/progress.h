/*
 * The journey is a fixed series of puzzles, called stops, which are grouped into chapters. These
 * functions tell how far along it a player has come.
 */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "engine/journey.h"
#include "play/player.h"

enum { WHOLE_JOURNEY = -1 };

struct journey_progress {
    int puzzles, won, stars;
};

/* Counts the progress in one chapter, or in all of them if `chapter` is WHOLE_JOURNEY. */
struct journey_progress journey_progress(const struct player *player, int chapter);
bool journey_has_finished(const struct player *player, int chapter);

/* Returns the first of the puzzles at which the player has the fewest stars. */
const struct category *journey_next(const struct player *player);

/*
 * Returns the index of the lesson that prepares for `stop`, or -1 if there is none or the player
 * has finished it.
 */
int journey_lesson(const struct player *player, const struct category *stop);

#endif
