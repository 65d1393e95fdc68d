/* A panel of careful players, who differ in style and in luck, judges whether skill wins a pile. */
#ifndef ENGINE_SHEEP_PANEL_H
#define ENGINE_SHEEP_PANEL_H

#include "engine/sheep/pile.h"

/*
 * Whether they win at least 7 of their first 8 games, and 14 of 16. The answer depends on the pile
 * alone, which must lie within the table. Any change in their play changes the dailies.
 */
bool sheep_panel_approves(const struct sheep_pile *pile);

#endif
