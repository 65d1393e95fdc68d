/* These translated phrases describe a game of Sheep, and explain its hints. */
#ifndef WORDS_SHEEP_H
#define WORDS_SHEEP_H

#include "engine/sheep/solving/advice.h"
#include "text/text.h"
#include "words/faces.h"
#include "words/game_words.h"

extern const struct game_words sheep_words;

const char *say_prop(enum sheep_prop prop);
struct phrase say_cards_left(const struct sheep *sheep);
const char *say_shuffled(bool winnable);

/* Returns a clause such as "it frees the third sob". `face` names the reason's kind of card. */
struct phrase say_sheep_reason(const struct sheep_reason *reason, const char *face);

/* Says why a hint has no card to point at, and names the losing move if that is proved. */
struct phrase say_sheep_stuck(const struct sheep_hint *hint, const struct sheep *sheep,
                              enum deck deck);

#endif
