/*
 * A shortcut is the key or keys that take a free card, which players know as its label. A card
 * keeps its shortcut for as long as it is free.
 */
#ifndef VIEW_SHEEP_SHORTCUTS_H
#define VIEW_SHEEP_SHORTCUTS_H

#include "engine/sheep/rules/rules.h"

/* A zeroed struct is ready for use. */
struct shortcuts {
    /* Each card's shortcut is numbered from 1. 0 means that the card has none. */
    int16_t numbers[SHEEP_MAX_CARDS];
    bool asked;  /* The player has pressed g, so any key may be a shortcut. */
    char prefix; /* The prefix is the first of two keys once it has been typed, and otherwise 0. */
};

struct shortcut {
    char text[4];
};

void shortcuts_update(struct shortcuts *shortcuts, const struct sheep *sheep);

/*
 * Returns the keys that would take `card` now, which begin with g if the shortcut is also a
 * command. The text is empty if the card has no shortcut.
 */
struct shortcut shortcuts_of(const struct shortcuts *shortcuts, int card);

enum shortcut_match { SHORTCUT_UNKNOWN, SHORTCUT_BEGUN, SHORTCUT_FOUND };

/* Handles one key. `*card` is valid only if the result is SHORTCUT_FOUND. */
enum shortcut_match shortcuts_type(struct shortcuts *shortcuts, const struct sheep *sheep,
                                   uint32_t key, int *card);

#endif
