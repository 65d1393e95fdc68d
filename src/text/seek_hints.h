/* Seek's hints as sentences, translated. */
#ifndef TEXT_SEEK_HINTS_H
#define TEXT_SEEK_HINTS_H

#include "engine/seek/hint.h"
#include "text/text.h"

/* Where to look, and then the tile and the reason. */
struct phrase say_seek_nudge(const struct seek_sight *sight, const struct seek_hint *hint);
struct phrase say_seek_hint(const struct seek_sight *sight, const struct seek_hint *hint);

#endif
