#include "view/sheep/colors.h"

#include "engine/sheep/rules/pile.h"

enum { HOT_PINK = 198 };

struct tint {
    int16_t top, side, patch;
};

static struct tint tint_of(const struct look *look, int kind)
{
    static const struct tint usual[SHEEP_KINDS] = {
        {114, 71, 22},  {229, 185, 58}, {117, 74, 24},  {215, 172, 130},
        {218, 175, 89}, {147, 104, 55}, {210, 167, 88}, {123, 80, 30},
        {231, 250, 60}, {191, 148, 64}, {220, 178, 94}, {213, 170, 91},
        {158, 115, 29}, {69, 26, 18},   {37, 30, 23},   {173, 130, 52}};
    /* These differ in lightness, and along blue to yellow. */
    static const struct tint colorblind[SHEEP_KINDS] = {
        {75, 32, 25},   {229, 185, 100}, {159, 116, 31}, {208, 166, 130},
        {218, 175, 96}, {105, 62, 19},   {226, 184, 58}, {36, 29, 23},
        {231, 250, 60}, {180, 137, 94},  {33, 26, 17},   {176, 133, 54},
        {122, 79, 29},  {167, 124, 52},  {142, 100, 22}, {189, 146, 61}};
    return (look->theme == THEME_COLORBLIND ? colorblind : usual)[kind];
}

struct card_colors sheep_tint(const struct look *look, int kind)
{
    return (struct card_colors){tint_of(look, kind).top, tint_of(look, kind).side};
}

int16_t sheep_patch(const struct look *look, int kind)
{
    return tint_of(look, kind).patch;
}

struct card_colors sheep_grey(const struct look *look, int depth)
{
    /* The first steps are the widest: what comes free next matters most. */
    static const int16_t on_dark[] = {245, 242, 240, 239, 238, 238, 237};
    static const int16_t on_light[] = {247, 245, 243, 242, 241, 241, 240};
    const int step = depth < 1 ? 0 : smaller(depth, COUNT_OF(on_dark)) - 1;
    return look->theme == THEME_LIGHT ? (struct card_colors){on_light[step], 236}
                                      : (struct card_colors){on_dark[step], SHEEP_DARK_INK};
}

const struct table_colors *sheep_table_colors(const struct look *look)
{
    static const struct table_colors themes[] = {
        [THEME_DARK] =
            {{144, SHEEP_DARK_INK}, {173, 52}, {94, 58}, {124, 88}, 233, 235, HOT_PINK, 84},
        [THEME_LIGHT] = {{144, 58}, {173, 52}, {137, 94}, {160, 124}, 253, 251, 16, 28},
        [THEME_COLORBLIND] = {{144, 58}, {173, 52}, {60, 17}, {208, 166}, 233, 235, 231, 39},
    };
    return &themes[look->theme];
}

int16_t sheep_cursor_ring(const struct look *look, int kind)
{
    const int16_t usual = sheep_table_colors(look)->cursor;
    if (tint_of(look, kind).top == usual)
        return HOT_PINK;
    return usual;
}

struct style sheep_card_style(const struct look *look, int kind)
{
    enum { BLACK, RED, GREEN, YELLOW, MAGENTA = 5, CYAN };
    static const int16_t basic[] = {GREEN, YELLOW, CYAN, MAGENTA, RED};
    if (look->palette == PALETTE_NONE)
        return (struct style){DEFAULT_COLOR, DEFAULT_COLOR, REVERSE};
    if (look->palette == PALETTE_8)
        return (struct style){BLACK, basic[kind % COUNT_OF(basic)], 0};
    return (struct style){SHEEP_DARK_INK, tint_of(look, kind).top, 0};
}
