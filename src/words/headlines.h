/* The words of the lines that greet a guest. */
#ifndef WORDS_HEADLINES_H
#define WORDS_HEADLINES_H

#include "arcade/headlines.h"
#include "text/text.h"

struct phrase say_headline(const struct player *player, const struct headline *headline);

#endif
