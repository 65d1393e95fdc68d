#include "view/journey_map.h"

#include "engine/random.h"
#include "engine/seek/rules/cast.h"
#include "play/progress.h"
#include "play/records.h"
#include "view/art.h"
#include "view/pixels.h"
#include "view/sheep/colors.h"
#include "words/faces.h"
#include "words/stages.h"

enum { LEAST_ROWS = 3, MOST_ROWS = 9, WHOLE_WAY = 1000 };

/* One chapter's part of the map. */
struct band {
    struct painter painter;
    const struct player *player;
    int chapter;
    struct area area;
    struct area path;  /* as high as a stop */
    struct style land; /* for words on it */
};

/* How far from the left of its band a stop lies. The path turns back in every other one. */
static int share_of(const struct category *stop)
{
    int before = 0;
    int count = 0;
    FOR_EACH_STOP (other) {
        count += other->puzzle->chapter == stop->puzzle->chapter;
        before += other->puzzle->chapter == stop->puzzle->chapter && other < stop;
    }
    const int along = WHOLE_WAY * before / larger(count - 1, 1);
    return stop->puzzle->chapter % 2 ? WHOLE_WAY - along : along;
}

const struct category *journey_map_step(const struct category *from, struct point step)
{
    const int chapter = clamp(from->puzzle->chapter + step.y, 0, journey_chapter_count() - 1);
    if (abs(step.x) == 1)
        return category_of_stop(category_stop(from) + (chapter % 2 ? -step.x : step.x));

    const int wanted = share_of(from) + step.x * WHOLE_WAY;
    const struct category *best = NULL;
    FOR_EACH_STOP (stop)
        if (stop->puzzle->chapter == chapter &&
            (!best || abs(share_of(stop) - wanted) < abs(share_of(best) - wanted)))
            best = stop;
    return best;
}

static struct style land_style(const struct look *look, int chapter)
{
    /* In RGB, and among 256 colours. */
    static const color grounds[][2] = {{0x35683a, 0x5f875f}, {0x27553a, 0x005f00},
                                       {0x5d6430, 0x5f5f00}, {0x5e4428, 0x875f00},
                                       {0x232c52, 0x00005f}, {0x235c56, 0x005f5f}};
    if (!look_is_rich(look))
        return look_style(look, ROLE_FELT);
    return (struct style){look_colors(look)->ivory,
                          grounds[chapter % COUNT_OF(grounds)][look->palette != PALETTE_RGB], 0};
}

static void draw_land(const struct band *band)
{
    enum { PIXELS_A_TUFT = 45 };
    const struct painter painter = band->painter;
    const struct area pixels = pixels_of_cells(band->area);
    struct random random = random_from((uint64_t)band->chapter);
    canvas_fill(painter.canvas, band->area, ' ', band->land);
    if (!look_has_pixels(painter.look))
        return;
    for (int left = pixels.width * pixels.height / PIXELS_A_TUFT;
         left > 0 && painter.look->palette == PALETTE_RGB; left--) {
        const int x = pixels.x + random_below(&random, pixels.width);
        pixels_fill(painter.canvas,
                    (struct area){x, pixels.y + random_below(&random, pixels.height), 1, 1},
                    color_mix(band->land.paper, band->land.ink, 7));
    }
    art_draw_within(
        painter, art_find(phrase("landmark-%d", band->chapter + 1).text),
        area_centred((struct area){pixels.x, pixels.y, band->path.x - 2 - pixels.x, pixels.height},
                     pixels.width, larger(pixels.height - 2, LEAST_ROWS * PIXELS_A_ROW)),
        DEFAULT_COLOR);
}

/* `way` is in cells, and one of them thick. */
static void draw_way(const struct band *band, struct area way, bool is_trodden)
{
    const struct look *look = band->painter.look;
    struct style style = band->land;
    if (look_is_rich(look))
        style.paper = color_mix(style.paper, look_colors(look)->wheat, is_trodden ? 70 : 25);
    canvas_fill(band->painter.canvas, way,
                look_is_rich(look) ? ' '
                : way.height > 1   ? '|'
                : is_trodden       ? '='
                                   : '-',
                style);
}

/* What a stop shows once it is won or its operator is found, by its emoji and its picture. */
struct token {
    struct phrase glyph;
    const char *art;
};

static struct token token_of(const struct band *band, const struct category *stop)
{
    const uint32_t face = stop->puzzle->face;
    const int crop = 1 + category_stop(stop) % (SHEEP_KINDS - 1);
    if (records_stars(band->player, stop) == 0 || !band->painter.look->emoji)
        return (struct token){phrase("%d", category_stop(stop) + 1), NULL};
    return face ? (struct token){text_of_character(face), seek_operator_with(face)->name}
                : (struct token){face_glyph(DECK_FARM, crop, false), face_key(DECK_FARM, crop)};
}

static void write_centred(const struct band *band, struct area area, int y, const char *text,
                          struct style style)
{
    canvas_text(band->painter.canvas, area.x + (area.width - text_width(text) + 1) / 2, y, text,
                style);
}

