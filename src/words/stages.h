/* What is said of the stages of each game's road: Sheep's levels and Seek's hideouts. */
#ifndef WORDS_STAGES_H
#define WORDS_STAGES_H

#include "engine/category.h"
#include "engine/game.h"
#include "text/text.h"

/* "Pine", "Fennel's hideout". Empty for a level that has only its number. */
struct phrase say_stage_name(const struct category *stage);

/* A line about it. */
const char *say_stage_story(const struct category *stage);

/* What a win has earned, and how to earn more. Empty unless it is of a stage. */
struct phrase say_stars(const struct game *game);

/* Three marks. */
struct phrase say_star_marks(int stars, bool ascii);

#endif
