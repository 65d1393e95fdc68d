#include "view/sheep/colors.h"

#include "engine/sheep/rules/pile.h"

enum { CARD_INK = 0x1c1c1c };

struct tint {
    color rgb;
    /* Among 256 colours the nearest would merge, so these are chosen: free, lit and covered. */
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
    [MEADOW] = {0xa3d69c, 151, 108, 65}, [BUTTER] = {0xfcec9a, 229, 144, 101},
    [SKY] = {0x9ccdf2, 153, 110, 67},    [PEACH] = {0xffc596, 216, 180, 137},
    [ROSE] = {0xfdbcd3, 218, 175, 96},   [LILAC] = {0xc4b5f0, 147, 104, 60},
    [CORAL] = {0xf79e98, 210, 174, 95},  [MINT] = {0xa0e8d8, 158, 109, 66},
    [PEARL] = {0xeef2fb, 231, 146, 103}, [LIME] = {0xd6e87f, 192, 143, 58},
    [BRICK] = {0xee7f62, 203, 167, 131}, [ORCHID] = {0xdb9be8, 177, 140, 97},
    [MOSS] = {0xb4c878, 149, 107, 59},   [SLATE] = {0x94a6d6, 111, 68, 61},
    [STEEL] = {0xbfd0d4, 152, 73, 30},   [AMBER] = {0xfdae48, 215, 179, 94}};

/* A farm picture stands on the hue that goes with it. */
static struct tint tint_of(enum deck deck, int kind)
{
    static const enum hue farm[SHEEP_KINDS] = {MEADOW, CORAL, BUTTER, SKY,   LILAC, PEACH,
                                               MINT,   LIME,  ROSE,   AMBER, STEEL, BRICK,
                                               MOSS,   SLATE, PEARL,  ORCHID};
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
    const color top = look->palette == PALETTE_RGB ? tint.rgb : color_of_number(tint.free);
    /* The farm's pictures bring their own colours. Only the sheep, being white, needs a ground. */
    const int paleness = deck == DECK_FACES || kind == 0 ? 0
                         : look->palette == PALETTE_RGB  ? 62
                                                         : 100;
    return (struct style){CARD_INK, color_mix(top, look_colors(look)->ivory, paleness), 0};
}

/* The first steps are the widest, as what comes free next matters most. No two in a row are alike.
 */
static int fade_at(int depth)
{
    static const int fades[] = {52, 67, 77, 84};
    return depth <= COUNT_OF(fades) ? fades[depth - 1] : 89 - (depth - COUNT_OF(fades) - 1) % 3 * 3;
}

color sheep_covered_color(const struct look *look, int kind, int depth)
{
    const struct theme_colors *colors = look_colors(look);
    const bool is_rgb = look->palette == PALETTE_RGB;
    /* The 256 have no darker shades that are calm, so there only the nearest keep their hue. */
    if (kind != SHEEP_UNSEEN && !is_rgb && depth == 1)
        return color_of_number(tint_of(look->deck, kind).covered);
    const color top = !is_rgb                ? 0xdadada
                      : kind == SHEEP_UNSEEN ? colors->ivory
                                             : tint_of(look->deck, kind).rgb;
    return color_mix(top, colors->shadow, fade_at(depth) + (kind == SHEEP_UNSEEN ? 4 : 0));
}

color sheep_lit_color(const struct look *look, int kind)
{
    const struct theme_colors *colors = look_colors(look);
    if (look->palette != PALETTE_RGB)
        return kind == SHEEP_UNSEEN ? 0xa8a8a8 : color_of_number(tint_of(look->deck, kind).lit);
    return color_mix(kind == SHEEP_UNSEEN ? colors->ivory : tint_of(look->deck, kind).rgb,
                     colors->shadow, 32);
}
