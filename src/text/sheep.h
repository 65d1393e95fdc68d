/* What is said of a game of Sheep, translated. */
#ifndef TEXT_SHEEP_H
#define TEXT_SHEEP_H

#include "text/game_words.h"

extern const struct game_words sheep_words;

const char *say_prop(enum sheep_prop prop);
struct phrase say_cards_left(const struct sheep *sheep);
const char *say_shuffled(bool winnable);

#endif
