#include "view/farm/land.h"

#include "engine/random.h"
#include "view/farm/plan.h"

struct climate {
    color sky, haze; /* The sky fades to the haze at the horizon. */
    color hills, ground;
    color furrows; /* Unploughed land has furrows of the ground's own colour. */
    color tufts, specks, track;
    int darkness; /* Scenery is dimmed by this percentage. */
};

/* Each colour is near one that a terminal with only 256 has, so that none turns grey there. */
static const struct climate climates[] = {
    {0x62b2f4, 0xbfe2fa, 0x4c8f6c, 0x6cae54, 0x6cae54, 0x5c9a48, 0xf4f4d0, 0xa8cc80, 0},
    {0x4a9ff0, 0xa8dcfa, 0x3c8462, 0x7cb850, 0x7cb850, 0x68a444, 0xe8503c, 0xb0d480, 0},
    {0x66a8e0, 0xe8e8cc, 0x7c9058, 0xa4ac54, 0xa4ac54, 0x8c9848, 0xe88a30, 0xd0d088, 0},
    {0xb46c9c, 0xffb468, 0x84587c, 0xa87848, 0x90642c, 0x7cac44, 0x7cac44, 0xcca478, 0},
    {0x0c1050, 0x303c88, 0x0c2c60, 0x14505a, 0x14505a, 0x1c6470, 0xe4f880, 0x4c848c, 40},
    {0x90a8ec, 0xffd4d0, 0x608c90, 0x60b070, 0x60b070, 0x509860, 0xffc0dc, 0xa4d0a0, 0},
};

static const struct climate *climate_at(const struct camera *camera, int x)
{
    return &climates[plan_chapter_at(x / camera->column_width) % COUNT_OF(climates)];
}

/* The same dot always has the same number, so that the grass stays put as the farm scrolls. */
static int chance_at(int x, int y, int choices)
{
    struct random random = random_from((uint64_t)x << 16 | (uint64_t)y);
    return random_below(&random, choices);
}

/* Returns a value that rises from 0 to `height` and falls again, once in every `period`. */
static int wave(int at, int period, int height)
{
    return (ease(smaller(at % period, period - at % period), period / 2) * height + 500) / 1000;
}

static color sky_of(const struct camera *camera, const struct climate *climate, int y)
{
    const int bands = camera->painter.look->palette == PALETTE_RGB ? 6 : 3;
    return color_mix(climate->sky, climate->haze, y * bands / camera->horizon * 100 / (bands - 1));
}

static color distance_of(const struct camera *camera, const struct climate *climate,
                         struct point at)
{
    const int far =
        larger(wave(at.x + 20, 94, camera->horizon / 2), wave(at.x, 54, camera->horizon / 3));
    if (at.y >= camera->horizon - far)
        return climate->hills;
    if (climate->darkness > 0 && chance_at(at.x, at.y, 70) == 0)
        return 0xe8e8ff;
    return sky_of(camera, climate, at.y);
}

/*
 * Fades one chapter's sky into the next. With 256 colours a fade would turn grey, so there the
 * skies meet along a slanting line.
 */
static color distance_at(const struct camera *camera, struct point at)
{
    enum { STEPS = 16 };
    const struct climate *west = climate_at(camera, at.x - STEPS);
    const struct climate *east = climate_at(camera, at.x + STEPS);
    int share = 0;
    for (int step = 0; step < STEPS && west != east; step++)
        share += climate_at(camera, at.x - STEPS + 2 * step) == east;
    if (camera->painter.look->palette != PALETTE_RGB)
        return distance_of(camera, share > at.y * STEPS / camera->horizon ? east : west, at);
    return color_mix(distance_of(camera, west, at), distance_of(camera, east, at),
                     100 * share / STEPS);
}

static color ground_at(const struct camera *camera, struct point at)
{
    const int ragged = wave(at.y, 26, 6) + chance_at(at.x, at.y, 3) - 4;
    const struct climate *climate = climate_at(camera, at.x + ragged);
    if (chance_at(at.x, at.y + 1000, 170) == 0)
        return climate->specks;
    if (chance_at((at.x + at.y) / 2, at.y, 40) == 0)
        return climate->tufts;
    return (at.y + wave(at.x, 120, 5)) % 4 == 0 ? climate->furrows : climate->ground;
}

void draw_land(const struct camera *camera)
{
    canvas_fill(camera->painter.canvas, camera->area, ' ',
                look_style(camera->painter.look, ROLE_FELT));
    for (int x = camera->seen.x; camera->scale && x < camera->seen.x + camera->seen.width; x++) {
        const int ridge = camera->horizon - wave(x, 58, 2);
        for (struct point at = {x, 0}; at.y < camera->seen.height; at.y++)
            camera_fill(camera, (struct area){x, at.y, 1, 1},
                        at.y < ridge ? distance_at(camera, at) : ground_at(camera, at));
    }
}

color land_track_at(const struct camera *camera, int x)
{
    return climate_at(camera, x)->track;
}

void draw_scenery(const struct camera *camera, int last_row)
{
    for (struct point place = {0, 0}; place.y <= last_row; place.y++) {
        for (place.x = 0; place.x < plan_width(); place.x++) {
            const struct scenery *scenery = plan_scenery_at(place);
            if (!scenery)
                continue;
            const struct point foot = camera_foot(camera, place);
            const struct climate *climate = climate_at(camera, foot.x);
            if (camera->scale)
                camera_draw(camera, farm_art_find(scenery->picture), foot, climate->sky,
                            scenery->shines ? 0 : climate->darkness);
            else
                camera_type(camera, scenery->picture, foot, scenery->typed_ink);
        }
    }
}