static void draw_stop(const struct band *band, const struct category *stop, struct area area,
                      bool is_selected)
{
    /* Hideouts are wheat, like their tiles, and pens the green of the sheep's card. */
    const struct painter painter = band->painter;
    const struct look *look = painter.look;
    const struct token token = token_of(band, stop);
    const int middle = area.y + area.height / 2;
    struct style style = stop->kind == GAME_SEEK || look->palette == PALETTE_NONE
                             ? look_style(look, ROLE_TILE)
                             : sheep_card_style(look, DECK_FACES, 0);
    if (is_selected)
        style = look_style(look, ROLE_SELECTED);
    canvas_fill(painter.canvas, area, ' ', style);
    if (!token.art || !look_has_pixels(look) ||
        !art_draw_within(painter, art_find(token.art), pixels_of_cells(area), DEFAULT_COLOR))
        write_centred(band, area, middle, token.glyph.text, style);
    if (is_selected) {
        style = (struct style){look_style(look, ROLE_FELT_KEY).ink, band->land.paper, BOLD};
        canvas_put(painter.canvas, area.x - 1, middle, '>', style);
        canvas_put(painter.canvas, area.x + area.width, middle, '<', style);
        canvas_focus(painter.canvas, area.x + area.width / 2, middle);
    }

    const int stars = records_stars(band->player, stop);
    if (stars > 0)
        write_centred(band, area, area.y + area.height, say_star_marks(stars, !look->boxes).text,
                      (struct style){look_style(look, ROLE_FELT_KEY).ink, band->land.paper, 0});
    const struct area above = {area.x, band->area.y, area.width, area.y - band->area.y};
    if (stop == journey_next(band->player) && stars < MOST_STARS &&
        !(look_has_pixels(look) &&
          art_draw_within(painter, art_find("lamb"), pixels_of_cells(above), DEFAULT_COLOR)))
        write_centred(band, area, area.y - 1, face_glyph(DECK_FARM, 0, !look->emoji).text,
                      band->land);
    canvas_bind(painter.canvas, (struct area){area.x, area.y - 1, area.width, area.height + 2},
                (struct command){ACTION_POINT, category_stop(stop)});
}

/* The path comes down from the band above, runs along this one, and goes down to the next. */
static void draw_band(const struct band *band, const struct category *selected)
{
    const struct area path = band->path;
    const int middle = path.y + path.height / 2;
    const int bend = look_is_rich(band->painter.look) ? 2 : 1;
    const int ends[] = {path.x - bend, path.x + path.width};
    const bool is_done = journey_has_finished(band->player, band->chapter);
    draw_land(band);
    draw_way(band, (struct area){path.x, middle, path.width, 1}, is_done);
    const struct category *next = journey_next(band->player);
    if (next->puzzle->chapter == band->chapter) {
        const int x = path.width * share_of(next) / WHOLE_WAY;
        draw_way(band,
                 band->chapter % 2 ? (struct area){path.x + x, middle, path.width - x, 1}
                                   : (struct area){path.x, middle, x, 1},
                 true);
    }
    if (band->chapter > 0)
        draw_way(
            band,
            (struct area){ends[band->chapter % 2], band->area.y, bend, middle - band->area.y + 1},
            journey_has_finished(band->player, band->chapter - 1));
    if (band->chapter + 1 < journey_chapter_count())
        draw_way(band,
                 (struct area){ends[1 - band->chapter % 2], middle, bend,
                               band->area.y + band->area.height - middle},
                 is_done);

    const int pitch = path.width / journey_progress(band->player, band->chapter).puzzles;
    const int width = clamp(pitch - 1, 2, 2 * path.height + (path.height < 5 ? 2 : 1));
    FOR_EACH_STOP (stop)
        if (stop->puzzle->chapter == band->chapter)
            draw_stop(
                band, stop,
                (struct area){path.x + 1 + (path.width - 2 - width) * share_of(stop) / WHOLE_WAY,
                              path.y, width, path.height},
                stop == selected);
}

void draw_journey_map(struct painter painter, struct area area, const struct player *player,
                      const struct category *selected)
{
    enum { LANDMARK_COLUMNS = 13, ROOM_FOR_LANDMARKS = 70 };
    const int chapters = journey_chapter_count();
    const int rows = clamp(smaller(area.height / chapters, area.width / 20), LEAST_ROWS, MOST_ROWS);
    const int shown = clamp(area.height / rows, 1, chapters);
    const int first = clamp(selected->puzzle->chapter - shown / 2, 0, chapters - shown);
    const int stop_rows = rows >= 8 ? 5 : rows >= 5 ? 3 : 1;
    const bool has_landmarks = look_has_pixels(painter.look) && area.width >= ROOM_FOR_LANDMARKS;
    const int margin =
        2 + has_landmarks * (1 + LANDMARK_COLUMNS * larger((rows - 1) / LEAST_ROWS, 1));
    area = area_centred(area, area.width, shown * rows);
    for (int i = 0; i < shown; i++) {
        const struct area land = {area.x, area.y + i * rows, area.width, rows};
        draw_band(&(struct band){painter,
                                 player,
                                 first + i,
                                 land,
                                 {land.x + margin, land.y + rows - 1 - stop_rows,
                                  land.width - margin - 2 - has_landmarks, stop_rows},
                                 land_style(painter.look, first + i)},
                  selected);
    }
}
