/*
 * The journey is a series of fixed puzzles of both games, grouped in chapters. Each puzzle is a
 * category of its own.
 */
#ifndef ENGINE_JOURNEY_H
#define ENGINE_JOURNEY_H

#include "engine/category.h"

/* A chapter's texts are in English. The code that shows them must translate them. */
struct chapter {
    const char *name;
    const char *gift; /* The sheep wears the gift once the chapter is finished. */
};

int journey_chapter_count(void);
const struct chapter *journey_chapter(int index);

/* Fills in a setup whose deal names a puzzle of the journey. */
enum refusal journey_deal(struct setup *setup);

#endif
