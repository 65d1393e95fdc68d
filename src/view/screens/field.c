/* The field: the board that a whole arcade clears together, and then who did how much. */
#include "view/screens/screens.h"

#include "arcade/watch.h"
#include "text/language.h"
#include "view/menus/draw.h"
#include "view/podium.h"
#include "view/screens/playing.h"
#include "view/seek/company.h"
#include "words/arcade.h"

#include <stdlib.h>
#include <string.h>

struct field_screen {
    struct playing playing;
    struct field *field;
    struct company company;
    int64_t poll_at;
    int next_stop;  /* a companion, or their count for unfinished work */
    bool shows_map; /* in a window with no room for it beside the board */

    /* Once it is cleared. */
    struct share_of_work *shares;
    int share_count;
    int64_t podium_at;
};

static bool has_panel(const struct context *context)
{
    return context->window.width >= 3 * COMPANY_PANEL_COLUMNS;
}

static bool shows_podium(const struct field_screen *screen, const struct context *context)
{
    return screen->shares && context->player->now.ms >= screen->podium_at;
}

/* The companion who has just said to look, unless this guest is there already; or -1. */
static int caller_of(const struct field_screen *screen, const struct player *player)
{
    const struct heard *call = &player->reactions.heard[0];
    for (int i = 0; i < screen->company.count && call->reaction == REACTION_LOOK; i++) {
        const struct presence *guest = &screen->company.all[i].guest;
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
    scene.stage.width -= has_panel(context) ? COMPANY_PANEL_COLUMNS : 0;
    scene.title = phrase("%s%s %d%%", context->look.emoji ? "🌾 " : "", tr("The field"),
                         field_percent(screen->field));
    scene.clock.text[0] = '\0';
    const int caller = caller_of(screen, context->player);
    if (caller >= 0)
        scene.message = (struct message){
            phrase(tr("Press Tab to go to %s."), screen->company.all[caller].guest.nickname.text),
            ROLE_KEY, ACTION_NEXT};
    if (screen->shares)
        scene.message =
            (struct message){phrase("%s", tr("The field is cleared!")), ROLE_GOOD, ACTION_NONE};
    return scene;
}

/* Returns whether anyone has come, gone or moved, or has just stopped being named. */
static bool follow_company(struct field_screen *screen, const struct player *player)
{
    const struct company before = screen->company;
    const struct presence_list list = presence_list(player->arcade, DOING_FIELD);
    bool changed = smaller(list.count, COMPANY_MOST) != before.count;
    screen->company.count = smaller(list.count, COMPANY_MOST);
    for (int i = 0, old = 0; i < screen->company.count; i++) {
        while (old < before.count && before.all[old].guest.seat < list.guests[i].seat)
            old++;
        const bool is_still = old < before.count &&
                              before.all[old].guest.seat == list.guests[i].seat &&
                              before.all[old].guest.cursor == list.guests[i].cursor;
        const int64_t moved_at = is_still ? before.all[old].moved_at : player->now.ms;
        const bool is_named = player->now.ms < moved_at + COMPANY_NAMED_MS;
        changed |= !is_still || (moved_at != NEVER && !is_named);
        screen->company.all[i] = (struct companion){list.guests[i], is_named ? moved_at : NEVER};
    }
    free(list.guests);
    return changed;
}

static bool think(void *state, const struct context *context)
{
    struct field_screen *screen = state;
    const bool has_moves = field_poll(screen->field);
    screen->poll_at = context->player->now.ms + ARCADE_POLL_MS;
    return follow_company(screen, context->player) || has_moves;
}

static void update(void *state, const struct context *context)
{
    enum { NOTICING_MS = 800, ADMIRING_MS = 2500 };
    struct field_screen *screen = state;
    screen->field->seen_until = context->player->now.ms - NOTICING_MS;
    if (!screen->shares && game_state(screen->field->session.game) != STATE_PLAYING) {
        screen->share_count = field_shares(screen->field, &screen->shares);
        screen->podium_at = context->player->now.ms + ADMIRING_MS;
        screen->playing.view.ending = (struct ending){.verdict = tr("The field is cleared!")};
    }
    const struct scene scene = scene_of(screen, context);
    game_view_update(&screen->playing.view, &scene);
}

static void draw_shares(const struct field_screen *screen, const struct context *context,
                        struct painter painter)
{
    static const struct button keys[] = {
        {ACTION_ACT, N_("a new field")}, {ACTION_REACT, NULL}, {ACTION_BACK, NULL}};
    const int elapsed_ms = podium_elapsed_ms(context->player, screen->podium_at);
    const struct area body = stage_body(context->window);
    const struct phrase all =
        phrase("%s %s", tr("Tiles turned:"), say_shares(screen->shares, screen->share_count).text);
    struct area area = area_centred(body, smaller(body.width - 2, STAGE_WIDTH), body.height);
    struct podium podium = {.count = smaller(screen->share_count, PODIUM_STEPS)};
    for (int i = 0; i < podium.count; i++) {
        podium.names[i] = phrase("%s", say_worker(&screen->shares[i]));
        podium.results[i] = phrase("%d", screen->shares[i].tiles);
    }
    flow_podium(painter, &area, text_wrapped_rows(all.text, area.width), &podium, context->player,
                elapsed_ms);
    flow_centred(painter, &area, all.text, ROLE_PAGE);
    draw_podium_confetti(painter, body, elapsed_ms);
    draw_title_bar(painter, context->window, tr("The field is cleared!"), "");
    draw_key_bar(painter, context->window, keys, COUNT_OF(keys));
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    enum { MAP_ROWS = 7 };
    const struct field_screen *screen = state;
    if (shows_podium(screen, context)) {
        draw_shares(screen, context, painter);
        return;
    }
    const struct scene scene = scene_of(screen, context);
    const struct seek_layout layout = seek_layout_of(&scene);
    const struct seek_drawing drawing = {&scene, screen->playing.view.state, &layout, painter};
    struct button_list keys = {0};
    button_list_add(&keys, ACTION_FLAG, scene.game->jottings.flag_mode ? N_("FLAGGING") : NULL);
    button_list_add(&keys, ACTION_NEXT,
                    screen->next_stop < screen->company.count ? N_("friend") : N_("work"));
    if (!has_panel(context))
        button_list_add(&keys, ACTION_INSPECT, N_("map"));
    button_list_add(&keys, ACTION_REACT, NULL);
    button_list_add(&keys, ACTION_ACT, N_("turn"));
    button_list_add(&keys, ACTION_HELP, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    draw_title_bar(painter, context->window, "", "");
    playing_draw(&screen->playing, &scene, painter, &keys, context->window.width);
    seek_draw_cursors(&drawing, &screen->company);

    struct area panel = stage_body(context->window);
    panel.x = panel.width - COMPANY_PANEL_COLUMNS;
    panel.width = COMPANY_PANEL_COLUMNS;
    if (!has_panel(context))
        panel.height = smaller(panel.height, MAP_ROWS + 1 + screen->company.count);
    if (has_panel(context) || screen->shows_map)
        seek_draw_map(&drawing, panel, &screen->company);
}

/* First to whoever has just called; then round the friends, and on to unfinished work. */
static int next_stop(struct field_screen *screen, const struct player *player)
{
    const struct company *company = &screen->company;
    const int stop = caller_of(screen, player) >= 0 ? caller_of(screen, player) : screen->next_stop;
    screen->next_stop = stop < company->count ? stop + 1 : 0;
    return stop < company->count ? company->all[stop].guest.cursor
                                 : field_next_work(screen->field, screen->field->session.cursor);
}

static void begin(struct field_screen *screen)
{
    free(screen->shares);
    screen->shares = NULL;
    playing_open(&screen->playing, &screen->field->session);
    if (field_own_tiles(screen->field) == 0)
        game_view_say(&screen->playing.view, ROLE_STRONG, say_field_rules());
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct field_screen *screen = state;
    struct session *session = &screen->field->session;
    const bool is_travel =
        command.action == ACTION_NEXT || (command.action == ACTION_INSPECT && command.value < 0);
    const bool showed_map = screen->shows_map;
    screen->shows_map =
        !showed_map && !has_panel(context) && command.action == ACTION_INSPECT && !is_travel;
    if (command.action == ACTION_BACK)
        return route_to(showed_map ? GO_NOWHERE : GO_BACK);
    if (command.action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = GAME_SEEK, .terms = session->terms,
                              .preface = sentences(say_field_rules(),
                                                   tr("Tab goes to a friend or to unfinished work, "
                                                      "and a click on the map goes anywhere."))};
    if (screen->shares) {
        if (command.action == ACTION_ACT && shows_podium(screen, context) &&
            field_go_on(screen->field))
            begin(screen);
    } else if (is_travel) {
        session->cursor = (command.action == ACTION_NEXT ? next_stop(screen, context->player)
                                                         : -1 - command.value) %
                          setup_target_count(&session->game->setup);
        screen->playing.view.pointed = false;
        game_view_say(&screen->playing.view, ROLE_PAGE, "");
    } else if (command.action != ACTION_INSPECT) {
        return playing_obey(&screen->playing, context, command);
    }
    return route_to(GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct field_screen *screen = state;
    struct activity activity = playing_activity(state, context);
    activity.think_at = screen->poll_at;
    activity.animating |=
        screen->shares && podium_elapsed_ms(context->player, screen->podium_at) < PODIUM_FESTIVE_MS;
    if (screen->shares && !shows_podium(screen, context))
        activity.change_at = screen->podium_at;
    return activity;
}

static void release(void *state)
{
    struct field_screen *screen = state;
    playing_release(&screen->playing);
    field_leave(screen->field);
    free(screen->shares);
}

const char *field_screen(const struct context *context, struct screen *screen)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            PLAYING_INPUT,
                                            .think = think,
                                            .activity = activity,
                                            .release = release};
    struct field *field = field_enter(context->player);
    if (!field)
        return tr(refusal_text(REFUSED_NOT_STORED));
    struct field_screen *state = allocate(1, sizeof *state);
    state->field = field;
    begin(state);
    think(state, context);
    *screen = (struct screen){&type, state};
    return NULL;
}
