/* When a chapter ends, its gift floats down onto the sheep, who then dances with its friends. */
#include "play/progress.h"
#include "text/language.h"
#include "view/farm/land.h"
#include "view/farm/map.h"
#include "view/farm/plan.h"
#include "view/mascot.h"
#include "view/menus/draw.h"
#include "view/screens/screens.h"
#include "words/journey.h"

enum { FALL_MS = 1400, SCENE_MS = FALL_MS + 2 * CELEBRATION_MS, BEAT_MS = 200 };

struct chapter_screen {
    const struct category *last; /* Winning this stop ended the chapter. */
    struct phrase caption;
    int64_t began_at;
};

static int elapsed_of(const struct chapter_screen *screen, const struct context *context)
{
    const int64_t elapsed_ms = context->player->now.ms - screen->began_at;
    return player_setting(context->player, SETTING_ANIMATION) && elapsed_ms < SCENE_MS
               ? (int)elapsed_ms
               : SCENE_MS;
}

static bool is_dancing(int elapsed_ms)
{
    return elapsed_ms >= FALL_MS && elapsed_ms < SCENE_MS;
}

static const char *pose_at(int elapsed_ms)
{
    if (is_dancing(elapsed_ms))
        return elapsed_ms / BEAT_MS % 2 ? "twirling" : "dancing";
    return elapsed_ms < FALL_MS ? "calm" : "cheering";
}

/* The chapter's prizes stand by turns to the left and right of the sheep, in two ranks. */
static void paint_friends(const struct camera *camera, int chapter, int gap, int elapsed_ms)
{
    enum { PITCH = 6, RANK_DEPTH = 9 };
    int nth = 0;
    FOR_EACH_STOP (stop) {
        if (stop->puzzle->chapter != chapter)
            continue;
        const int pair = nth / 2;
        const bool hops = is_dancing(elapsed_ms) && (elapsed_ms / BEAT_MS + nth) % 3 == 0;
        const int aside = (gap + PITCH * (pair + 1)) * (nth % 2 ? 1 : -1);
        camera_draw(camera, prize_of(stop).sprite,
                    (struct point){camera->seen.x + camera->seen.width / 2 + aside,
                                   camera->seen.height - 2 - pair % 2 * RANK_DEPTH - hops},
                    0, 0);
        nth++;
    }
}

static void paint_scene(const struct camera *camera, const struct player *player, int chapter,
                        int elapsed_ms)
{
    const struct sprite pose = art_find(pose_at(elapsed_ms));
    const int scale = larger(smaller(camera->seen.height / 26, 3), 2);
    const struct area dots = {camera->seen.x + (camera->seen.width - pose.width * scale) / 2,
                              camera->seen.height - 2 - pose.height * scale, pose.width * scale,
                              pose.height * scale};
    struct area gift = dots;
    gift.y -= camera->seen.height * (1000 - ease(elapsed_ms, FALL_MS)) / 1000;
    paint_friends(camera, chapter, dots.width / 2, elapsed_ms);
    draw_sheep_at(camera->painter, player, camera_pixels(camera, dots), pose,
                  journey_chapter(chapter));
    art_draw(camera->painter, gift_of(chapter), camera_pixels(camera, gift), DEFAULT_COLOR);
}

static void draw_scene_in_characters(const struct camera *camera, int chapter, int elapsed_ms)
{
    const struct painter painter = camera->painter;
    const struct area area = camera->area;
    const struct point foot = {camera->seen.x + area.width / 2, area.height - area.height / 5};
    const struct area worn = sprite_standing(farm_art_find("typed-sheep"), foot);
    const int drop = foot.y * (1000 - ease(elapsed_ms, FALL_MS)) / 1000;
    const struct point corner = camera_cell(camera, (struct point){worn.x, worn.y});
    canvas_fill(painter.canvas, (struct area){corner.x, corner.y, worn.width, worn.height}, ' ',
                look_style(painter.look, ROLE_FELT));
    camera_type(camera, "sheep", foot, WHITE);
    camera_type(camera, phrase("gift-%d", chapter + 1).text, (struct point){foot.x, foot.y - drop},
                YELLOW);
    if (is_dancing(elapsed_ms))
        draw_confetti(painter, area, ROLE_FELT, (elapsed_ms - FALL_MS) % CELEBRATION_MS);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    enum { LAST_BACKDROP_ROW = 3, ROWS_FOR_BACKDROP = 14 };
    static const struct button keys[] = {{ACTION_ACT, N_("go on")}};
    const struct chapter_screen *screen = state;
    const int chapter = screen->last->puzzle->chapter;
    const int elapsed_ms = elapsed_of(screen, context);
    struct area area = viewport_body(context->window);
    const int word_rows = text_wrapped_rows(screen->caption.text, area.width - 2);
    area.height -= word_rows;

    const struct look outdoors = look_outdoors(painter.look);
    const struct camera camera =
        camera_at((struct painter){.canvas = painter.canvas, .look = &outdoors}, area,
                  (plan_chapter_start(chapter) + plan_chapter_start(chapter + 1)) / 2 - 1);
    canvas_clip(painter.canvas, area);
    draw_land(&camera);
    if (area.height >= ROWS_FOR_BACKDROP)
        draw_scenery(&camera, LAST_BACKDROP_ROW);
    if (camera.scale)
        paint_scene(&camera, context->player, chapter, elapsed_ms);
    else
        draw_scene_in_characters(&camera, chapter, elapsed_ms);

    canvas_clip(painter.canvas, context->window);
    append_centred(painter,
                   &(struct area){area.x + 1, area.y + area.height, area.width - 2, word_rows},
                   screen->caption.text, ROLE_STRONG);
    draw_title_bar(painter, context->window, tr(journey_chapter(chapter)->name),
                   say_journey_stars(context->player, !painter.look->boxes).text);
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    const struct chapter_screen *screen = state;
    if (command.action != ACTION_ACT && command.action != ACTION_BACK)
        return route_to(GO_NOWHERE);
    if (journey_has_finished(context->player, WHOLE_JOURNEY))
        return (struct route){GO_PARTY, .category = screen->last};
    return (struct route){GO_JOURNEY, .category = NULL};
}

static struct activity activity(const void *state, const struct context *context)
{
    return (struct activity){.animating = elapsed_of(state, context) < SCENE_MS};
}

struct screen chapter_screen(const struct context *context, const struct category *last)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .activity = activity};
    struct chapter_screen *screen = allocate(1, sizeof *screen);
    *screen = (struct chapter_screen){last, say_gift(context->player), context->player->now.ms};
    return (struct screen){&type, screen};
}
