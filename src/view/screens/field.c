/*
 * The field is a board that all the guests of an arcade clear together. Its screen shows the board,
 * and at the end a picture of who turned which tiles.
 */
#include "view/screens/screens.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/watch.h"
#include "text/language.h"
#include "view/field/harvest.h"
#include "view/field/map.h"
#include "view/mascot.h"
#include "view/screens/playing.h"
#include "words/field.h"

struct field_screen {
    struct playing playing;
    struct field *field;
    struct other_guests guests;
    struct plots plots;
    int plots_line;          /* The log had this many lines when `plots` was worked out. */
    struct phrase flag_note; /* This names the owner of the flag under the cursor. */
    int64_t poll_at;
    int moves_at_start;
    int next_guest; /* Tab goes to the guest with this index. */
    bool shows_map; /* In a window with no room beside the board, the map is shown on request. */

    struct harvest harvest; /* The harvest has no shares until the field is cleared. */
    int64_t harvest_at;
};

static bool has_panel(const struct context *context)
{
    return context->window.width >= 3 * FIELD_MAP_COLUMNS;
}

static bool shows_harvest(const struct field_screen *screen, const struct context *context)
{
    return screen->harvest.shares && context->player->now.ms >= screen->harvest_at;
}

/*
 * Returns the index of the guest who has just called the others to look. Returns -1 if nobody has,
 * or if the player's cursor is already on that guest's tile.
 */
static int caller_of(const struct field_screen *screen, const struct player *player)
{
    const struct heard *call = &player->reactions.heard[0];
    for (int i = 0; i < screen->guests.count && call->reaction == REACTION_LOOK; i++) {
        const struct presence *guest = &screen->guests.all[i].presence;
        if (player->now.ms < call->at_ms + REACTION_SHOWN_MS &&
            guest->cursor != screen->field->session.cursor &&
            strcmp(call->nickname.text, guest->nickname.text) == 0)
            return i;
    }
    return -1;
}

static struct scene scene_of(const struct field_screen *screen, const struct context *context)
{
    struct scene scene = game_view_scene(&screen->playing.view, context);
    const struct seek_grid grid = scene.game->seek.board.grid;
    const int plot = seek_plot_of(grid, scene.cursor);
    if (seek_plot_grade(grid, plot) != NO_GRADE)
        scene.part = seek_plot_part(grid, plot);
    scene.viewport.width -= has_panel(context) ? FIELD_MAP_COLUMNS : 0;
    scene.part_is_cleared = scene.part.width > 0 && screen->plots.all[plot].is_cleared;
    scene.found = screen->plots.found;
    scene.has_own_panel = true;
    scene.title = phrase("%s%s", context->look.emoji ? "🌾 " : "", say_field(screen->field).text);
    scene.clock.text[0] = '\0';

    const int caller = caller_of(screen, context->player);
    if (caller >= 0)
        scene.message = (struct message){
            phrase(tr("Press Tab to go to %s."), screen->guests.all[caller].presence.nickname.text),
            ROLE_KEY, ACTION_NEXT};
    else if (screen->plots.all[plot].is_cleared && !scene.message.text.text[0])
        scene.message = (struct message){
            phrase("%s", tr("This plot is cleared! Press n for another.")), ROLE_GOOD, ACTION_NEW};
    else if (!scene.message.text.text[0])
        scene.message = (struct message){screen->flag_note, ROLE_PAGE, ACTION_NONE};
    if (screen->harvest.shares)
        scene.message =
            (struct message){phrase("%s", tr("The field is cleared!")), ROLE_GOOD, ACTION_NONE};
    return scene;
}

static bool think(void *state, const struct context *context)
{
    struct field_screen *screen = state;
    const bool has_moves = field_poll(screen->field);
    screen->poll_at = context->player->now.ms + ARCADE_POLL_MS;
    if (has_moves)
        screen->plots_line = -1;
    return other_guests_follow(&screen->guests, context->player) || has_moves;
}

static void update(void *state, const struct context *context)
{
    enum { NOTICING_MS = 800, ADMIRING_MS = 2500 };
    struct field_screen *screen = state;
    struct field *field = screen->field;
    field->seen_until = context->player->now.ms - NOTICING_MS;
    field_note_place(field);
    for (struct field_incident incident; field_take_incident(field, &incident);)
        game_view_mention(&screen->playing.view, ROLE_STRONG, say_incident(field, &incident).text);
    if (screen->plots_line != field->log.lines)
        screen->plots = field_plots(&field->log, context->player->arcade);
    screen->plots_line = field->log.lines;
    screen->flag_note = say_flag_at(field, field->session.cursor);

    if (!screen->harvest.shares && field_log_is_cleared(&field->log)) {
        screen->harvest.log = &field->log;
        screen->harvest.count =
            field_shares(&field->log, context->player->arcade, &screen->harvest.shares);
        /* Only those who saw the last tile turn have a board to admire first. */
        screen->harvest_at =
            context->player->now.ms +
            (field->log.game->move_count > screen->moves_at_start ? ADMIRING_MS : 0);
        screen->playing.view.ending = (struct ending){.verdict = tr("The field is cleared!")};
    }
    const struct scene scene = scene_of(screen, context);
    game_view_update(&screen->playing.view, &scene);
}

/* Returns the time since the harvest appeared while its confetti falls, and otherwise 0. */
static int celebrated_ms(const struct field_screen *screen, const struct context *context)
{
    const int64_t elapsed_ms = context->player->now.ms - screen->harvest_at;
    return shows_harvest(screen, context) && elapsed_ms < CELEBRATION_MS &&
                   player_setting(context->player, SETTING_ANIMATION)
               ? (int)elapsed_ms + 1
               : 0;
}

