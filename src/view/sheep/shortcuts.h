/* The keys that take free cards. A card keeps its shortcut for as long as it is free. */
#ifndef VIEW_SHEEP_SHORTCUTS_H
#define VIEW_SHEEP_SHORTCUTS_H

#include "engine/sheep/rules/rules.h"

/* A zeroed one is ready. */
struct shortcuts {
    int16_t numbers[SHEEP_MAX_CARDS]; /* of each card's shortcut, from 1; 0 for none */
    bool asked;                       /* g has been pressed, so any key may be a shortcut */
    char prefix;                      /* the first of two keys, or 0 */
};

struct shortcut {
    char text[4];
};

void shortcuts_update(struct shortcuts *shortcuts, const struct sheep *sheep);

/* The keys to press now, with a g first for a shortcut that is also a command. May be empty. */
struct shortcut shortcuts_of(const struct shortcuts *shortcuts, int card);

enum shortcut_match { SHORTCUT_UNKNOWN, SHORTCUT_BEGUN, SHORTCUT_FOUND };

/* Takes one key, and on finding a shortcut sets `card`. */
enum shortcut_match shortcuts_type(struct shortcuts *shortcuts, const struct sheep *sheep,
                                   uint32_t key, int *card);

#endif
