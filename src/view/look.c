#include "view/look.h"

enum { DARK_INK = 0x1c1c1c, LIGHT_INK = 0xffffff };

/* Each theme has its colours in RGB, and then again for a terminal that has only 256. */
/* clang-format off */
static const struct theme_colors themes[][2] = {
    /* The order is page, ink, felt, wood, wheat and ivory; then accent, safe, danger and lit. */
    [THEME_DARK] = {
        {0x0e1d17, 0xe4e0cc, 0x183327, 0x6e4526, 0xf0d8a8, 0xfaf4e2,
         0xffb833, 0x8fd694, 0xc43d2c, 0x8ccbf5},
        {0x121212, 0xdadada, 0x262626, 0x875f00, 0xffd7af, 0xffffd7,
         0xffaf00, 0x87d787, 0xd70000, 0x87d7ff}},
    [THEME_LIGHT] = {
        {0xf5f0e1, 0x33302a, 0x2f5543, 0x94623a, 0xe9c07c, 0xfffaea,
         0xffa21f, 0x7ccb86, 0xc43d2c, 0x7fbff0},
        {0xeeeeee, 0x303030, 0x444444, 0x875f00, 0xd7af5f, 0xffffd7,
         0xffaf00, 0x5fd787, 0xd70000, 0x87afff}},
    /* The colour-blind theme contrasts blue with orange, in place of green with red. */
    [THEME_COLORBLIND] = {
        {0x10161f, 0xe2e4e8, 0x1c2735, 0x5f5140, 0xe6d9b8, 0xfaf6ea,
         0x3d8bff, 0x7fd4ff, 0xff8c1a, 0xffffff},
        {0x121212, 0xdadada, 0x262626, 0x5f5f87, 0xd7d7af, 0xffffd7,
         0x0087ff, 0x87d7ff, 0xff8700, 0xffffff}},
};

static const color numbers[][8] = {
    [THEME_DARK] =
        {0x87c3ff, 0x8fdc8a, 0xffa08f, 0xd7afff, 0xffc05f, 0x6fdcd7, 0xffffff, 0xc6c6c6},
    [THEME_LIGHT] =
        {0x0048c8, 0x00661a, 0xaf1010, 0x5f0f9f, 0x6f3000, 0x005f66, 0x1c1c1c, 0x505050},
    [THEME_COLORBLIND] =
        {0x6fd0ff, 0xfff06f, 0xffaf5f, 0xffffff, 0xd7afff, 0xafffff, 0xffafd7, 0xc6c6c6},
};
/* clang-format on */

const struct theme_colors *look_colors(const struct look *look)
{
    return &themes[look->theme][look->palette != PALETTE_RGB];
}

color look_shade(color top)
{
    return color_mix(top, 0x3a2414, 30);
}

static struct style on(color paper, color ink)
{
    return (struct style){ink, paper, 0};
}

/* Makes a hue readable as text: it is darkened on a light page, or else lightened by `lift`. */
static color as_ink(const struct look *look, color hue, int lift)
{
    return look->theme == THEME_LIGHT ? color_mix(hue, 0x000000, 60 - lift / 2)
                                      : color_mix(hue, LIGHT_INK, lift);
}

static struct style rich_style(const struct look *look, enum role role)
{
    const struct theme_colors *colors = look_colors(look);
    const bool is_light = look->theme == THEME_LIGHT;
    const color paper = colors->page;
    switch (role) {
    case ROLE_FAINT:
        return on(paper, color_mix(colors->ink, paper, is_light ? 26 : 38));
    case ROLE_FAINTEST:
        return on(paper, color_mix(colors->ink, paper, 72));
    case ROLE_STRONG:
    case ROLE_BAR_STRONG:
        return on(paper, is_light ? as_ink(look, colors->wood, 40) : colors->wheat);
    case ROLE_KEY:
    case ROLE_BAR_KEY:
        return on(paper, as_ink(look, colors->accent, 15));
    case ROLE_GOOD:
        return on(paper, as_ink(look, colors->safe, 0));
    case ROLE_BAD:
        return on(paper, as_ink(look, colors->danger, 48));
    case ROLE_CHIP:
        return on(colors->wood, colors->ivory);
    case ROLE_SELECTED:
    case ROLE_CURSOR:
    case ROLE_CARD_CURSOR:
        return on(colors->accent, DARK_INK);
    case ROLE_WARNING:
    case ROLE_DANGER:
        return on(colors->danger, look->theme == THEME_COLORBLIND ? DARK_INK : LIGHT_INK);
    case ROLE_FELT:
        return on(colors->felt, color_mix(colors->ivory, colors->felt, is_light ? 0 : 45));
    case ROLE_FELT_KEY:
    case ROLE_CURSOR_SIDE:
        return on(colors->felt, color_mix(colors->accent, LIGHT_INK, is_light ? 60 : 15));
    case ROLE_TILE:
        return on(colors->wheat, DARK_INK);
    case ROLE_TILE_SIDE:
        return on(colors->felt, look_shade(colors->wheat));
    case ROLE_TURNED:
        return on(color_mix(colors->felt, LIGHT_INK, is_light ? 84 : 7), colors->ink);
    case ROLE_PRESSED:
        return on(look_shade(colors->wheat), DARK_INK);
    case ROLE_MISSED:
        return on(color_mix(colors->wheat, 0x9080a0, 55), DARK_INK);
    case ROLE_LIT:
        return on(colors->lit, DARK_INK);
    case ROLE_SAFE:
        return on(colors->safe, DARK_INK);
    default:
        return on(paper, colors->ink);
    }
}

