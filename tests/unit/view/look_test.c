#include "engine/seek/rules/cast.h"
#include "engine/sheep/rules/pile.h"
#include "unit/test.h"
#include "view/art.h"
#include "view/look.h"
#include "view/sheep/card.h"
#include "view/sheep/colors.h"

#include <math.h>
#include <string.h>

static double linear(int level)
{
    const double share = level / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static color as_shown(const struct look *look, color rgb)
{
    return look->palette == PALETTE_256 ? color_of_number(color_number(rgb)) : rgb;
}

/* As WCAG reckons it, of the colour that the terminal shows. */
static double luminance(const struct look *look, color rgb)
{
    rgb = as_shown(look, rgb);
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 0xff) +
           0.0722 * linear(rgb & 0xff);
}

enum { RICH_LOOKS = 6 };

static struct look rich_look(int index)
{
    return (struct look){(enum theme)(index / 2), index % 2 ? PALETTE_RGB : PALETTE_256,
                         .boxes = true};
}

static void assert_readable(const struct look *look, struct style style)
{
    const double ink = luminance(look, style.ink) + 0.05;
    const double paper = luminance(look, style.paper) + 0.05;
    const double contrast = ink > paper ? ink / paper : paper / ink;
    if (contrast < 4.5)
        fail_msg("ink %06x on paper %06x has a contrast of only %.1f", style.ink, style.paper,
                 contrast);
}

TEST(every_number_can_be_read_in_every_theme)
{
    for (int i = 0; i < RICH_LOOKS; i++) {
        const struct look rich = rich_look(i);
        const struct look basic = {.theme = rich.theme, .palette = PALETTE_8};
        for (int number = 1; number <= 8; number++) {
            assert_readable(&rich, look_number(&rich, number));
            assert_int_not_equal(look_number(&basic, number).ink,
                                 look_number(&basic, number).paper);
        }
    }
}

TEST(all_words_can_be_read_in_every_theme)
{
    static const enum role worded[] = {
        ROLE_PAGE, ROLE_FAINT,      ROLE_STRONG,  ROLE_KEY,  ROLE_GOOD,     ROLE_BAD,
        ROLE_BAR,  ROLE_BAR_STRONG, ROLE_BAR_KEY, ROLE_CHIP, ROLE_SELECTED, ROLE_WARNING,
        ROLE_TILE, ROLE_CURSOR,     ROLE_LIT,     ROLE_SAFE, ROLE_DANGER};
    for (int i = 0; i < RICH_LOOKS; i++) {
        const struct look look = rich_look(i);
        for (int role = 0; role < COUNT_OF(worded); role++)
            assert_readable(&look, look_style(&look, worded[role]));
        for (int kind = 0; kind < SHEEP_KINDS; kind++)
            assert_readable(&look, sheep_card_style(&look, DECK_FACES, kind));
    }
}

TEST(each_kind_has_a_tint_of_its_own_and_only_free_cards_are_bright)
{
    for (int i = 0; i < RICH_LOOKS; i++) {
        const struct look look = rich_look(i);
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            const color tint = sheep_card_style(&look, DECK_FACES, kind).paper;
            assert_true(luminance(&look, tint) >
                        1.3 * luminance(&look, sheep_covered_color(&look, kind, 1)));
            for (int other = 0; other < kind; other++)
                assert_int_not_equal(tint, sheep_card_style(&look, DECK_FACES, other).paper);
        }
    }
}

TEST(a_basic_terminal_is_asked_for_basic_colours_alone)
{
    for (enum theme theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++) {
        for (enum role role = ROLE_PAGE; role < ROLE_COUNT; role++) {
            const struct style basic =
                look_style(&(struct look){.theme = theme, .palette = PALETTE_8}, role);
            assert_in_range(basic.ink, BLACK, WHITE);
            assert_in_range(basic.paper, BLACK, WHITE);
            assert_int_not_equal(basic.ink, basic.paper);
            assert_true(look_style(&(struct look){.theme = theme}, role).paper == DEFAULT_COLOR);
        }
    }
}

TEST(each_of_the_256_is_its_own_nearest)
{
    for (int number = 16; number < 256; number++)
        assert_int_equal(color_number(color_of_number(number)), number);
}

static void assert_drawn(const char *name, int width, int height)
{
    const struct sprite sprite = art_find(name);
    if (sprite.width != width || sprite.height != height)
        fail_msg("%s is %dx%d", name, sprite.width, sprite.height);
    for (int y = 0; y < height; y++)
        assert_int_equal(strcspn(sprite.rows[y] + sprite.x, " "), width);
}

TEST(every_card_and_operator_has_a_whole_picture)
{
    for (int kind = 0; kind < SHEEP_KINDS; kind++) {
        assert_drawn(face_key(DECK_FACES, kind), 7, 7);
        assert_drawn(face_key(DECK_FARM, kind), 7, 7);
        assert_drawn(phrase("small-%s", face_key(DECK_FACES, kind)).text, 5, 5);
        assert_drawn(phrase("small-%s", face_key(DECK_FARM, kind)).text, 5, 5);
    }
    /* The last picture would be the first to be lost if the list of them were too short. */
    assert_drawn("pennant", 4, 5);
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        assert_drawn(seek_operators[i].name, 9, 8);
}

