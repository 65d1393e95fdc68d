/* A lesson: a small real game that teaches one idea. */
#ifndef ENGINE_LESSON_H
#define ENGINE_LESSON_H

struct lesson {
    const char *title, *idea; /* whoever shows them translates them */
    const char *board;        /* the text of a game file */
};

#endif
