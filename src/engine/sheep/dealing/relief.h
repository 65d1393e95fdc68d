/* A relief describes a layered pile by how high it stands at each point. */
#ifndef ENGINE_SHEEP_DEALING_RELIEF_H
#define ENGINE_SHEEP_DEALING_RELIEF_H

#include "engine/sheep/rules/pile.h"

enum { RELIEF_ROWS = 9, RELIEF_COLUMNS = 15 };

/*
 * A digit is how many cards lie at a point of a lattice of 2 units. Only points with an odd sum of
 * row and column are used. Even and odd rows take turns to make a layer, so each card rests on the
 * corners of four below it, and leaves their faces in view.
 */
struct sheep_relief {
    char rows[RELIEF_ROWS][RELIEF_COLUMNS + 1];
};

int sheep_relief_height(const struct sheep_relief *relief, int row, int column);

/* Returns how many cards the relief holds. */
int sheep_relief_size(const struct sheep_relief *relief);

/* Sets the coordinates of sheep_relief_size() cards, from the bottom up. */
void sheep_relief_build(const struct sheep_relief *relief, struct sheep_card *cards);

#endif
