/* What the screen shows of a game without props. It holds no hidden face, and no way to one. */
#ifndef ENGINE_SHEEP_SIGHT_H
#define ENGINE_SHEEP_SIGHT_H

#include "engine/sheep/puzzle.h"

struct sheep_sight {
    struct sheep_pile pile; /* the kind is SHEEP_UNSEEN until the face shows */
    struct sheep_slot slot;
};

#endif
