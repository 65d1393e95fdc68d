/* The guests of an arcade know each other by nicknames, which must be safe to show anywhere. */
#ifndef TEXT_NICKNAME_H
#define TEXT_NICKNAME_H

#include "engine/lines.h"

enum { NICKNAME_COLUMNS = 16 };

struct nickname {
    char text[160];
};

/* Normalises `typed` and cuts it to fit. Returns NULL, or an English sentence that refuses it. */
const char *nickname_make(struct span typed, struct nickname *nickname);

/* Returns whether two nicknames are equal apart from case and compatibility forms. */
bool nickname_same(struct span a, struct span b);

#endif
