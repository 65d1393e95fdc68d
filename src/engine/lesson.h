/* Lessons: small real games that each teach one idea in a minute, in the order to play them. */
#ifndef ENGINE_LESSON_H
#define ENGINE_LESSON_H

struct lesson {
    const char *title, *idea; /* whoever shows them translates them */
    const char *board;        /* the text of a game file */
};

enum { SEEK_LESSON_COUNT = 8 };

/* Each has a `start`, and keeps its count secret. The functions in judge.h rule on the moves. */
extern const struct lesson seek_lessons[SEEK_LESSON_COUNT];

enum { SHEEP_LESSON_COUNT = 5 };

/* Each lies within 21x12 units, is won by its idea from what is in sight, and lost without it. */
extern const struct lesson sheep_lessons[SHEEP_LESSON_COUNT];

#endif
