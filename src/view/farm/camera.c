#include "view/farm/camera.h"

#include "view/farm/plan.h"

struct look look_outdoors(const struct look *look)
{
    struct look outdoors = *look;
    if (look_is_rich(look) && look->theme == THEME_LIGHT)
        outdoors.theme = THEME_DARK;
    return outdoors;
}

struct camera camera_at(struct painter painter, struct area area, int column)
{
    enum { LEAST_ROWS = 16, ROWS_A_SCALE = 21, COLUMNS_A_SCALE = 72 };
    struct camera camera = {
        painter, area, 0, area.width < STANDARD_WIDTH ? 3 : 4, {0, 0, area.width, area.height}, 0};
    if (look_has_pixels(painter.look) && area.height >= LEAST_ROWS) {
        camera.scale = larger(smaller(area.height / ROWS_A_SCALE, area.width / COLUMNS_A_SCALE), 1);
        camera.column_width = 5;
        camera.seen.width = (area.width + camera.scale - 1) / camera.scale;
        camera.seen.height = (area.height * PIXELS_A_ROW + camera.scale - 1) / camera.scale;
    }
    camera.horizon = camera.seen.height * (camera.scale ? 30 : 20) / 100;
    const int last = larger(plan_width() * camera.column_width - camera.seen.width, 0);
    const int middle = camera_foot(&camera, (struct point){column, 0}).x;
    camera.seen.x = clamp(middle - camera.seen.width / 2, 0, last);
    return camera;
}

struct point camera_foot(const struct camera *camera, struct point place)
{
    const int x = place.x * camera->column_width + camera->column_width / 2;
    const int farthest = camera->horizon + (camera->scale ? 3 : 1);
    if (place.y == PLAN_SKY_ROW)
        return (struct point){x, farthest / 2 - (camera->scale ? 1 + place.x % 2 : 0)};
    const int y = farthest + (place.y - PLAN_HORIZON_ROW) * (camera->seen.height - farthest) /
                                 (PLAN_ROWS - 1 - PLAN_HORIZON_ROW);
    /* A stop's sign is a row of cells, which must begin just where its picture ends. */
    return (struct point){x, camera->scale ? y - y % PIXELS_A_ROW : y};
}

struct area camera_pixels(const struct camera *camera, struct area dots)
{
    const int scale = camera->scale;
    return (struct area){camera->area.x + (dots.x - camera->seen.x) * scale,
                         camera->area.y * PIXELS_A_ROW + dots.y * scale, dots.width * scale,
                         dots.height * scale};
}

struct point camera_cell(const struct camera *camera, struct point dot)
{
    if (camera->scale == 0)
        return (struct point){camera->area.x + dot.x - camera->seen.x, camera->area.y + dot.y};
    const struct area pixels = camera_pixels(camera, (struct area){dot.x, dot.y, 1, 1});
    return (struct point){pixels.x + pixels.width / 2, pixels_row(pixels.y)};
}

struct area sprite_standing(struct sprite sprite, struct point foot)
{
    return (struct area){foot.x - sprite.width / 2, foot.y - sprite.height, sprite.width,
                         sprite.height};
}

void camera_fill(const struct camera *camera, struct area dots, color paint)
{
    pixels_fill(camera->painter.canvas, camera_pixels(camera, dots), paint);
}

void camera_draw(const struct camera *camera, struct sprite sprite, struct point foot, color tint,
                 int percent)
{
    const struct area dots = sprite_standing(sprite, foot);
    if (area_overlap(dots, camera->seen).width > 0)
        art_draw_faded(camera->painter, sprite, camera_pixels(camera, dots), tint, percent);
}

void camera_type(const struct camera *camera, const char *name, struct point foot, color ink)
{
    const struct look *look = camera->painter.look;
    const struct sprite sprite = farm_art_find(phrase("typed-%s", name).text);
    const struct area cells = sprite_standing(sprite, camera_cell(camera, foot));
    struct style style = look_style(look, ROLE_FELT);
    /* The terminal's own colours are too pale for a light ground. */
    if (look->palette != PALETTE_NONE && style.paper != WHITE)
        style.ink = ink;
    for (int y = 0; y < sprite.height; y++)
        for (int x = 0; x < sprite.width; x++)
            if (sprite.rows[y][sprite.x + x] != '.')
                canvas_put(camera->painter.canvas, cells.x + x, cells.y + y,
                           (uint32_t)sprite.rows[y][sprite.x + x], style);
}
