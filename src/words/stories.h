/* These translated phrases describe the categories that earn stars: levels and journey puzzles. */
#ifndef WORDS_STORIES_H
#define WORDS_STORIES_H

#include "engine/category.h"
#include "engine/game.h"
#include "text/text.h"

/* Returns a name such as "Pine" or "The Fox Den", or "" for a level that has only a number. */
const char *say_proper_name(const struct category *category);

/* Returns one line that introduces the level or puzzle. */
const char *say_story(const struct category *category);

/* Says what a win has earned, and how to earn more. The phrase is empty for no stars. */
struct phrase say_stars(const struct game *game, struct stars stars);

/* Returns three star marks, of which the first `stars` are filled. */
struct phrase say_star_marks(int stars, bool ascii);

#endif