static void draw_cleared(const struct field_screen *screen, const struct context *context,
                         struct painter painter)
{
    static const struct button keys[] = {
        {ACTION_ACT, N_("a new field")}, {ACTION_REACT, NULL}, {ACTION_BACK, NULL}};
    const struct field *field = screen->field;
    draw_harvest(painter, viewport_body(context->window), &screen->harvest);
    if (celebrated_ms(screen, context) > 0)
        draw_confetti(painter, viewport_body(context->window), ROLE_FELT,
                      celebrated_ms(screen, context));
    draw_title_bar(painter, context->window,
                   say_field_cleared(field_number(field), field_log_seconds(&field->log)).text, "");
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct field_screen *screen = state;
    if (shows_harvest(screen, context)) {
        draw_cleared(screen, context, painter);
        return;
    }

    const struct scene scene = scene_of(screen, context);
    struct button_list keys = {0};
    button_list_add(&keys, ACTION_FLAG, scene.game->annotations.flag_mode ? N_("FLAGGING") : NULL);
    button_list_add(&keys, ACTION_NEW, N_("next plot"));
    if (screen->guests.count > 0)
        button_list_add(&keys, ACTION_NEXT, N_("friend"));
    if (!has_panel(context))
        button_list_add(&keys, ACTION_INSPECT, N_("map"));
    button_list_add(&keys, ACTION_REACT, NULL);
    button_list_add(&keys, ACTION_ACT, N_("turn"));
    button_list_add(&keys, ACTION_HELP, NULL);
    button_list_add(&keys, ACTION_FLAG_MODE, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    draw_title_bar(painter, context->window, "", "");
    playing_draw(&screen->playing, &scene, painter, &keys, context->window.width);
    other_guests_draw(&screen->guests, &scene, painter);

    struct area panel = viewport_body(context->window);
    panel.x = panel.width - FIELD_MAP_COLUMNS;
    panel.width = FIELD_MAP_COLUMNS;
    if (has_panel(context) || screen->shows_map)
        draw_field_map(&scene, painter, panel, &screen->plots, &screen->guests);
}

/*
 * Returns the tile that `command` jumps to, or NO_TILE if it is not a jump. Tab goes first to a
 * guest who has just called.
 */
static int destination_of(struct field_screen *screen, const struct player *player,
                          struct command command)
{
    const struct field_log *log = &screen->field->log;
    if (command.action == ACTION_GO_TO_PLOT)
        return field_work_in(log, command.value % screen->plots.count);
    if (command.action == ACTION_NEXT && screen->guests.count > 0) {
        const int caller = caller_of(screen, player);
        const int guest = caller >= 0 ? caller : screen->next_guest % screen->guests.count;
        screen->next_guest = guest + 1;
        return screen->guests.all[guest].presence.cursor % setup_target_count(&log->game->setup);
    }
    if (command.action != ACTION_NEXT && command.action != ACTION_NEW)
        return NO_TILE;
    const int cursor = screen->field->session.cursor;
    const bool is_done =
        field_plot_is_cleared(log, seek_plot_of(log->game->seek.board.grid, cursor));
    return is_done ? field_free_work(log, player->arcade) : field_next_work(log, cursor);
}

static void begin(struct field_screen *screen)
{
    free(screen->harvest.shares);
    screen->harvest.shares = NULL;
    screen->plots_line = -1;
    screen->moves_at_start = screen->field->log.game->move_count;
    playing_open(&screen->playing, &screen->field->session);
    screen->playing.view.hooks->park_cursor(&screen->playing.view);
    game_view_say(&screen->playing.view, ROLE_STRONG, say_field_welcome(screen->field).text);
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct field_screen *screen = state;
    struct session *session = &screen->field->session;
    const bool showed_map = screen->shows_map;
    screen->shows_map = !showed_map && !has_panel(context) && command.action == ACTION_INSPECT;
    if (command.action == ACTION_BACK)
        return route_to(showed_map ? GO_NOWHERE : GO_BACK);
    if (command.action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = GAME_SEEK, .place = &field_help,
                              .policy = session->policy};
    if (screen->harvest.shares) {
        /* One tap too many must not skip the picture. */
        if (command.action == ACTION_ACT && shows_harvest(screen, context) &&
            celebrated_ms(screen, context) == 0 && field_go_on(screen->field))
            begin(screen);
        return route_to(GO_NOWHERE);
    }

    const int destination = destination_of(screen, context->player, command);
    if (destination == NO_TILE)
        return command.action == ACTION_INSPECT
                   ? route_to(GO_NOWHERE)
                   : playing_handle_command(&screen->playing, context, command);
    session->cursor = destination;
    screen->playing.view.pointed = false;
    game_view_say(&screen->playing.view, ROLE_PAGE, "");
    return route_to(GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct field_screen *screen = state;
    struct activity activity = playing_activity(state, context);
    activity.think_at = screen->poll_at;
    activity.animating |= celebrated_ms(screen, context) > 0;
    if (screen->harvest.shares && !shows_harvest(screen, context))
        activity.change_at = screen->harvest_at;
    return activity;
}

static void release(void *state)
{
    struct field_screen *screen = state;
    playing_release(&screen->playing);
    field_leave(screen->field);
    free(screen->harvest.shares);
}

const char *field_screen(const struct context *context, bool wants_last, struct screen *screen)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            PLAYING_INPUT,
                                            .think = think,
                                            .activity = activity,
                                            .release = release};
    struct field *field = field_enter(context->player, wants_last);
    if (!field)
        return tr(refusal_text(REFUSED_NOT_STORED));

    struct field_screen *state = allocate(1, sizeof *state);
    state->field = field;
    begin(state);
    think(state, context);
    *screen = (struct screen){&type, state};
    return NULL;
}
