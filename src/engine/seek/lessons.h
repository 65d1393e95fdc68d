/* One-minute boards that teach Seek, in the order to play them. */
#ifndef ENGINE_SEEK_LESSONS_H
#define ENGINE_SEEK_LESSONS_H

#include "engine/lesson.h"

enum { SEEK_LESSON_COUNT = 8 };

/* Each has a `start`, and keeps its count secret. The functions in judge.h rule on the moves. */
extern const struct lesson seek_lessons[SEEK_LESSON_COUNT];

#endif
