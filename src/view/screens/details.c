/* The details screen shows the figures of a finished game. */
#include "text/language.h"
#include "view/menus/draw.h"
#include "view/screens/screens.h"
#include "words/games.h"

struct details_screen {
    struct ending ending;
    struct phrase title, command;
};

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {{ACTION_BACK, N_("back")}};
    const struct details_screen *screen = state;
    const struct ending *ending = &screen->ending;
    const struct area body = viewport_body(context->window);
    struct area area =
        area_centred(body, smaller(body.width - 2, MENU_WIDE), STANDARD_HEIGHT * 2 / 3);
    struct area figures = area_centred(area, MENU_NARROW / 2 + 1, area.height);
    for (int i = 0; i < ending->figure_count; i++)
        append_pair(painter, &figures, ending->figures[i].label, ending->figures[i].value);
    area = (struct area){area.x, figures.y + 1, area.width, body.y + body.height - figures.y - 1};
    append_centred(painter, &area, screen->command.text, ROLE_STRONG);
    append_gap(&area);
    if (ending->cast.text[0]) {
        append_centred(painter, &area, sentences(tr("Hiding:"), ending->cast.text).text, ROLE_PAGE);
        append_gap(&area);
        append_centred(painter, &area, tr("3BV is the fewest clicks that clear the board."),
                       ROLE_FAINT);
    }
    draw_title_bar(painter, context->window, screen->title.text, "");
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    (void)state;
    (void)context;
    const enum action action = command.action;
    return route_to(action == ACTION_BACK || action == ACTION_DETAILS || action == ACTION_ACT
                        ? GO_BACK
                        : GO_NOWHERE);
}

struct screen details_screen(const struct game *game)
{
    static const struct screen_type type = {.draw = draw, .handle_command = handle_command};
    struct details_screen *screen = allocate(1, sizeof *screen);
    *screen = (struct details_screen){say_ending(game, NULL), say_title(&game->setup.deal),
                                      say_command(&game->setup)};
    return (struct screen){&type, screen};
}
