/* One-minute piles that teach Sheep, in the order to play them. */
#ifndef ENGINE_SHEEP_LESSONS_H
#define ENGINE_SHEEP_LESSONS_H

#include "engine/lesson.h"

enum { SHEEP_LESSON_COUNT = 4 };

/* Each lies within 21x12 units, is won by its idea from what is in sight, and lost without it. */
extern const struct lesson sheep_lessons[SHEEP_LESSON_COUNT];

#endif
