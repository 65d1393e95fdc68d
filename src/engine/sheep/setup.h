/* Sheep's part of a deal and of a setup. */
#ifndef ENGINE_SHEEP_SETUP_H
#define ENGINE_SHEEP_SETUP_H

#include "engine/sheep/deal.h"

enum { SHEEP_NO_LEVEL = 0 };

struct sheep_request {
    int level; /* SHEEP_NO_LEVEL for a daily, and for a file that names none */
};

struct sheep_setup {
    struct sheep_pile pile;
    struct sheep_line solution; /* may be empty, or wrong if it came from a file */
};

#endif
