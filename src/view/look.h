/* How things look, given the player's choices and what the terminal can show. */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "view/canvas.h"
#include "words/faces.h"

enum theme { THEME_DARK, THEME_LIGHT, THEME_COLORBLIND };
enum palette { PALETTE_NONE, PALETTE_8, PALETTE_256 };

struct look {
    enum theme theme;
    enum palette palette;
    enum deck deck;
    bool emoji;
    bool boxes; /* box and block characters, which some terminals draw two columns wide */
};

/* Otherwise the games are drawn with characters alone. */
static inline bool look_has_pixels(const struct look *look)
{
    return look->palette == PALETTE_256 && look->boxes;
}

enum role {
    ROLE_PAGE,
    ROLE_FAINT,
    ROLE_STRONG,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_BAR,
    ROLE_BAR_STRONG,
    ROLE_BAR_KEY,
    ROLE_PROP,
    ROLE_PROP_KEY,
    ROLE_SELECTED,
    ROLE_WARNING,
    ROLE_TILE,
    ROLE_TILE_ODD, /* small tiles have no gaps, so they alternate */
    ROLE_TILE_SIDE,
    ROLE_TURNED,
    ROLE_TURNED_ODD,
    ROLE_CURSOR,
    ROLE_CURSOR_SIDE,
    ROLE_PRESSED,
    ROLE_MISSED, /* an operator who was not found */
    ROLE_RIM,    /* of the table under a tilted board */
    ROLE_RIM_STRONG,
    ROLE_BED, /* inside the rim; its ink is the shade beneath the table */
    ROLE_LIT,
    ROLE_SAFE,
    ROLE_DANGER,
    ROLE_CARD_CURSOR,
    ROLE_FAINTEST, /* rules, scroll bars and days to come */
    ROLE_COUNT
};

struct style look_style(const struct look *look, enum role role);

/* A number from 1 to 8, on the paper of a turned tile. */
struct style look_number(const struct look *look, int number, enum role paper);

#endif
