/* A deck gives each kind of card in Sheep a face, which has an emoji and a name. */
#ifndef WORDS_FACES_H
#define WORDS_FACES_H

#include "text/text.h"

enum deck { DECK_FACES, DECK_FARM };

/* Returns the deck that the setting names. If it names neither, `needs_shapes` picks the farm. */
static inline enum deck deck_chosen(int setting, bool needs_shapes)
{
    return setting == DECK_FARM || (setting != DECK_FACES && needs_shapes) ? DECK_FARM : DECK_FACES;
}

/* Returns a glyph two columns wide: an emoji, or in ASCII a doubled letter. */
struct phrase face_glyph(enum deck deck, int kind, bool ascii);

/* Returns the face's English name, which also names its picture. face_name() translates it. */
const char *face_key(enum deck deck, int kind);
const char *face_name(enum deck deck, int kind);

/* Returns the kind that has this emoji, English name or translated name, or else -1. */
int face_find(enum deck deck, struct span name);

#endif
