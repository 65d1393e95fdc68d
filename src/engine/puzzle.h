/* A fixed puzzle, of the journey or of a lesson. The build makes them from the .txt files here. */
#ifndef ENGINE_PUZZLE_H
#define ENGINE_PUZZLE_H

#include "engine/setup.h"

struct puzzle {
    const char *name, *story; /* whoever shows them translates them */
    const char *board;        /* the text of a game file */
    enum game_kind kind;

    /* On the journey. */
    int chapter;   /* from 0 */
    int lesson;    /* that first helps here, from 1; or 0 */
    uint32_t face; /* that winning adds to the album, or 0 */
};

/* The lessons count from 0, in the order to play them. */
int lesson_count(void);
const struct puzzle *lesson_at(int number);

#endif
