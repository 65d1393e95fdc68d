#include "engine/sheep/rules/pile.h"
#include "unit/test.h"
#include "view/look.h"
#include "view/sheep/colors.h"

#include <math.h>

static double linear(int level)
{
    const double share = level / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

/* Of black, or a colour from 16 to 255 in xterm's palette, as WCAG reckons it. */
static double luminance(int color)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (color == 0)
        return 0;
    assert_in_range(color, 16, 255);
    if (color >= 232)
        return linear(8 + 10 * (color - 232));
    const int cube = color - 16;
    return 0.2126 * linear(levels[cube / 36]) + 0.7152 * linear(levels[cube / 6 % 6]) +
           0.0722 * linear(levels[cube % 6]);
}

static void assert_readable(struct style style)
{
    const double ink = luminance(style.ink) + 0.05;
    const double paper = luminance(style.paper) + 0.05;
    const double contrast = ink > paper ? ink / paper : paper / ink;
    if (contrast < 4.5)
        fail_msg("ink %d on paper %d has a contrast of only %.1f", style.ink, style.paper,
                 contrast);
}

TEST(every_number_can_be_read_in_every_theme)
{
    for (enum theme theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++) {
        const struct look rich = {.theme = theme, .palette = PALETTE_256};
        const struct look basic = {.theme = theme, .palette = PALETTE_8};
        for (int number = 1; number <= 8; number++) {
            assert_readable(look_number(&rich, number, ROLE_TURNED));
            assert_readable(look_number(&rich, number, ROLE_TURNED_ODD));
            const struct style style = look_number(&basic, number, ROLE_TURNED);
            assert_int_not_equal(style.ink, style.paper);
        }
    }
}

TEST(all_words_can_be_read_in_every_theme)
{
    static const enum role worded[] = {ROLE_PAGE,    ROLE_FAINT, ROLE_STRONG,   ROLE_KEY,
                                       ROLE_GOOD,    ROLE_BAD,   ROLE_BAR,      ROLE_BAR_STRONG,
                                       ROLE_BAR_KEY, ROLE_PROP,  ROLE_PROP_KEY, ROLE_SELECTED,
                                       ROLE_WARNING, ROLE_TILE,  ROLE_TILE_ODD, ROLE_CURSOR,
                                       ROLE_LIT,     ROLE_SAFE,  ROLE_DANGER};
    for (enum theme theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++) {
        const struct look look = {.theme = theme, .palette = PALETTE_256};
        for (int i = 0; i < COUNT_OF(worded); i++)
            assert_readable(look_style(&look, worded[i]));
        for (int kind = 0; kind < SHEEP_KINDS; kind++)
            assert_readable(sheep_card_style(&look, kind));
    }
}

TEST(each_kind_has_a_tint_of_its_own_and_none_is_grey)
{
    for (enum theme theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++) {
        const struct look look = {.theme = theme, .palette = PALETTE_256};
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            assert_in_range(sheep_card_style(&look, kind).paper, 17, 231);
            assert_int_not_equal(sheep_card_style(&look, kind).paper,
                                 sheep_cursor_ring(&look, kind));
            for (int other = 0; other < kind; other++)
                assert_int_not_equal(sheep_card_style(&look, kind).paper,
                                     sheep_card_style(&look, other).paper);
        }
    }
}

TEST(a_basic_terminal_is_asked_for_basic_colours_alone)
{
    for (enum theme theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++) {
        for (enum role role = ROLE_PAGE; role < ROLE_COUNT; role++) {
            const struct style basic =
                look_style(&(struct look){.theme = theme, .palette = PALETTE_8}, role);
            assert_in_range(basic.ink, 0, 7);
            assert_in_range(basic.paper, 0, 7);
            assert_int_not_equal(basic.ink, basic.paper);
            assert_true(look_style(&(struct look){.theme = theme}, role).paper == DEFAULT_COLOR);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_can_be_read_in_every_theme),
        cmocka_unit_test(all_words_can_be_read_in_every_theme),
        cmocka_unit_test(each_kind_has_a_tint_of_its_own_and_none_is_grey),
        cmocka_unit_test(a_basic_terminal_is_asked_for_basic_colours_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
