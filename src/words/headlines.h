/* The headlines that greet a guest are put into translated sentences here. */
#ifndef WORDS_HEADLINES_H
#define WORDS_HEADLINES_H

#include "arcade/headlines.h"
#include "text/text.h"

struct phrase say_headline(const struct player *player, const struct headline *headline);

#endif
