/* What is said of the journey as a whole, translated. */
#ifndef WORDS_JOURNEY_H
#define WORDS_JOURNEY_H

#include "play/player.h"
#include "text/text.h"
#include "words/share.h"

/* "★ 12/144". */
struct phrase say_journey_stars(const struct player *player, bool ascii);

/* How many of its puzzles are solved, and then the stars. */
struct phrase say_journey_progress(const struct player *player, bool ascii);

/* The chapter that a win has just finished, and the sheep's gift. Empty if there is none. */
struct phrase say_gift(const struct player *player);

/* The end of the journey, or of the levels, of which `last` is one. */
const char *say_finale(const struct category *last);

struct share say_journey_share(const struct player *player, bool ascii);

#endif
