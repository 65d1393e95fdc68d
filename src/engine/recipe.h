/* A recipe tells the dealer how hard a puzzle should be, and which ideas it should have. */
#ifndef ENGINE_RECIPE_H
#define ENGINE_RECIPE_H

#include "engine/lines.h"

/* A handmade puzzle, whether on the journey or in a file, has no grade. */
enum grade { NO_GRADE, GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_FIENDISH };
enum { GRADES = GRADE_FIENDISH };

/* Options and files use these names. The first is the name of GRADE_EASY. */
extern const char *const grade_names[GRADES];

/* An idea is something that a puzzle adds to its game's usual rules. A set of ideas is a mask. */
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

/* Options and files use these names, which are in the order of the ideas' bits. */
extern const char *const idea_names[IDEA_COUNT];

struct recipe {
    enum grade grade;
    bool names_ideas; /* If `names_ideas` is false, the seed chooses the ideas. */
    unsigned ideas;
};

/* Reads "none", or names with commas between them, which must be among the `allowed` ideas. */
bool ideas_parse(struct span text, unsigned allowed, unsigned *ideas);

/* An idea list holds the text that ideas_parse() reads. */
struct idea_list {
    char text[48];
};
struct idea_list ideas_name(unsigned ideas);

#endif
