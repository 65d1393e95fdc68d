/* What each kind of card looks like and is called. */
#ifndef WORDS_FACES_H
#define WORDS_FACES_H

#include "text/text.h"

enum deck { DECK_FACES, DECK_FARM };

/* Two columns: an emoji, or a doubled letter in ASCII. */
struct phrase face_glyph(enum deck deck, int kind, bool ascii);

/* Translated. */
const char *face_name(enum deck deck, int kind);

/* The kind with this emoji, or this name in English or in translation. Else -1. */
int face_find(enum deck deck, struct span name);

#endif