static double lab_curve(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

static void to_lab(color rgb, double lab[3])
{
    const double red = linear(rgb >> 16);
    const double green = linear(rgb >> 8 & 0xff);
    const double blue = linear(rgb & 0xff);
    const double x = lab_curve((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.95047);
    const double y = lab_curve(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    const double z = lab_curve((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.08883);
    lab[0] = 116 * y - 16;
    lab[1] = 500 * (x - y);
    lab[2] = 200 * (y - z);
}

static double cie76(color a, color b)
{
    double first[3];
    double second[3];
    to_lab(a, first);
    to_lab(b, second);
    return hypot(hypot(first[0] - second[0], first[1] - second[1]), first[2] - second[2]);
}

TEST(the_covered_cards_of_an_open_pile_stand_14_apart_from_each_other_and_the_ground)
{
    enum { KINDS = 10 };
    assert_float_equal(cie76(0xff0000, 0x0000ff), 176.3, 0.1);
    for (int i = 0; i < 2 * RICH_LOOKS; i++) {
        struct look look = rich_look(i / 2);
        look.deck = i % 2 ? DECK_FARM : DECK_FACES;
        color colors[KINDS + 1] = {look_colors(&look)->felt};
        for (int kind = 0; kind < KINDS; kind++) {
            colors[kind + 1] = sheep_covered_color(&look, kind, 1);
            for (int other = 0; other <= kind; other++)
                if (cie76(colors[kind + 1], colors[other]) < 14)
                    fail_msg("%06x is too like %06x", colors[kind + 1], colors[other]);
        }
    }
}

/* Grey is for the table, and for cards whose faces are hidden. */
TEST(every_covered_kind_has_a_hue_and_stands_20_apart_from_the_table)
{
    for (int i = 0; i < RICH_LOOKS; i++) {
        const struct look look = rich_look(i);
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            const color covered = as_shown(&look, sheep_covered_color(&look, kind, 1));
            double lab[3];
            to_lab(covered, lab);
            if (hypot(lab[1], lab[2]) < 18 || cie76(covered, look_colors(&look)->felt) < 20)
                fail_msg("%06x is grey, or too like %06x", covered, look_colors(&look)->felt);
        }
    }
}

static int count_pixels(const struct canvas *canvas, color wanted)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += (canvas->cells[i].style.ink == wanted) + (canvas->cells[i].style.paper == wanted);
    return count;
}

/* Gives the distance between a card and the commonest colour of the picture that is drawn on it. */
static double picture_distance(const struct look *look, int kind, int depth, int side)
{
    const struct area area = {0, 0, side, side};
    struct canvas canvas = {0};
    /* The canvas stops short of the card's lip. */
    canvas_resize(&canvas, side, (side - 1) / PIXELS_A_ROW);
    canvas_clear(&canvas, look_style(look, ROLE_FELT));
    sheep_draw_card_body(
        (struct painter){.canvas = &canvas, .look = look},
        &(struct card_picture){
            .area = area, .showing = area, .kind = kind, .has_face = true, .depth = depth});
    const color card = canvas.cells[0].style.paper;
    color commonest = card;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        const color ink = canvas.cells[i].style.ink;
        if (ink != card &&
            (commonest == card || count_pixels(&canvas, ink) > count_pixels(&canvas, commonest)))
            commonest = ink;
    }
    canvas_free(&canvas);
    return cie76(as_shown(look, card), as_shown(look, commonest));
}

TEST(every_picture_stands_apart_from_its_card_whether_free_or_covered)
{
    static const struct {
        int depth, side;
    } cards[] = {{0, 9}, {1, 9}, {1, 15}};
    for (int i = 0; i < 2 * RICH_LOOKS; i++) {
        struct look look = rich_look(i / 2);
        look.deck = i % 2 ? DECK_FARM : DECK_FACES;
        for (int kind = 0; kind < SHEEP_KINDS; kind++) {
            for (int card = 0; card < COUNT_OF(cards); card++) {
                const double distance =
                    picture_distance(&look, kind, cards[card].depth, cards[card].side);
                /* A covered farm picture has neither dark lines nor a pale ground to help it. */
                if (distance < (look.deck == DECK_FARM && cards[card].depth > 0 ? 40 : 28))
                    fail_msg("%s is only %.0f from its card", face_key(look.deck, kind), distance);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_can_be_read_in_every_theme),
        cmocka_unit_test(all_words_can_be_read_in_every_theme),
        cmocka_unit_test(each_kind_has_a_tint_of_its_own_and_only_free_cards_are_bright),
        cmocka_unit_test(a_basic_terminal_is_asked_for_basic_colours_alone),
        cmocka_unit_test(each_of_the_256_is_its_own_nearest),
        cmocka_unit_test(every_card_and_operator_has_a_whole_picture),
        cmocka_unit_test(
            the_covered_cards_of_an_open_pile_stand_14_apart_from_each_other_and_the_ground),
        cmocka_unit_test(every_covered_kind_has_a_hue_and_stands_20_apart_from_the_table),
        cmocka_unit_test(every_picture_stands_apart_from_its_card_whether_free_or_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
