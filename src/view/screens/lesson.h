/* A lesson: a small game of its own, under the idea that it teaches. */
#ifndef VIEW_SCREENS_LESSON_H
#define VIEW_SCREENS_LESSON_H

#include "view/screen.h"

struct screen lesson_screen(const struct context *context, int number);

#endif
