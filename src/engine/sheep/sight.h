/*
 * What the screen shows of a game without props. A card or a face stays in sight until it is
 * taken, so a player needs no memory of them.
 */
#ifndef ENGINE_SHEEP_SIGHT_H
#define ENGINE_SHEEP_SIGHT_H

#include "engine/sheep/puzzle.h"
#include "engine/sheep/rules.h"

struct sheep_sight {
    /*
     * The cards with a unit in sight, and those exactly beneath a free card. The kind is
     * SHEEP_UNSEEN unless the face shows. The order agrees with each overlap that shows, and tells
     * nothing else of the real one.
     */
    struct sheep_pile pile;
    struct sheep_slot slot;
    int left[SHEEP_KINDS]; /* in the whole pile */
};

/* The pile must lie within the table, as a dealt one does. */
void sheep_look(const struct sheep *sheep, struct sheep_sight *sight);

/* The number in the game of the top card with the coordinates of `seen`, or NO_CARD. */
int sheep_card_at(const struct sheep *sheep, struct sheep_card seen);

#endif
