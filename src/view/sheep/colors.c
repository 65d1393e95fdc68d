#include "view/sheep/colors.h"

#include "engine/sheep/rules/pile.h"

enum { CARD_INK = 0x1c1c1c };

struct tint {
    color pale, deep; /* A free card is pale, and a covered card is deep. */
    /* With 256 colours the nearest matches would merge, so these numbers are picked by hand. */
    uint8_t free, lit, covered;
};

enum hue {
    MEADOW,
    BUTTER,
    SKY,
    PEACH,
    ROSE,
    LILAC,
    CORAL,
    MINT,
    PEARL,
    LIME,
    BRICK,
    ORCHID,
    MOSS,
    SLATE,
    STEEL,
    AMBER
};

/* Nine of the first ten faces are yellow discs, so it is the tint that tells them apart. */
static const struct tint tints[] = {
    [MEADOW] = {0xa3d69c, 0x4a8547, 151, 108, 65}, [BUTTER] = {0xfcec9a, 0x968a32, 229, 143, 100},
    [SKY] = {0x9ccdf2, 0x38739f, 153, 110, 31},    [PEACH] = {0xffc596, 0xa5682f, 216, 173, 130},
    [ROSE] = {0xfdbcd3, 0xa25a7c, 218, 175, 132},  [LILAC] = {0xc4b5f0, 0x63599f, 147, 104, 61},
    [CORAL] = {0xf79e98, 0x96443e, 210, 174, 131}, [MINT] = {0xa0e8d8, 0x2c8c7d, 158, 73, 30},
    [PEARL] = {0xeef2fb, 0x8489ad, 231, 146, 103}, [LIME] = {0xd6e87f, 0x698a1f, 192, 107, 64},
    [BRICK] = {0xee7f62, 0x7d3420, 203, 167, 88},  [ORCHID] = {0xdb9be8, 0x86449a, 177, 140, 97},
    [MOSS] = {0xb4c878, 0x5d6420, 149, 144, 58},   [SLATE] = {0x94a6d6, 0x223c74, 111, 68, 25},
    [STEEL] = {0xbfd0d4, 0x2f6a80, 152, 109, 24},  [AMBER] = {0xfdae48, 0x8a5a10, 215, 179, 94},
};

/* Each farm picture stands on a hue far from its own, so that it stands out. */
static struct tint tint_of(enum deck deck, int kind)
{
    static const enum hue farm[SHEEP_KINDS] = {MEADOW, MINT,  LILAC, PEACH, BUTTER, SKY,
                                               PEARL,  CORAL, LIME,  SLATE, MOSS,   STEEL,
                                               ORCHID, ROSE,  BRICK, AMBER};
    return tints[deck == DECK_FARM ? (int)farm[kind] : kind];
}

struct style sheep_card_style(const struct look *look, enum deck deck, int kind)
{
    static const color basic[] = {GREEN, YELLOW, CYAN, MAGENTA, RED};
    if (look->palette == PALETTE_NONE)
        return (struct style){DEFAULT_COLOR, DEFAULT_COLOR, REVERSE};
    if (look->palette == PALETTE_8)
        return (struct style){BLACK, basic[kind % COUNT_OF(basic)], 0};
    const struct tint tint = tint_of(deck, kind);
    const color top = look->palette == PALETTE_RGB ? tint.pale : color_of_number(tint.free);
    /* The farm's pictures bring their own colours. Only the sheep, being white, needs a ground. */
    const int paleness = deck == DECK_FARM && kind != 0 && look->palette == PALETTE_RGB ? 30 : 0;
    return (struct style){CARD_INK, color_mix(top, look_colors(look)->ivory, paleness), 0};
}

/* The first steps are the widest, as what comes free next matters most. */
static int fade_at(int depth)
{
    static const int fades[] = {0, 42, 60, 72};
    /* No two neighbouring depths fade alike. */
    return depth <= COUNT_OF(fades) ? fades[depth - 1] : 82 - (depth - COUNT_OF(fades) - 1) % 3 * 5;
}

color sheep_covered_color(const struct look *look, int kind, int depth)
{
    const struct theme_colors *colors = look_colors(look);
    const bool is_rgb = look->palette == PALETTE_RGB;
    /* The 256 colours have no calm darker shades, so there only a depth of 1 keeps its hue. */
    if (kind == SHEEP_UNSEEN || (!is_rgb && depth > 1))
        return color_mix(is_rgb ? colors->ivory : 0xdadada, colors->felt,
                         60 + fade_at(depth) * 2 / 5);
    const struct tint tint = tint_of(look->deck, kind);
    return is_rgb ? color_mix(tint.deep, colors->felt, fade_at(depth))
                  : color_of_number(tint.covered);
}

color sheep_lit_color(const struct look *look, int kind)
{
    const struct theme_colors *colors = look_colors(look);
    if (kind == SHEEP_UNSEEN)
        return look->palette == PALETTE_RGB ? color_mix(colors->ivory, colors->felt, 36) : 0xa8a8a8;
    const struct tint tint = tint_of(look->deck, kind);
    return look->palette == PALETTE_RGB ? color_mix(tint.deep, tint.pale, 40)
                                        : color_of_number(tint.lit);
}
