#include "view/logo.h"

#include "text/language.h"
#include "view/art.h"
#include "view/sheep/colors.h"

#include <string.h>

static const char name[] = "PEEKABAA";
static const char alphabet[] = "PEKAB";
enum { LETTER_INK = 0x2e2228 };
/* The sheep hides behind the B of BAA. */
enum { LETTERS = sizeof name - 1, SHEEP_LETTER = 5 };

/* A design's measures are in pixels, before they are scaled. */
struct design {
    const char *font, *head; /* A font is one picture, whose letters stand a column apart. */
    int margin;              /* The margin lies between a letter and the edge of its tile. */
    int gap;                 /* The gap lies between tiles. */
    int scale;
};

/* The largest design comes first, because the first that fits is used. */
static const struct design designs[] = {
    {"bold-letters", "large-head", 2, 2, 2}, {"bold-letters", "small-head", 1, 1, 2},
    {"bold-letters", "large-head", 2, 2, 1}, {"bold-letters", "small-head", 1, 1, 1},
    {"thin-letters", "small-head", 1, 0, 1},
};

static int letter_width(const struct design *design)
{
    return (art_find(design->font).width + 1) / (int)strlen(alphabet) - 1;
}

static struct point tile_size(const struct design *design)
{
    return (struct point){letter_width(design) + 2 * design->margin,
                          art_find(design->font).height + 2 * design->margin};
}

/*
 * Returns the size in cells. The hooves overlap the tiles by a pixel, and a tile's side adds one.
 */
static struct point design_size(const struct design *design)
{
    const struct point tile = tile_size(design);
    return (struct point){(LETTERS * (tile.x + design->gap) - design->gap) * design->scale,
                          pixels_row((art_find(design->head).height + tile.y) * design->scale + 1)};
}

/* An easel draws each pixel of a picture as a square of side `scale`, counting from `origin`. */
struct easel {
    struct painter painter;
    struct point origin;
    int scale;
};

static void fill(const struct easel *easel, struct area area, color paint)
{
    const int scale = easel->scale;
    pixels_fill(easel->painter.canvas,
                (struct area){easel->origin.x + area.x * scale, easel->origin.y + area.y * scale,
                              area.width * scale, area.height * scale},
                paint);
}

static void paint_sprite(const struct easel *easel, struct sprite sprite, struct point at)
{
    const int scale = easel->scale;
    art_draw(easel->painter, sprite,
             (struct area){easel->origin.x + at.x * scale, easel->origin.y + at.y * scale,
                           sprite.width * scale, sprite.height * scale},
             LETTER_INK);
}

static void paint_design(struct painter painter, const struct design *design, struct point at)
{
    const struct easel easel = {painter, {at.x, at.y * PIXELS_A_ROW}, design->scale};
    const struct point tile = tile_size(design);
    const int width = letter_width(design);
    const int pitch = tile.x + design->gap;
    const int top = art_find(design->head).height - 1;
    for (int i = 0; i < LETTERS; i++) {
        const color tint = sheep_card_style(painter.look, DECK_FACES, i).paper;
        const int letter = (int)(strchr(alphabet, name[i]) - alphabet);
        fill(&easel, (struct area){i * pitch, top, tile.x, tile.y}, tint);
        fill(&easel, (struct area){i * pitch, top + tile.y, tile.x, 1}, look_shade(tint));
        struct sprite sprite = art_find(design->font);
        sprite.x += letter * (width + 1);
        sprite.width = width;
        paint_sprite(&easel, sprite,
                     (struct point){i * pitch + design->margin, top + design->margin});
    }
    paint_sprite(
        &easel, art_find(design->head),
        (struct point){SHEEP_LETTER * pitch + (tile.x - art_find(design->head).width) / 2, 0});
}

/* Without pixels, or without room for them, the letters are characters on framed cards. */
static const char *const typed_head[] = {"  .@@@@@.  ", "<@( o o )@>"};
enum { CARD_ROWS = 3, TYPED_ROWS = COUNT_OF(typed_head) + CARD_ROWS };

