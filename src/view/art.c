#include "view/art.h"

#include <string.h>

static const char *const game_lines[] = {
#include "art.inc"
    ""};

static const char *const farm_lines[] = {
#include "farm_art.inc"
    ""};

enum { MOST_SPRITES = 192 };

struct named_sprite {
    struct span name;
    struct sprite sprite;
};

struct sheet {
    const char *const *lines;
    int line_count;
    struct named_sprite *all; /* The sprites are listed only once, since a frame asks for dozens. */
    int count;
};

static struct sprite sprite_under(const char *const *line, int x)
{
    struct sprite sprite = {line + 1, x, (int)strcspn(line[1] + x, " "), 0};
    while (sprite.rows[sprite.height][0])
        sprite.height++;
    return sprite;
}

/* In an art file, a line of names follows a blank line, and each picture lies under its name. */
static void list_sprites(struct sheet *sheet)
{
    for (const char *const *line = sheet->lines + 1; line < sheet->lines + sheet->line_count;
         line++) {
        for (struct span names = span_of(line[-1][0] ? "" : *line);
             names.length > 0 && sheet->count < MOST_SPRITES;) {
            const struct span name = span_word(&names);
            sheet->all[sheet->count++] =
                (struct named_sprite){name, sprite_under(line, (int)(name.start - *line))};
        }
    }
}

static struct sprite find_in(struct sheet *sheet, const char *name)
{
    const size_t length = strlen(name);
    if (sheet->count == 0)
        list_sprites(sheet);
    for (int i = 0; i < sheet->count; i++)
        if (sheet->all[i].name.length == length && span_is(sheet->all[i].name, name))
            return sheet->all[i].sprite;
    return (struct sprite){0};
}

struct sprite art_find(const char *name)
{
    static struct named_sprite all[MOST_SPRITES];
    static struct sheet sheet = {game_lines, COUNT_OF(game_lines), all, 0};
    return find_in(&sheet, name);
}

struct sprite farm_art_find(const char *name)
{
    static struct named_sprite all[MOST_SPRITES];
    static struct sheet sheet = {farm_lines, COUNT_OF(farm_lines), all, 0};
    return find_in(&sheet, name);
}

static color color_of(const struct look *look, char letter, color ink)
{
    static const color colors[] = {
        ['k'] = 0x2e2228, ['w'] = 0xffffff, ['g'] = 0xc6c9d0, ['G'] = 0x767c88, ['r'] = 0xe62e2e,
        ['R'] = 0xa8141e, ['p'] = 0xffb3bd, ['P'] = 0xf7679a, ['o'] = 0xf98222, ['y'] = 0xffe95c,
        ['Y'] = 0xe8ac14, ['e'] = 0x56b04a, ['E'] = 0x1f6e28, ['c'] = 0x8fd8ff, ['b'] = 0x1f7fe8,
        ['B'] = 0x27458f, ['v'] = 0xa46ee0, ['V'] = 0x5f2c96, ['f'] = 0xffddb3, ['t'] = 0xd9a873,
        ['n'] = 0xa0662a, ['N'] = 0x6b2e18, ['W'] = 0xfffdf5, ['s'] = 0xcfcbc4, ['l'] = 0x3c8c2c,
        ['L'] = 0x84cc50, ['D'] = 0x143c1c, ['a'] = 0x54b0f0, ['A'] = 0x3484d0};
    /* White wool would be lost on a light page. */
    if (look->theme == THEME_LIGHT && (letter == 'W' || letter == 's'))
        return color_mix(colors[(int)letter], 0x606878, 28);
    return letter == '#' ? ink : colors[(int)letter];
}

/* Sampling at the middle of each pixel keeps a symmetrical picture symmetrical. */
static int source_of(int at, int length, int source_length)
{
    return (2 * at + 1) * source_length / (2 * length);
}

void art_draw_faded(struct painter painter, struct sprite sprite, struct area pixels, color ink,
                    int percent)
{
    for (int y = 0; y < pixels.height; y++) {
        const char *row = sprite.rows[source_of(y, pixels.height, sprite.height)] + sprite.x;
        for (int x = 0; x < pixels.width; x++) {
            const char letter = row[source_of(x, pixels.width, sprite.width)];
            if (letter != '.')
                pixels_fill(painter.canvas, (struct area){pixels.x + x, pixels.y + y, 1, 1},
                            color_mix(color_of(painter.look, letter, ink), ink, percent));
        }
    }
}

bool art_draw_within(struct painter painter, struct sprite sprite, struct area pixels, color ink)
{
    const int scale = smaller(pixels.width / sprite.width, pixels.height / sprite.height);
    if (scale > 0)
        art_draw(painter, sprite, area_centred(pixels, sprite.width * scale, sprite.height * scale),
                 ink);
    return scale > 0;
}
