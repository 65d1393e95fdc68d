/*
 * A look combines the player's choices with what the terminal can show. Drawing code names a role,
 * which is the purpose of what it draws, and the look turns that role into a style.
 */
#ifndef VIEW_LOOK_H
#define VIEW_LOOK_H

#include "view/canvas.h"
#include "words/faces.h"

enum theme { THEME_DARK, THEME_LIGHT, THEME_COLORBLIND };
enum palette { PALETTE_NONE, PALETTE_8, PALETTE_256, PALETTE_RGB };

struct look {
    enum theme theme;
    enum palette palette;
    enum deck deck;
    bool emoji;
    bool boxes; /* Box and block characters may be used. Some terminals draw them too wide. */
};

/* Returns whether colours may be given as RGB, and so can be mixed. */
static inline bool look_is_rich(const struct look *look)
{
    return look->palette >= PALETTE_256;
}

/* Returns whether pixels can be drawn. Without them, the games are drawn with characters alone. */
static inline bool look_has_pixels(const struct look *look)
{
    return look_is_rich(look) && look->boxes;
}

/* A theme names only a few colours, and mixes all its other shades from them. */
struct theme_colors {
    color page, ink;
    color felt; /* Felt is the table on which the games are played. */
    color wood, wheat, ivory;
    color accent; /* The accent marks the cursor, the selection and the names of keys. */
    color safe, danger, lit;
};

/* Returns the theme's colours, which may be used only where look_is_rich() is true. */
const struct theme_colors *look_colors(const struct look *look);

/* Returns the colour for the side of a tile or card whose top has the given colour. */
color look_shade(color top);

enum role {
    ROLE_PAGE,
    ROLE_FAINT,
    ROLE_FAINTEST, /* Ruled lines, scroll bars and future days are drawn faintest. */
    ROLE_STRONG,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_BAR,
    ROLE_BAR_STRONG,
    ROLE_BAR_KEY,
    ROLE_CHIP, /* A chip is a few words on a wooden background. */
    ROLE_SELECTED,
    ROLE_WARNING,
    ROLE_FELT,
    ROLE_FELT_KEY,
    ROLE_TILE,
    ROLE_TILE_SIDE,
    ROLE_TURNED,
    ROLE_CURSOR,
    ROLE_CURSOR_SIDE,
    ROLE_PRESSED,
    ROLE_MISSED, /* This role marks an operator who was not found. */
    ROLE_LIT,
    ROLE_SAFE,
    ROLE_DANGER,
    ROLE_CARD_CURSOR,
    ROLE_COUNT
};

struct style look_style(const struct look *look, enum role role);

/* Returns the style of a number from 1 to 8 on a turned tile. */
struct style look_number(const struct look *look, int number);

enum { LOOK_TINTS = 6 };

/* Returns a tile's style in one of LOOK_TINTS distinct colours. A larger `index` wraps around. */
struct style look_tint(const struct look *look, int index);

#endif
