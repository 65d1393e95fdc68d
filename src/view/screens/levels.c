/* A game's levels: the shape of each, with the stars that it has earned. */
#include "play/records.h"
#include "view/games.h"
#include "view/menus/draw.h"
#include "view/screens/screens.h"
#include "view/scroll.h"
#include "words/games.h"
#include "words/stages.h"
#include "words/times.h"

enum { CELL_WIDTH = OUTLINE_WIDTH + 1, CELL_HEIGHT = OUTLINE_HEIGHT / 2 + 1, CAPTION_ROWS = 3 };

struct levels_screen {
    enum game_kind kind;
    enum deal_mode mode; /* of the levels that it deals */
    struct outline outlines[MOST_CATEGORIES];
    int count, selected;
    int across, down, scroll; /* in cells */
    int pitch;                /* from row to row, with a gap if all fit even so */
};

static void update(void *state, const struct context *context)
{
    struct levels_screen *map = state;
    const struct area body = stage_body(context->window);
    map->across = clamp(body.width / CELL_WIDTH, 1, body.width >= 10 * CELL_WIDTH ? 10 : 6);
    const int rows = (map->count + map->across - 1) / map->across;
    map->pitch = CELL_HEIGHT + (rows * (CELL_HEIGHT + 1) + CAPTION_ROWS <= body.height);
    map->down = clamp((body.height - CAPTION_ROWS) / map->pitch, 1, rows);
    map->scroll = scroll_to_show(map->scroll, map->selected / map->across, 1, map->down, rows);
}

static void draw_stage(const struct levels_screen *map, const struct context *context,
                       struct painter painter, struct point at, int stage)
{
    const struct look *look = painter.look;
    const struct outline *outline = &map->outlines[stage];
    const int stars = records_stars(context->player, category_of_preset(map->kind, stage));
    const bool selected = stage == map->selected;
    const struct style style = look_style(look, selected    ? ROLE_KEY
                                                : stars > 0 ? ROLE_GOOD
                                                            : ROLE_FAINTEST);
    for (int y = 0; y < OUTLINE_HEIGHT; y += 2)
        for (int x = 0; x < OUTLINE_WIDTH; x++)
            canvas_put(painter.canvas, at.x + x, at.y + y / 2,
                       (look->boxes
                            ? U" ▀▄█"
                            : U" \"_#")[outline->filled[y][x] + 2 * outline->filled[y + 1][x]],
                       style);
    draw_centred(painter, (struct area){at.x, at.y + CELL_HEIGHT - 1, OUTLINE_WIDTH, 1},
                 phrase(selected ? "> %d %s <" : "%d %s", stage + 1,
                        say_star_marks(stars, !look->boxes).text)
                     .text,
                 selected    ? ROLE_SELECTED
                 : stars > 0 ? ROLE_STRONG
                             : ROLE_FAINT);
    if (selected)
        canvas_focus(painter.canvas, at.x + OUTLINE_WIDTH / 2, at.y + CELL_HEIGHT - 1);
    canvas_bind(painter.canvas, (struct area){at.x, at.y, CELL_WIDTH, CELL_HEIGHT},
                (struct command){ACTION_POINT, stage});
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {{ACTION_ENTER, N_("begin")}, {ACTION_BACK, N_("back")}};
    const struct levels_screen *map = state;
    const struct area body = stage_body(context->window);
    const struct area area =
        area_centred(body, map->across * CELL_WIDTH, map->down * map->pitch + CAPTION_ROWS);
    const int first = map->scroll * map->across;
    const int end = smaller(first + map->down * map->across, map->count);
    for (int stage = first; stage < end; stage++)
        draw_stage(map, context, painter,
                   (struct point){area.x + stage % map->across * CELL_WIDTH,
                                  area.y + (stage - first) / map->across * map->pitch},
                   stage);
    draw_scroll_marks(painter,
                      (struct area){area.x, area.y, area.width, map->down * map->pitch + 1},
                      (struct point){0, first}, (struct point){0, map->count - end},
                      (struct point){0, map->down});

    const struct category *stage = category_of_preset(map->kind, map->selected);
    const uint32_t best_ms = (uint32_t)records_tally(context->player, stage)->best_ms;
    const int top = area.y + map->down * map->pitch + 1;
    struct area caption = {body.x + 1, top, body.width - 2, body.y + body.height - top};
    const struct phrase name =
        *say_stage_name(stage) ? phrase("%s", say_stage_name(stage)) : say_category(stage);
    flow_centred(painter, &caption,
                 best_ms ? phrase("%s   %s", name.text, say_time(best_ms).text).text : name.text,
                 ROLE_STRONG);
    if (text_wrapped_rows(say_stage_story(stage), caption.width) <= caption.height)
        flow_centred(painter, &caption, say_stage_story(stage), ROLE_FAINT);
    draw_page_title(painter, context, say_game(map->kind));
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    (void)context;
    struct levels_screen *map = state;
    const struct point step = command_step(command);
    const int ends = (command.action == ACTION_END) - (command.action == ACTION_HOME);
    map->selected = command.action == ACTION_POINT
                        ? command.value
                        : clamp(map->selected + step.x + step.y * map->across + ends * map->count,
                                0, map->count - 1);
    if (command.action != ACTION_ACT && command.action != ACTION_POINT)
        return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
    struct deal deal = category_deal(category_of_preset(map->kind, map->selected));
    deal.mode = map->mode;
    return (struct route){GO_DEAL, .deal = deal};
}

struct screen levels_screen(const struct context *context, enum game_kind kind, enum deal_mode mode)
{
    static const struct screen_type type = {.draw = draw, .obey = obey, .update = update};
    struct levels_screen *map = allocate(1, sizeof *map);
    map->kind = kind;
    map->mode = mode;
    map->selected = records_level_reached(context->player, kind);
    for (; map->count < deal_preset_count(kind); map->count++)
        game_hooks_of(kind)->outline(map->count, &map->outlines[map->count]);
    return (struct screen){&type, map};
}
