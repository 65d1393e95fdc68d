/* How things look, given the player's choices and what the terminal can show. */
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
    bool boxes; /* box and block characters, which some terminals draw two columns wide */
};

/* Whether colours may be given as RGB, and so mixed. */
static inline bool look_is_rich(const struct look *look)
{
    return look->palette >= PALETTE_256;
}

/* Otherwise the games are drawn with characters alone. */
static inline bool look_has_pixels(const struct look *look)
{
    return look_is_rich(look) && look->boxes;
}

/* A theme's few colours. All its other shades are mixed from these. */
struct theme_colors {
    color page, ink;
    color felt; /* the table */
    color wood, wheat, ivory;
    color accent; /* the cursor */
    color safe, danger, lit;
};

/* Only for a rich look. */
const struct theme_colors *look_colors(const struct look *look);

/* The side of something whose top has this colour. */
color look_shade(color top);

enum role {
    ROLE_PAGE,
    ROLE_FAINT,
    ROLE_FAINTEST, /* rules, scroll bars and days to come */
    ROLE_STRONG,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_BAR,
    ROLE_BAR_STRONG,
    ROLE_BAR_KEY,
    ROLE_CHIP, /* a few words on wood */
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
    ROLE_MISSED, /* an operator who was not found */
    ROLE_LIT,
    ROLE_SAFE,
    ROLE_DANGER,
    ROLE_CARD_CURSOR,
    ROLE_COUNT
};

struct style look_style(const struct look *look, enum role role);

/* A number from 1 to 8, on a turned tile. */
struct style look_number(const struct look *look, int number);

enum { LOOK_TINTS = 6 };

/* A tile in one of a few colours that are easy to tell apart: pink, violet, teal, and so on. */
struct style look_tint(const struct look *look, int index);

#endif
