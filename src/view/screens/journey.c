/* Choosing a puzzle on the journey's map. */
#include "words/journey.h"
#include "play/progress.h"
#include "text/language.h"
#include "view/journey_map.h"
#include "view/menus/draw.h"
#include "view/screens/screens.h"
#include "words/games.h"
#include "words/stages.h"

enum { CAPTION_ROWS = 3 };

struct journey_screen {
    const struct category *selected;
};

static struct area map_area(const struct context *context)
{
    struct area area = stage_body(context->window);
    area.height -= CAPTION_ROWS;
    return area;
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct journey_screen *screen = state;
    const struct category *stop = screen->selected;
    const struct area map = map_area(context);
    const int lesson = journey_lesson(context->player, stop);
    draw_journey_map(painter, map, context->player, stop);

    struct area caption = {map.x + 1, map.y + map.height, map.width - 2, CAPTION_ROWS};
    flow_centred(painter, &caption,
                 phrase("%s   %s", say_category(stop).text, say_stage_name(stop)).text,
                 ROLE_STRONG);
    if (text_wrapped_rows(say_stage_story(stop), caption.width) <= caption.height)
        flow_centred(painter, &caption, say_stage_story(stop), ROLE_FAINT);

    struct button_list keys = {0};
    const struct phrase offer = phrase(tr("lesson: %s"), tr(lesson_at(larger(lesson, 0))->name));
    button_list_add(&keys, ACTION_ACT, N_("begin"));
    if (lesson >= 0)
        button_list_add(&keys, ACTION_HINT,
                        context->window.width < STAGE_WIDTH ? N_("lesson") : offer.text);
    if (journey_has_finished(context->player, WHOLE_JOURNEY))
        button_list_add(&keys, ACTION_REVIEW, N_("to the party!"));
    button_list_add(&keys, ACTION_SHARE, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    draw_title_bar(painter, context->window, tr(journey_chapter(stop->puzzle->chapter)->name),
                   say_journey_stars(context->player, !painter.look->boxes).text);
    draw_key_bar(painter, context->window, keys.buttons, keys.count);
}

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
        return journey_map_step(
            stop,
            (struct point){command.action == ACTION_HOME ? -MOST_CATEGORIES : MOST_CATEGORIES, 0});
    default:
        return journey_map_step(stop, step);
    }
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct journey_screen *screen = state;
    const struct category *stop = screen->selected;
    const struct category *next = stop_after(stop, command);
    screen->selected = next ? next : stop;
    if (command.action == ACTION_ACT || command.action == ACTION_POINT)
        return (struct route){GO_DEAL, .deal = category_deal(screen->selected)};
    if (command.action == ACTION_HINT && stop->puzzle->lesson > 0)
        return (struct route){GO_LESSON, .lesson = stop->puzzle->lesson - 1};
    if (command.action == ACTION_REVIEW && journey_has_finished(context->player, WHOLE_JOURNEY))
        return (struct route){GO_PARTY, .stage = stop};
    if (command.action == ACTION_HELP)
        return (struct route){
            GO_HELP, .kind = stop->kind,
            .preface =
                phrase("%s", tr("The path alternates Seek's hideouts and Sheep's pens, and none is "
                                "locked. Stars are for a win, no undo, and no hint or odds."))};
    if (command.action == ACTION_SHARE)
        return (struct route){GO_SHARE, .game = NULL};
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

struct screen journey_screen(const struct category *selected)
{
    static const struct screen_type type = {.draw = draw, .obey = obey};
    struct journey_screen *screen = allocate(1, sizeof *screen);
    screen->selected = selected;
    return (struct screen){&type, screen};
}