/* Bold and reverse together come out grey on some terminals, so no role has both. */
static const struct {
    struct style basic;
    uint8_t colorless_effects;
} plain_styles[ROLE_COUNT] = {
    [ROLE_PAGE] = {{WHITE, BLACK, 0}, 0},
    [ROLE_FAINT] = {{WHITE, BLACK, 0}, 0},
    [ROLE_FAINTEST] = {{WHITE, BLACK, 0}, 0},
    [ROLE_STRONG] = {{WHITE, BLACK, BOLD}, BOLD},
    [ROLE_KEY] = {{YELLOW, BLACK, BOLD}, BOLD},
    [ROLE_GOOD] = {{GREEN, BLACK, BOLD}, BOLD},
    [ROLE_BAD] = {{RED, BLACK, BOLD}, BOLD},
    [ROLE_BAR] = {{WHITE, BLUE, 0}, REVERSE},
    [ROLE_BAR_STRONG] = {{WHITE, BLUE, BOLD}, REVERSE},
    [ROLE_BAR_KEY] = {{YELLOW, BLUE, BOLD}, REVERSE | UNDERLINE},
    [ROLE_CHIP] = {{WHITE, BLUE, 0}, REVERSE},
    [ROLE_SELECTED] = {{BLACK, CYAN, 0}, REVERSE},
    [ROLE_WARNING] = {{WHITE, RED, BOLD}, REVERSE},
    [ROLE_FELT] = {{WHITE, BLACK, 0}, 0},
    [ROLE_FELT_KEY] = {{YELLOW, BLACK, BOLD}, BOLD},
    [ROLE_TILE] = {{BLACK, YELLOW, 0}, 0},
    [ROLE_TILE_SIDE] = {{YELLOW, BLACK, 0}, 0},
    [ROLE_TURNED] = {{WHITE, BLACK, 0}, 0},
    [ROLE_CURSOR] = {{BLACK, CYAN, 0}, REVERSE},
    [ROLE_CURSOR_SIDE] = {{CYAN, BLACK, 0}, 0},
    [ROLE_PRESSED] = {{YELLOW, BLACK, 0}, 0},
    [ROLE_MISSED] = {{WHITE, BLACK, BOLD}, BOLD},
    [ROLE_LIT] = {{WHITE, MAGENTA, BOLD}, REVERSE | UNDERLINE},
    [ROLE_SAFE] = {{BLACK, GREEN, 0}, BOLD | UNDERLINE},
    [ROLE_DANGER] = {{WHITE, RED, BOLD}, REVERSE},
    [ROLE_CARD_CURSOR] = {{WHITE, BLUE, 0}, BOLD},
};

/* Only dark inks can be read on white, and bold would brighten them. */
static struct style on_white(struct style style, enum role role)
{
    if (style.paper != BLACK)
        return style;
    const bool is_shape = role == ROLE_TILE_SIDE || role == ROLE_CURSOR_SIDE;
    color ink = style.ink == RED ? RED : BLUE;
    if (is_shape)
        ink = style.ink;
    else if (style.ink == WHITE)
        ink = BLACK;
    return (struct style){ink, WHITE, 0};
}

struct style look_style(const struct look *look, enum role role)
{
    if (look_is_rich(look))
        return rich_style(look, role);
    if (look->palette == PALETTE_NONE)
        return (struct style){DEFAULT_COLOR, DEFAULT_COLOR, plain_styles[role].colorless_effects};
    const struct style basic = plain_styles[role].basic;
    return look->theme == THEME_LIGHT ? on_white(basic, role) : basic;
}

struct style look_number(const struct look *look, int number)
{
    static const color basic[][8] = {
        [THEME_DARK] = {CYAN, GREEN, RED, MAGENTA, YELLOW, CYAN, WHITE, WHITE},
        [THEME_LIGHT] = {BLUE, BLACK, RED, MAGENTA, RED, BLUE, BLACK, BLACK},
        [THEME_COLORBLIND] = {CYAN, YELLOW, WHITE, MAGENTA, CYAN, YELLOW, WHITE, WHITE},
    };
    struct style style = look_style(look, ROLE_TURNED);
    if (look->palette != PALETTE_NONE)
        style.ink = (look_is_rich(look) ? numbers : basic)[look->theme][number - 1];
    if (look->palette != PALETTE_8 || look->theme != THEME_LIGHT)
        style.effects |= BOLD;
    return style;
}

struct style look_tint(const struct look *look, int index)
{
    static const color rich[LOOK_TINTS] = {0xffafc7, 0xd7afff, 0x87d7cf,
                                           0xc6c6c6, 0x87afff, 0xafd787};
    static const color basic[LOOK_TINTS] = {RED, MAGENTA, GREEN, WHITE, BLUE, YELLOW};
    struct style style = look_style(look, ROLE_TILE);
    if (look->palette != PALETTE_NONE)
        style.paper = (look_is_rich(look) ? rich : basic)[index % LOOK_TINTS];
    return style;
}
