#include "view/look.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

struct colors {
    int16_t ink, paper;
};

/* Bold and reverse together come out grey on some terminals, so no role has both. */
static const struct {
    struct colors dark, light, basic;
    uint8_t effects, colorless_effects;
} roles[ROLE_COUNT] = {
    [ROLE_PAGE] = {{252, 235}, {236, 255}, {WHITE, BLACK}, 0, 0},
    [ROLE_FAINT] = {{246, 235}, {241, 255}, {WHITE, BLACK}, 0, 0},
    [ROLE_STRONG] = {{223, 235}, {94, 255}, {WHITE, BLACK}, BOLD, BOLD},
    [ROLE_KEY] = {{215, 235}, {88, 255}, {YELLOW, BLACK}, BOLD, BOLD},
    [ROLE_GOOD] = {{120, 235}, {22, 255}, {GREEN, BLACK}, BOLD, BOLD},
    [ROLE_BAD] = {{210, 235}, {124, 255}, {RED, BLACK}, BOLD, BOLD},
    [ROLE_BAR] = {{251, 237}, {237, 252}, {WHITE, BLUE}, 0, REVERSE},
    [ROLE_BAR_STRONG] = {{223, 237}, {52, 252}, {WHITE, BLUE}, BOLD, REVERSE},
    [ROLE_BAR_KEY] = {{215, 237}, {88, 252}, {YELLOW, BLUE}, BOLD, REVERSE | UNDERLINE},
    [ROLE_PROP] = {{230, 94}, {52, 223}, {WHITE, BLUE}, 0, REVERSE},
    [ROLE_PROP_KEY] = {{229, 94}, {124, 223}, {YELLOW, BLUE}, BOLD, REVERSE | UNDERLINE},
    [ROLE_SELECTED] = {{16, 215}, {16, 215}, {BLACK, CYAN}, 0, REVERSE},
    [ROLE_WARNING] = {{231, 124}, {231, 124}, {WHITE, RED}, BOLD, REVERSE},
    [ROLE_TILE] = {{52, 223}, {52, 222}, {BLACK, YELLOW}, 0, 0},
    [ROLE_TILE_ODD] = {{52, 180}, {52, 179}, {BLACK, YELLOW}, 0, 0},
    [ROLE_TILE_SIDE] = {{137, 235}, {136, 255}, {YELLOW, BLACK}, 0, 0},
    [ROLE_TURNED] = {{250, 237}, {238, 253}, {WHITE, BLACK}, 0, 0},
    [ROLE_TURNED_ODD] = {{250, 236}, {238, 254}, {WHITE, BLACK}, 0, 0},
    [ROLE_CURSOR] = {{16, 214}, {16, 208}, {BLACK, CYAN}, 0, REVERSE},
    [ROLE_CURSOR_SIDE] = {{166, 235}, {130, 255}, {CYAN, BLACK}, 0, 0},
    [ROLE_PRESSED] = {{16, 137}, {16, 137}, {YELLOW, BLACK}, 0, 0},
    [ROLE_MISSED] = {{52, 181}, {52, 181}, {WHITE, BLACK}, BOLD, BOLD},
    [ROLE_RIM] = {{223, 94}, {223, 94}, {YELLOW, BLACK}, 0, 0},
    [ROLE_RIM_STRONG] = {{16, 214}, {16, 214}, {YELLOW, BLACK}, 0, 0},
    [ROLE_BED] = {{52, 233}, {52, 248}, {YELLOW, BLACK}, 0, 0},
    [ROLE_LIT] = {{16, 117}, {16, 117}, {WHITE, MAGENTA}, BOLD, REVERSE | UNDERLINE},
    [ROLE_SAFE] = {{16, 114}, {16, 114}, {BLACK, GREEN}, 0, BOLD | UNDERLINE},
    [ROLE_DANGER] = {{231, 160}, {231, 160}, {WHITE, RED}, BOLD, REVERSE},
    [ROLE_CARD_CURSOR] = {{231, RED}, {231, RED}, {WHITE, BLUE}, 0, BOLD},
    [ROLE_FAINTEST] = {{240, 235}, {248, 255}, {WHITE, BLACK}, 0, 0},
};

/* Blue against orange, in place of green against red. */
static struct colors for_colorblind(enum role role, struct colors colors)
{
    switch (role) {
    case ROLE_GOOD:
        return (struct colors){117, colors.paper};
    case ROLE_BAD:
        return (struct colors){214, colors.paper};
    case ROLE_CARD_CURSOR:
        return (struct colors){231, BLUE};
    case ROLE_CURSOR:
        return (struct colors){231, 26};
    case ROLE_CURSOR_SIDE:
        return (struct colors){19, colors.paper};
    case ROLE_LIT:
        return (struct colors){16, 231};
    case ROLE_SAFE:
        return (struct colors){16, 81};
    case ROLE_DANGER:
        return (struct colors){16, 208};
    default:
        return colors;
    }
}

/* Only dark inks can be read on white, and bold would brighten them. */
static struct style on_white(struct style style, enum role role)
{
    if (style.paper != BLACK)
        return style;
    const bool is_shape = role == ROLE_TILE_SIDE || role == ROLE_CURSOR_SIDE;
    int16_t ink = style.ink == RED ? RED : BLUE;
    if (is_shape)
        ink = style.ink;
    else if (style.ink == WHITE)
        ink = BLACK;
    return (struct style){ink, WHITE, 0};
}

struct style look_style(const struct look *look, enum role role)
{
    if (look->palette == PALETTE_NONE)
        return (struct style){DEFAULT_COLOR, DEFAULT_COLOR, roles[role].colorless_effects};
    struct colors colors = look->theme == THEME_LIGHT ? roles[role].light : roles[role].dark;
    if (look->theme == THEME_COLORBLIND)
        colors = for_colorblind(role, colors);
    if (look->palette == PALETTE_8)
        colors = roles[role].basic;
    /* Among 256 colours an ink stands out by itself, without bold. */
    const struct style style = {colors.ink, colors.paper,
                                look->palette == PALETTE_8 ? roles[role].effects : 0};
    return look->palette == PALETTE_8 && look->theme == THEME_LIGHT ? on_white(style, role) : style;
}

struct style look_number(const struct look *look, int number, enum role paper)
{
    static const int16_t rich[][8] = {
        [THEME_DARK] = {75, 114, 210, 183, 215, 80, 231, 250},
        [THEME_LIGHT] = {20, 22, 124, 54, 52, 23, 16, 238},
        [THEME_COLORBLIND] = {81, 227, 215, 231, 183, 159, 218, 250},
    };
    static const int16_t basic[][8] = {
        [THEME_DARK] = {CYAN, GREEN, RED, MAGENTA, YELLOW, CYAN, WHITE, WHITE},
        [THEME_LIGHT] = {BLUE, BLACK, RED, MAGENTA, RED, BLUE, BLACK, BLACK},
        [THEME_COLORBLIND] = {CYAN, YELLOW, WHITE, MAGENTA, CYAN, YELLOW, WHITE, WHITE},
    };
    struct style style = look_style(look, paper);
    if (look->palette != PALETTE_NONE)
        style.ink = (look->palette == PALETTE_256 ? rich : basic)[look->theme][number - 1];
    if (look->palette != PALETTE_8 || look->theme != THEME_LIGHT)
        style.effects |= BOLD;
    return style;
}
