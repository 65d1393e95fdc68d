#include "view/farm/map.h"

#include "engine/seek/rules/cast.h"
#include "play/progress.h"
#include "play/records.h"
#include "view/farm/land.h"
#include "view/farm/plan.h"
#include "view/mascot.h"
#include "words/faces.h"
#include "words/stories.h"

enum { SAND = 0xf0d8a4, SAND_EDGE = 0xb88c58 };

/* Below this many rows, typed scenery would run into the stops. */
enum { ROWS_FOR_SCENERY = 14 };

struct prize prize_of(const struct category *stop)
{
    static const struct {
        const char *picture, *emoji;
    } crops[] = {
        {"corn", "🌽"}, {"apple", "🍎"}, {"carrot", "🥕"}, {"blossom", "🌸"}, {"grapes", "🍇"}};
    const uint32_t face = stop->puzzle->face;
    const int crop = category_stop(stop) % COUNT_OF(crops);
    return face ? (struct prize){art_find(seek_operator_with(face)->name), text_of_character(face)}
                : (struct prize){art_find(crops[crop].picture), phrase("%s", crops[crop].emoji)};
}

static struct point foot_of(const struct camera *camera, const struct category *stop)
{
    return camera_foot(camera, plan_place_of(stop));
}

static void draw_path_dot(const struct camera *camera, struct point at, bool is_trodden)
{
    const struct look *look = camera->painter.look;
    if (camera->scale == 0) {
        const struct point cell = camera_cell(camera, at);
        canvas_put(camera->painter.canvas, cell.x, cell.y, is_trodden ? '=' : '.',
                   look_style(look, is_trodden ? ROLE_FELT_KEY : ROLE_FELT));
    } else if (is_trodden) {
        camera_fill(camera, (struct area){at.x, at.y + 3, 1, 1}, SAND_EDGE);
        camera_fill(camera, (struct area){at.x - 1, at.y - 1, 3, 4}, SAND);
    } else {
        camera_fill(camera, (struct area){at.x - 1, at.y, 2, 2}, land_track_at(camera, at.x));
    }
}

/* The path is level at each stop, and is trodden onward from every stop that is won. */
static void draw_path(const struct camera *camera, const struct player *player)
{
    struct point from = {0, foot_of(camera, category_of_stop(0)).y};
    bool is_trodden = true;
    FOR_EACH_STOP (stop) {
        const struct point to = foot_of(camera, stop);
        for (struct point at = from; at.x < to.x || at.y != to.y;) {
            draw_path_dot(camera, at, is_trodden);
            const int along = ease(at.x + 1 - from.x, to.x - from.x);
            const int rise = (from.y * (1000 - along) + to.y * along + 500) / 1000 - at.y;
            at.x += abs(rise) <= 1;
            at.y += clamp(rise, -1, 1);
        }
        from = to;
        is_trodden = records_stars(player, stop) > 0;
    }
}

static const char *picture_of(const struct category *stop)
{
    return stop->kind == GAME_SEEK ? "hideout" : "pen";
}

static bool has_sheep(const struct player *player, const struct category *stop)
{
    return stop == journey_next(player) && records_stars(player, stop) < MOST_STARS;
}

static void paint_stop(const struct camera *camera, const struct player *player,
                       const struct map *map, const struct category *stop)
{
    const struct point foot = foot_of(camera, stop);
    const bool is_sheep = has_sheep(player, stop);
    const bool is_taken = is_sheep || records_stars(player, stop) > 0;
    const struct sprite front =
        farm_art_find(phrase(is_taken ? "low-%s" : "%s", picture_of(stop)).text);
    const struct sprite guest = is_sheep   ? art_find("calm")
                                : is_taken ? prize_of(stop).sprite
                                           : (struct sprite){0};
    const struct point behind = {foot.x, foot.y - (is_sheep ? 2 : 3)};
    if (is_sheep)
        draw_sheep_at(camera->painter, player,
                      camera_pixels(camera, sprite_standing(guest, behind)), guest, NULL);
    else
        camera_draw(camera, guest, behind, 0, 0);
    camera_draw(camera, front, foot, 0, 0);
    if (map->is_begun[category_stop(stop)])
        camera_draw(camera, farm_art_find("begun"), (struct point){foot.x + 7, foot.y - 4}, 0, 0);
    if (stop == map->selected)
        camera_draw(
            camera, farm_art_find("pointer"),
            (struct point){foot.x, is_taken ? behind.y - guest.height : foot.y - front.height},
            look_colors(camera->painter.look)->accent, 0);
}

