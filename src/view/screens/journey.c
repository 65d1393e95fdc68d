/* The journey screen lets the player choose a puzzle on the map. */
#include "words/journey.h"
#include "play/progress.h"
#include "store/archive.h"
#include "text/language.h"
#include "view/farm/map.h"
#include "view/farm/plan.h"
#include "view/menus/draw.h"
#include "view/screens/screens.h"
#include "words/games.h"
#include "words/stories.h"

enum { CAPTION_ROWS = 3, GLIDE_MS = 160 };

struct journey_screen {
    struct map map;
    const struct category *previous; /* The view glides from this stop to the selected one. */
    int64_t moved_at;
};

/* In a low window the story gives its rows to the map. */
static struct area map_area(const struct context *context)
{
    enum { ROWS_FOR_STORY = 12 };
    struct area area = viewport_body(context->window);
    area.height -= area.height >= ROWS_FOR_STORY ? CAPTION_ROWS : 1;
    return area;
}

static int glided_ms(const struct journey_screen *screen, const struct context *context)
{
    const int64_t elapsed_ms = context->player->now.ms - screen->moved_at;
    return player_setting(context->player, SETTING_ANIMATION) &&
                   screen->previous != screen->map.selected && elapsed_ms < GLIDE_MS
               ? (int)elapsed_ms
               : GLIDE_MS;
}

static void draw_farm(const struct journey_screen *screen, const struct context *context,
                      struct canvas *canvas)
{
    const struct look outdoors = look_outdoors(&context->look);
    const struct painter painter = {.canvas = canvas, .look = &outdoors};
    const struct area area = map_area(context);
    const int from = camera_at(painter, area, plan_place_of(screen->previous).x).seen.x;
    struct camera camera = camera_at(painter, area, plan_place_of(screen->map.selected).x);
    camera.seen.x =
        from + (camera.seen.x - from) * ease(glided_ms(screen, context), GLIDE_MS) / 1000;
    canvas_clip(canvas, area);
    draw_map(&camera, context->player, &screen->map);
    canvas_clip(canvas, context->window);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct journey_screen *screen = state;
    const struct category *stop = screen->map.selected;
    const struct area map = map_area(context);
    const int lesson = journey_lesson(context->player, stop);
    draw_farm(screen, context, painter.canvas);

    struct area caption = {map.x + 1, map.y + map.height, map.width - 2,
                           viewport_body(context->window).height - map.height};
    append_centred(painter, &caption, say_category(stop).text, ROLE_STRONG);
    if (text_wrapped_rows(say_story(stop), caption.width) <= caption.height)
        append_centred(painter, &caption, say_story(stop), ROLE_FAINT);

    struct button_list keys = {0};
    const struct phrase offer = phrase(tr("lesson: %s"), tr(lesson_at(larger(lesson, 0))->name));
    button_list_add(&keys, ACTION_ACT, N_("begin"));
    if (lesson >= 0)
        button_list_add(&keys, ACTION_HINT,
                        context->window.width < STANDARD_WIDTH ? N_("lesson") : offer.text);
    if (journey_has_finished(context->player, WHOLE_JOURNEY))
        button_list_add(&keys, ACTION_REVIEW, N_("to the party!"));
    button_list_add(&keys, ACTION_SHARE, NULL);
    button_list_add(&keys, ACTION_HELP, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    draw_title_bar(painter, context->window, tr(journey_chapter(stop->puzzle->chapter)->name),
                   say_journey_stars(context->player, !painter.look->boxes).text);
    draw_key_bar(painter, context->window, keys.buttons, keys.count);
}

/*
 * Returns the far end of the chapter that holds the next stop in `direction`, so that a second
 * press goes on to another chapter. Returns NULL at the end of the journey.
 */
static const struct category *chapter_end(const struct category *from, int direction)
{
    const struct category *end = category_of_stop(category_stop(from) + direction);
    for (const struct category *stop = end; stop && stop->puzzle->chapter == end->puzzle->chapter;
         stop = category_of_stop(category_stop(stop) + direction))
        end = stop;
    return end;
}

static const struct category *stop_along(const struct category *from, int steps)
{
    const int last = category_journey_count(GAME_SEEK) + category_journey_count(GAME_SHEEP) - 1;
    return category_of_stop(clamp(category_stop(from) + steps, 0, last));
}

/* Returns the stop that `command` leads to, or NULL if there is none that way. */
static const struct category *stop_after(const struct category *stop, struct command command)
{
    const struct point step = command_step(command);
    switch (command.action) {
    case ACTION_POINT:
    case ACTION_POINT_RIGHT:
        return category_of_stop(command.value);
    case ACTION_NEXT:
        return category_of_stop(category_stop(stop) + command.value);
    case ACTION_HOME:
    case ACTION_END:
        return chapter_end(stop, command.action == ACTION_HOME ? -1 : 1);
    default:
        /* The wheel and the page keys give longer steps up or down, which go along the path. */
        return abs(step.y) == 1 ? plan_stop_toward(stop, step.y)
                                : stop_along(stop, step.x + step.y / 2);
    }
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct journey_screen *screen = state;
    const struct category *stop = screen->map.selected;
    const struct category *next = stop_after(stop, command);
    screen->map.selected = next ? next : stop;
    screen->previous = stop;
    screen->moved_at = context->player->now.ms;
    if (command.action == ACTION_ACT || command.action == ACTION_POINT)
        return (struct route){GO_DEAL, .deal = category_deal(screen->map.selected)};
    if (command.action == ACTION_HINT && stop->puzzle->lesson > 0)
        return (struct route){GO_LESSON, .lesson = stop->puzzle->lesson - 1};
    if (command.action == ACTION_REVIEW && journey_has_finished(context->player, WHOLE_JOURNEY))
        return (struct route){GO_PARTY, .category = stop};
    if (command.action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = stop->kind, .place = &map_help};
    if (command.action == ACTION_SHARE)
        return (struct route){GO_SHARE, .game = NULL};
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    return (struct activity){.animating = glided_ms(state, context) < GLIDE_MS};
}

struct screen journey_screen(const struct context *context, const struct category *selected)
{
    static const struct screen_type type = {
        .draw = draw, .handle_command = handle_command, .activity = activity};
    const char *folder = context->player->games.text;
    struct archive archive = archive_list(folder);
    struct journey_screen *screen = allocate(1, sizeof *screen);
    screen->map.selected = screen->previous = selected;
    FOR_EACH_STOP (stop)
        screen->map.is_begun[category_stop(stop)] = archive_begun_puzzle(folder, &archive, stop);
    archive_free(&archive);
    return (struct screen){&type, screen};
}
