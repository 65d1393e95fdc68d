/* How far a player has come along the journey. */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "engine/journey.h"
#include "play/player.h"

enum { WHOLE_JOURNEY = -1 };

struct journey_progress {
    int puzzles, won, stars;
};

/* In one chapter, or in all. */
struct journey_progress journey_progress(const struct player *player, int chapter);
bool journey_has_finished(const struct player *player, int chapter);

/* The first puzzle that has no star, or failing that the first with the fewest. */
const struct category *journey_next(const struct player *player);

/* The lesson, from 0, that first helps at that puzzle. -1 if there is none, or it is finished. */
int journey_lesson(const struct player *player, const struct category *stop);

#endif