static void write_centred(const struct camera *camera, struct point cell, const char *text,
                          struct style style)
{
    canvas_text(camera->painter.canvas, cell.x - text_width(text) / 2, cell.y, text, style);
}

static void draw_stop_in_characters(const struct camera *camera, const struct player *player,
                                    const struct map *map, const struct category *stop)
{
    const struct look *look = camera->painter.look;
    const struct style style = look_style(look, ROLE_FELT_KEY);
    const struct point foot = foot_of(camera, stop);
    const struct point cell = camera_cell(camera, foot);
    const struct point above = {cell.x, cell.y - 3};
    camera_type(camera, picture_of(stop), foot, stop->kind == GAME_SEEK ? GREEN : YELLOW);
    if (has_sheep(player, stop))
        write_centred(camera, above, look->emoji ? face_glyph(DECK_FARM, 0, false).text : "@@@:>",
                      style);
    else if (records_stars(player, stop) > 0)
        write_centred(camera, above, look->emoji ? prize_of(stop).emoji.text : "\\o/", style);
    if (map->is_begun[category_stop(stop)])
        canvas_text(camera->painter.canvas, cell.x + 3, above.y, "|>", style);
}

/* Draws a stop's number and stars on the path below it. */
static void draw_sign(const struct camera *camera, const struct player *player,
                      const struct category *stop, bool is_selected)
{
    const struct look *look = camera->painter.look;
    const struct point cell = camera_cell(camera, foot_of(camera, stop));
    const int stars = records_stars(player, stop);
    struct phrase words = phrase("%d", category_stop(stop) + 1);
    struct style style = look_style(look, is_selected ? ROLE_SELECTED : ROLE_CHIP);
    if (stars > 0)
        words = phrase("%s %s", words.text, say_star_marks(stars, !look->boxes).text);
    if (!is_selected && !look_is_rich(look))
        style = look_style(look, stars > 0 ? ROLE_FELT_KEY : ROLE_FELT);
    else if (!is_selected && stars > 0)
        style.ink = 0xffe95c;
    /* A sign is not cut at the edge of the window, where 11 would read as 1. */
    const int half = (text_width(words.text) + 1) / 2;
    if (is_selected || (cell.x >= half && cell.x + half < camera->painter.canvas->width))
        write_centred(camera, cell,
                      phrase(is_selected && !camera->scale ? ">%s<" : " %s ", words.text).text,
                      style);
    if (is_selected)
        canvas_focus(camera->painter.canvas, cell.x, cell.y);

    const int reach = camera->scale ? 6 * camera->scale : 4;
    const int rows = camera->scale ? 6 * camera->scale : 3;
    canvas_bind(camera->painter.canvas,
                (struct area){cell.x - reach, cell.y - rows, 2 * reach + 1, rows + 1},
                (struct command){ACTION_POINT, category_stop(stop)});
}

static void draw_arrow(const struct camera *camera, int x, const char *text, enum action action)
{
    const struct painter painter = camera->painter;
    const int width =
        canvas_text(painter.canvas, x, camera->area.y, text, look_style(painter.look, ROLE_CHIP));
    canvas_bind(painter.canvas, (struct area){x, camera->area.y, width, 1},
                (struct command){action, 1});
}

void draw_map(const struct camera *camera, const struct player *player, const struct map *map)
{
    const struct area area = camera->area;
    draw_land(camera);
    draw_path(camera, player);
    if (area.height >= ROWS_FOR_SCENERY)
        draw_scenery(camera, PLAN_ROWS - 1);
    FOR_EACH_STOP (stop)
        if (abs(camera_cell(camera, foot_of(camera, stop)).x - area.x) < 2 * area.width)
            (camera->scale ? paint_stop : draw_stop_in_characters)(camera, player, map, stop);
    FOR_EACH_STOP (stop)
        draw_sign(camera, player, stop, stop == map->selected);
    if (camera->seen.x > 0)
        draw_arrow(camera, area.x, " < ", ACTION_HOME);
    if (camera->seen.x + camera->seen.width < plan_width() * camera->column_width)
        draw_arrow(camera, area.x + area.width - 3, " > ", ACTION_END);
}
