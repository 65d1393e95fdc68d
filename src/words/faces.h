/* What each kind of card looks like and is called. */
#ifndef WORDS_FACES_H
#define WORDS_FACES_H

#include "text/text.h"

enum deck { DECK_FACES, DECK_FARM };

/* The setting's third choice is the farm where `needs_shapes`, and else the faces. */
static inline enum deck deck_chosen(int setting, bool needs_shapes)
{
    return setting == DECK_FARM || (setting != DECK_FACES && needs_shapes) ? DECK_FARM : DECK_FACES;
}

/* Two columns: an emoji, or a doubled letter in ASCII. */
struct phrase face_glyph(enum deck deck, int kind, bool ascii);

/* In English, which also names its picture; and translated. */
const char *face_key(enum deck deck, int kind);
const char *face_name(enum deck deck, int kind);

/* The kind with this emoji, or this name in English or in translation. Else -1. */
int face_find(enum deck deck, struct span name);

#endif
