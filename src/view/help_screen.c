#include "view/help_screen.h"

#include "text/language.h"
#include "text/phrases.h"
#include "view/app.h"

enum { KEY_COLUMNS = 13, ENTRY_COLUMNS = 38, ENDLESS = 1000 };

void help_screen_open(struct app *app, enum game_kind kind)
{
    app->help = (struct help_screen){.kind = kind, .from_game = app->screen == SCREEN_GAME};
    app->screen = SCREEN_HELP;
}

static bool is_listed(int action, enum game_kind kind)
{
    return action_infos[action].games & (kind == GAME_SEEK ? IN_SEEK : IN_SHEEP);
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

void help_screen_draw(struct app *app, struct painter painter)
{
    struct help_screen *help = &app->help;
    const struct area stage = app_stage(app);
    const struct area body = stage_body(stage);
    /* A dry run, clipped to nothing, finds how far there is to scroll. */
    canvas_clip(painter.canvas, (struct area){0});
    const int hidden = draw_contents(painter, body, help) - body.height;
    help->scroll = clamp(help->scroll, 0, hidden);
    canvas_clip(painter.canvas, body);
    draw_contents(painter, body, help);
    draw_scroll_marks(painter, body, (struct point){0, help->scroll},
                      (struct point){0, hidden - help->scroll}, (struct point){0, body.height / 2});

    const struct button keys[] = {
        {ACTION_NEXT, help->kind == GAME_SEEK ? N_("Sheep") : N_("Hide and Seek")},
        {ACTION_BACK, N_("back")}};
    canvas_clip(painter.canvas, stage);
    draw_title_bar(painter, stage, phrase(tr("How to play %s"), say_game(help->kind)).text,
                   app->session->player->arcade || stage.width < STAGE_WIDTH ? "" : "man peekabaa");
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

void help_screen_obey(struct app *app, struct command command)
{
    struct help_screen *help = &app->help;
    const struct point step = command_step(command);
    if (command.action == ACTION_BACK || command.action == ACTION_HELP ||
        command.action == ACTION_ACT)
        app->screen = help->from_game ? SCREEN_GAME : SCREEN_MENU;
    else if (command.action == ACTION_NEXT || step.x != 0)
        help->kind = help->kind == GAME_SEEK ? GAME_SHEEP : GAME_SEEK;
    else
        help->scroll = clamp(help->scroll + step.y, 0, ENDLESS);
}
