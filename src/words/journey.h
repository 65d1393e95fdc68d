/* These translated phrases describe the journey as a whole. */
#ifndef WORDS_JOURNEY_H
#define WORDS_JOURNEY_H

#include "play/player.h"
#include "text/text.h"
#include "words/share.h"

/* Counts the player's stars, as in "★ 12/144". */
struct phrase say_journey_stars(const struct player *player, bool ascii);

/* Says how many puzzles the player has solved, and then counts the stars. */
struct phrase say_journey_progress(const struct player *player, bool ascii);

/*
 * Announces the chapter that a win has just finished, and the sheep's gift. The phrase is empty if
 * no chapter was finished.
 */
struct phrase say_gift(const struct player *player);

/* Celebrates the end of the journey if `last` is a puzzle, and otherwise the end of the levels. */
const char *say_finale(const struct category *last);

struct share say_journey_share(const struct player *player, bool ascii);

#endif
