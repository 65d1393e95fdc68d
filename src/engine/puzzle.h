/*
 * The journey and the lessons are made of fixed puzzles, which the build takes from journey.txt and
 * lessons.txt.
 */
#ifndef ENGINE_PUZZLE_H
#define ENGINE_PUZZLE_H

#include "engine/setup.h"

/* A step of a walk-through gives one move, and the words that explain it. */
struct walk_step {
    const char *move; /* The move is written as in plain mode. The last step's move is empty. */
    const char *words;
};

enum { MOST_WALK_STEPS = 8 };

/*
 * A puzzle's texts are in English, and the code that shows them must translate them. The top of
 * journey.txt describes the fields.
 */
struct puzzle {
    const char *name, *story;
    const char *hint;  /* The hint may be NULL. */
    const char *board; /* The board is the text of a game file. */
    enum game_kind kind;
    struct walk_step walk[MOST_WALK_STEPS]; /* Unused steps have no words. */

    /*
     * Only the journey uses the fields below. `chapter` counts from 0. The others are 0 if unset.
     */
    int chapter;
    int lesson;
    uint32_t face;
    unsigned teaches;
};

/* The lessons count from 0, in the order to play them. */
int lesson_count(void);
const struct puzzle *lesson_at(int number);

#endif
