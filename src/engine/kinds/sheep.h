/* Sheep as one of the engine's games. */
#ifndef ENGINE_KINDS_SHEEP_H
#define ENGINE_KINDS_SHEEP_H

#include "engine/kinds/kind.h"

extern const struct game_rules sheep_rules;

#endif
