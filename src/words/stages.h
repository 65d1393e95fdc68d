/* What is said of the stages that earn stars: levels, and the journey's puzzles. */
#ifndef WORDS_STAGES_H
#define WORDS_STAGES_H

#include "engine/category.h"
#include "engine/game.h"
#include "text/text.h"

/* "Pine", "The Fox Den". Empty for a level that has only its number. */
const char *say_stage_name(const struct category *stage);

/* A line about it. */
const char *say_stage_story(const struct category *stage);

/* What a win has earned, and how to earn more. Empty for no stars. */
struct phrase say_stars(const struct game *game, struct stars stars);

/* Three marks. */
struct phrase say_star_marks(int stars, bool ascii);

#endif
