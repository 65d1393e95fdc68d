/* What a dealt puzzle is asked to be: how hard, and which ideas it is made of. */
#ifndef ENGINE_RECIPE_H
#define ENGINE_RECIPE_H

#include "engine/lines.h"

/* A puzzle that somebody made, for the journey or in a file, has no grade. */
enum grade { NO_GRADE, GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_FIENDISH };
enum { GRADES = GRADE_FIENDISH };

/* As typed in options and written in files. The first is that of GRADE_EASY. */
extern const char *const grade_names[GRADES];

/* An idea is something that a puzzle adds to its game's usual rules. A set has a bit for each. */
enum idea {
    IDEA_GAPS = 1 << 0,
    IDEA_SHY = 1 << 1,
    IDEA_LINES = 1 << 2,
    IDEA_PATCHES = 1 << 3,
    IDEA_NARROW = 1 << 4,
    IDEA_SLEEPERS = 1 << 5,
};
enum {
    IDEA_COUNT = 6,
    HIDEOUT_IDEAS = IDEA_GAPS | IDEA_SHY | IDEA_LINES | IDEA_PATCHES,
    PEN_IDEAS = IDEA_NARROW | IDEA_SLEEPERS,
};

/* As typed and written, in the order of their bits. */
extern const char *const idea_names[IDEA_COUNT];

struct recipe {
    enum grade grade;
    bool names_ideas; /* if not, the seed chooses them */
    unsigned ideas;
};

/* Reads "none", or names with commas between them, which must be among the `allowed` ideas. */
bool ideas_parse(struct span text, unsigned allowed, unsigned *ideas);

/* The text that ideas_parse() reads. */
struct idea_list {
    char text[48];
};
struct idea_list ideas_name(unsigned ideas);

#endif
