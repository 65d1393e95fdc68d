/* What is said of the stages that earn stars: levels, and the journey's puzzles. */
#ifndef WORDS_STORIES_H
#define WORDS_STORIES_H

#include "engine/category.h"
#include "engine/game.h"
#include "text/text.h"

/* "Pine", "The Fox Den". Empty for a level that has only its number. */
const char *say_proper_name(const struct category *category);

/* A line about it. */
const char *say_story(const struct category *category);

/* What a win has earned, and how to earn more. Empty for no stars. */
struct phrase say_stars(const struct game *game, struct stars stars);

/* Three marks. */
struct phrase say_star_marks(int stars, bool ascii);

#endif
