/* The names that guests of an arcade see each other by. */
#ifndef TEXT_NICKNAME_H
#define TEXT_NICKNAME_H

#include "engine/lines.h"

enum { NICKNAME_COLUMNS = 16 };

struct nickname {
    char text[160];
};

/* Normalises `typed` and cuts it to fit. Returns NULL, or an English sentence that says why not. */
const char *nickname_make(struct span typed, struct nickname *nickname);

/* Whether the two differ only in case or in compatibility forms. */
bool nickname_same(struct span a, struct span b);

#endif