static void draw_logo_in_characters(struct painter painter, struct area area)
{
    const int pitch = clamp(area.width / LETTERS, 4, 7);
    const int width = pitch < 5 ? 3 : 5;
    const int left = area.x + (area.width - (LETTERS - 1) * pitch - width) / 2;
    for (int row = 0; row < COUNT_OF(typed_head); row++)
        draw_centred(
            painter,
            (struct area){left + SHEEP_LETTER * pitch + width / 2 - 5, area.y + row, 11, 1},
            typed_head[row], ROLE_STRONG);
    for (int i = 0; i < LETTERS; i++) {
        const struct area card = {left + i * pitch, area.y + COUNT_OF(typed_head), width,
                                  CARD_ROWS};
        draw_box(painter, card, FRAME_ROUND, sheep_card_style(painter.look, DECK_FACES, i));
        canvas_put(painter.canvas, card.x + width / 2, card.y + 1, (uint32_t)name[i],
                   sheep_card_style(painter.look, DECK_FACES, i));
    }
}

static const struct design *design_for(const struct look *look, struct area room)
{
    for (int i = 0; i < COUNT_OF(designs) && look_has_pixels(look); i++) {
        const struct point size = design_size(&designs[i]);
        if (size.x + 2 <= room.width && size.y <= room.height)
            return &designs[i];
    }
    return NULL;
}

static int art_rows(const struct design *design)
{
    return design ? design_size(design).y : TYPED_ROWS;
}

static const char *motto(void)
{
    return tr("Two little games that always play fair");
}

int logo_rows(const struct look *look, struct area room)
{
    const int rows = art_rows(design_for(look, room));
    if (rows > room.height)
        return 0;
    /* The motto needs three spare rows, so that the logo keeps its gaps. Five give it a gap too. */
    const int spare = room.height - rows;
    return rows + (spare < 3 || text_width(motto()) > room.width ? 0 : spare < 5 ? 1 : 2);
}

void draw_logo(struct painter painter, struct area area)
{
    const struct design *design = design_for(painter.look, area);
    if (design)
        paint_design(painter, design,
                     (struct point){area.x + (area.width - design_size(design).x) / 2, area.y});
    else
        draw_logo_in_characters(painter, area);
    if (area.height > art_rows(design))
        draw_centred(painter, (struct area){area.x, area.y + area.height - 1, area.width, 1},
                     motto(), ROLE_STRONG);
}

/* Returns a height that rises from 2 to `height` and falls again, once every `period` columns. */
static int hill_at(int x, int period, int height)
{
    const int along = x % period;
    return 2 + (ease(smaller(along, period - along), period / 2) * (height - 2) + 500) / 1000;
}

void draw_meadow(struct painter painter, struct area area)
{
    enum { GRASS = 0x5faf5f };
    enum { LEAST_ROWS = 3, MOST_ROWS = 6, NEAR_PERIOD = 74, FAR_PERIOD = 106, STRIDE = 37 };
    if (!look_has_pixels(painter.look) || area.height < LEAST_ROWS)
        return;
    const struct theme_colors *colors = look_colors(painter.look);
    const struct sprite lamb = art_find("lamb");
    const int height = smaller(area.height, MOST_ROWS) * PIXELS_A_ROW - 1;
    const struct easel easel = {painter, {area.x, (area.y + area.height) * PIXELS_A_ROW}, 1};
    const int near_height = larger(height - lamb.height - 1, 3);
    for (int x = 0; x < area.width; x++) {
        const int far = hill_at(x + FAR_PERIOD / 2, FAR_PERIOD, height - 1);
        const int near = hill_at(x, NEAR_PERIOD, near_height);
        fill(&easel, (struct area){x, -far, 1, far}, colors->felt);
        fill(&easel, (struct area){x, -near, 1, near}, color_mix(colors->felt, GRASS, 55));
    }
    for (int x = STRIDE / 3, nth = 0; x < area.width - 10 && height > near_height + lamb.height;
         x += STRIDE, nth++)
        paint_sprite(&easel, nth % 3 == 1 ? art_find("pennant") : lamb,
                     (struct point){x, 1 - hill_at(x + 3, NEAR_PERIOD, near_height) - lamb.height});
}
