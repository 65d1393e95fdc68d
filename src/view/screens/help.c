#include "view/screens/help.h"

#include "text/games.h"
#include "text/language.h"

enum { KEY_COLUMNS = 13, ENTRY_COLUMNS = 38, ENDLESS = 1000 };

struct help_screen {
    enum game_kind kind;
    int scroll;
    int rows; /* in all */
};

static bool is_listed(int action, enum game_kind kind)
{
    return action_has((enum action)action, 1U << kind);
}

static void flow_keys(struct painter painter, struct area *area, enum game_kind kind)
{
    int count = 0;
    for (int action = 0; action < ACTION_COUNT; action++)
        count += is_listed(action, kind);
    const int columns = larger(area->width / ENTRY_COLUMNS, 1);
    const int rows = (count + columns - 1) / columns;
    for (int action = 0, nth = 0; action < ACTION_COUNT; action++) {
        if (!is_listed(action, kind))
            continue;
        const struct action_info *info = &action_infos[action];
        const struct point at = {area->x + nth / rows * ENTRY_COLUMNS, area->y + nth % rows};
        draw_text(painter, at, KEY_COLUMNS, info->help_keys ? tr(info->help_keys) : info->key_name,
                  ROLE_KEY);
        draw_text(painter, (struct point){at.x + KEY_COLUMNS, at.y}, ENTRY_COLUMNS - KEY_COLUMNS,
                  tr(info->help), ROLE_PAGE);
        nth++;
    }
    area->y += rows;
}

/* Returns how many rows there are in all. */
static int draw_contents(struct painter painter, struct area body, const struct help_screen *help)
{
    struct area area = {body.x + 2, body.y - help->scroll, body.width - 4, ENDLESS};
    for (int paragraph = 0; say_rule(help->kind, paragraph); paragraph++) {
        flow_gap(&area);
        flow_text(painter, &area, say_rule(help->kind, paragraph), ROLE_PAGE);
    }
    flow_text(painter, &area,
              tr("Undo, props, hints and odds make a game assisted: it sets no record."),
              ROLE_FAINT);
    flow_gap(&area);
    flow_keys(painter, &area, help->kind);
    return area.y - body.y + help->scroll;
}

static enum game_kind next_kind(enum game_kind kind)
{
    return (enum game_kind)((kind + 1) % GAME_KINDS);
}

static void update(void *state, const struct context *context)
{
    struct help_screen *help = state;
    const struct area body = stage_body(context->window);
    /* A dry run, on a canvas of no size, finds how far there is to scroll. */
    help->rows = draw_contents(
        (struct painter){.canvas = &(struct canvas){0}, .look = &context->look}, body, help);
    help->scroll = clamp(help->scroll, 0, help->rows - body.height);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct help_screen *help = state;
    const struct area stage = context->window;
    const struct area body = stage_body(stage);
    canvas_clip(painter.canvas, body);
    draw_contents(painter, body, help);
    draw_scroll_marks(painter, body, (struct point){0, help->scroll},
                      (struct point){0, help->rows - body.height - help->scroll},
                      (struct point){0, body.height / 2});

    const struct button keys[] = {{ACTION_NEXT, say_game(next_kind(help->kind))},
                                  {ACTION_BACK, N_("back")}};
    canvas_clip(painter.canvas, stage);
    draw_title_bar(painter, stage, phrase(tr("How to play %s"), say_game(help->kind)).text,
                   context->player->arcade || stage.width < STAGE_WIDTH ? "" : "man peekabaa");
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    (void)context;
    struct help_screen *help = state;
    const struct point step = command_step(command);
    if (command.action == ACTION_BACK || command.action == ACTION_HELP ||
        command.action == ACTION_ACT)
        return route_to(GO_BACK);
    if (command.action == ACTION_NEXT || step.x != 0)
        help->kind = next_kind(help->kind);
    help->scroll += step.y;
    return route_to(GO_NOWHERE);
}

struct screen help_screen(enum game_kind kind)
{
    static const struct screen_type type = {.draw = draw, .obey = obey, .update = update};
    struct help_screen *help = allocate(1, sizeof *help);
    help->kind = kind;
    return (struct screen){&type, help};
}
