/* The album shows the operators whom the player has found, and a blank for each of the rest. */
#include "view/screens/screens.h"

#include "engine/seek/rules/cast.h"
#include "text/language.h"
#include "view/art.h"
#include "view/menus/draw.h"
#include "view/menus/grid.h"
#include "view/seek/face.h"
#include "view/sheep/colors.h"

enum { ACROSS = 6, DOWN = SEEK_CAST_SIZE / ACROSS, CAPTION_ROWS = 4 };

struct album_screen {
    int selected;
};

static bool is_found(const struct context *context, int index)
{
    return history_has_found(&context->player->history, seek_operators[index].face);
}

static void draw_portrait(const struct context *context, struct painter painter, struct area area,
                          int index, bool selected)
{
    const struct seek_operator *member = &seek_operators[index];
    const bool found = is_found(context, index);
    const struct phrase face = found ? seek_operator_glyph(painter.look, member) : phrase("??");
    /* The tints of these kinds of card set off fur of any colour. */
    static const int grounds[] = {2, 0, 5, 7, 13};
    const struct point room = grid_text_size(area);
    const struct sprite portrait = art_find(member->name);
    const struct area pixels = {area.x + 1, area.y * PIXELS_A_ROW + 1, room.x,
                                room.y * PIXELS_A_ROW + 2};
    const bool is_drawn = look_has_pixels(painter.look) && pixels.width >= portrait.width &&
                          pixels.height >= portrait.height;
    const char *name = found && !is_drawn && room.y > 1 && text_width(tr(member->name)) <= room.x
                           ? tr(member->name)
                           : "";
    draw_grid_cell(
        painter, area,
        &(struct grid_cell){.lines = {is_drawn && found ? "" : face.text, name},
                            .style = found ? sheep_card_style(painter.look, DECK_FACES,
                                                              grounds[index % COUNT_OF(grounds)])
                                           : look_style(painter.look, ROLE_TURNED),
                            .selected = selected,
                            .index = index});
    if (is_drawn && found)
        art_draw_within(painter, portrait, pixels, DEFAULT_COLOR);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {{ACTION_LEFT, N_("previous face")},
                                         {ACTION_RIGHT, N_("next face")},
                                         {ACTION_BACK, N_("back")}};
    const struct album_screen *album = state;
    const struct area body = viewport_body(context->window);
    const struct grid grid = grid_fit(body, (struct point){ACROSS, DOWN}, 0, CAPTION_ROWS);
    int found = 0;
    for (int index = 0; index < SEEK_CAST_SIZE; index++) {
        draw_portrait(context, painter, grid_bounds(&grid, index), index, index == album->selected);
        found += is_found(context, index);
    }

    const struct seek_operator *member = &seek_operators[album->selected];
    const bool known = is_found(context, album->selected);
    struct area caption = grid.below;
    append_centred(painter, &caption, known ? tr(member->name) : tr("Still hiding"), ROLE_STRONG);
    append_centred(painter, &caption,
                   known ? tr(member->job)
                         : phrase(tr("Win hideout %d, or meet them on any board that you win."),
                                  album->selected + 1)
                               .text,
                   known ? ROLE_PAGE : ROLE_FAINT);
    draw_page_title(painter, context, phrase("%s %d/%d", tr("Album"), found, SEEK_CAST_SIZE).text);
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    (void)context;
    struct album_screen *album = state;
    const struct point step = command_step(command);
    const int index = album->selected + step.x + clamp(step.y, -1, 1) * ACROSS;
    if (command.action == ACTION_POINT)
        album->selected = command.value;
    else if (command.action == ACTION_HOME || command.action == ACTION_END)
        album->selected = command.action == ACTION_HOME ? 0 : SEEK_CAST_SIZE - 1;
    else if (index >= 0 && index < SEEK_CAST_SIZE)
        album->selected = index;
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

struct screen album_screen(void)
{
    static const struct screen_type type = {.draw = draw, .handle_command = handle_command};
    return (struct screen){&type, allocate(1, sizeof(struct album_screen))};
}
