/* The journey: the fixed puzzles of both games, in chapters. Each is a category of its own. */
#ifndef ENGINE_JOURNEY_H
#define ENGINE_JOURNEY_H

#include "engine/category.h"

/* Whoever shows these translates them. */
struct chapter {
    const char *name;
    const char *gift; /* that the sheep wears once it is finished */
};

int journey_chapter_count(void);
const struct chapter *journey_chapter(int index);

/* Fills in a setup whose deal names a puzzle. */
enum refusal journey_deal(struct setup *setup);

#endif
