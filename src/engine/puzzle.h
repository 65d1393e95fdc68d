/* A fixed puzzle, of the journey or of a lesson. The build makes them from the .txt files here. */
#ifndef ENGINE_PUZZLE_H
#define ENGINE_PUZZLE_H

#include "engine/setup.h"

/* One move of a walk-through, and why it is right. */
struct walk_step {
    const char *move; /* It is as typed in plain mode, and is empty in the last step. */
    const char *words;
};

enum { MOST_WALK_STEPS = 8 };

/* Its texts are in English, and whoever shows them translates them. See journey.txt for each. */
struct puzzle {
    const char *name, *story;
    const char *hint;  /* This may be NULL. */
    const char *board; /* This is the text of a game file. */
    enum game_kind kind;
    struct walk_step walk[MOST_WALK_STEPS]; /* Those that are not used have no words. */

    /* The rest are for the journey. Chapters count from 0, and the others are 0 for none. */
    int chapter;
    int lesson;
    uint32_t face;
    unsigned teaches;
};

/* The lessons count from 0, in the order to play them. */
int lesson_count(void);
const struct puzzle *lesson_at(int number);

#endif
