/* Deals Sheep piles. The same options and seed give the same pile everywhere. */
#ifndef ENGINE_SHEEP_DEAL_H
#define ENGINE_SHEEP_DEAL_H

#include "engine/sheep/pile.h"

enum { SHEEP_LEVELS = 10 };

struct sheep_options {
    int level;    /* 1 to SHEEP_LEVELS; ignored for the daily */
    bool classic; /* the original's deal, which can seldom be won; ignored for the daily */
    bool daily;
};

/* `solution` is how the careful player won the pile. It is empty for a classic deal. */
void sheep_deal(const struct sheep_options *options, uint64_t seed, struct sheep_pile *pile,
                struct sheep_line *solution);

#endif
