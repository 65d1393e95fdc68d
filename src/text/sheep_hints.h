/* Sheep's hints as sentences, translated. */
#ifndef TEXT_SHEEP_HINTS_H
#define TEXT_SHEEP_HINTS_H

#include "engine/sheep/advice.h"
#include "text/text.h"

/* A clause such as "it frees the third sob". `face` stands for the reason's kind. */
struct phrase say_sheep_reason(const struct sheep_reason *reason, const char *face);

/* Why a hint has no card to point at, naming the move that lost if that is proved. */
struct phrase say_sheep_stuck(const struct sheep_hint *hint);

#endif
