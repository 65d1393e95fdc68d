#include "play/filing.h"
#include "play/progress.h"
#include "play/records.h"
#include "text/language.h"
#include "view/games.h"
#include "view/logo.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/records.h"
#include "words/stages.h"

#include <stdlib.h>

static bool is_open(const struct session *session, int kind)
{
    return session->game && (int)session->game->setup.deal.kind == kind;
}

static struct route go_on(struct menu *menu, int kind)
{
    struct archive archive = archive_list(menu->context.player->games.text);
    const struct archived *saved = archive_in_progress(&archive, (enum game_kind)kind);
    struct session *session = menu->context.session;
    const bool open = is_open(session, kind) || (saved && filing_take_up(session, saved));
    archive_free(&archive);
    return route_to(open ? GO_GAME : GO_NOWHERE);
}

static struct route deal_first_game(struct menu *menu, int kind)
{
    (void)menu;
    return (struct route){GO_DEAL, .deal = deal_default((enum game_kind)kind)};
}

/* It goes on with a game in progress, deals a newcomer the first, and else opens the game's page.
 */
static void add_game(struct menu *menu, const struct archive *archive, enum game_kind kind)
{
    const struct player *player = menu->context.player;
    const struct game_hooks *hooks = game_hooks_of(kind);
    const struct archived *saved = archive_in_progress(archive, kind);
    const bool open = is_open(menu->context.session, (int)kind);
    struct menu_row *row =
        add_icon_row(menu, hooks->emblem, say_game(kind), tr(hooks->about), (int)kind);
    struct deal deal;
    row->page = hooks->page;
    if (open) {
        deal = menu->context.session->game->setup.deal;
        menu_suggest(menu);
    }
    if (open || (saved && save_read_deal(archive_file(player->games.text, saved).text, &deal))) {
        row->choose = go_on;
        row->detail = tr("continue");
        row->tone = ROLE_GOOD;
        row->about = menu_keep(
            menu,
            phrase(tr("%s, as you left it. For another, press Right."), say_deal(&deal).text).text);
    } else if (!records_has_played(player, kind)) {
        row->choose = deal_first_game;
    }
}

static struct route play_today(struct menu *menu, int daily)
{
    const struct player *player = menu->context.player;
    return route_to_daily(player, (enum daily)daily, moment_day(player->now));
}

static void add_daily(struct menu *menu, enum daily daily)
{
    static const char *const names[DAILIES] = {N_("Daily puzzle"), N_("Daily Seek"),
                                               N_("Daily Sheep")};
    static const enum role tones[] = {
        [DAILY_IN_PROGRESS] = ROLE_KEY, [DAILY_WON] = ROLE_GOOD, [DAILY_LOST] = ROLE_BAD};
    const struct player *player = menu->context.player;
    const struct daily_status status = daily_status(player, daily, moment_day(player->now));
    const struct phrase streak = say_daily_streak(player, daily);
    const int minutes = daily_minutes_left(player);
    struct phrase about =
        status.stage < DAILY_WON
            ? phrase("%s", tr("The same deal for everyone. The first try counts."))
            : phrase(tr("The next comes in %d h %d min."), minutes / 60, minutes % 60);
    if (streak.text[0])
        about = sentences(phrase("%s%s", streak.text, full_stop()).text, about.text);
    struct menu_row *row =
        menu_add(menu, tr(names[daily]),
                 status.stage == DAILY_NOT_BEGUN ? "" : say_daily_status(&status).text, (int)daily);
    row->shortcut = (int)daily + 1;
    row->tone = tones[status.stage];
    row->choose = play_today;
    row->about = menu_keep(menu, about.text);
}

static void add_journey(struct menu *menu)
{
    const struct player *player = menu->context.player;
    struct menu_row *row =
        add_icon_row(menu, "🌻", tr("Journey"),
                     tr("New here? Cross the farm, one puzzle at a time."), GO_JOURNEY);
    row->choose = menu_go_to;
    if (journey_progress(player, WHOLE_JOURNEY).stars > 0) {
        row->detail = menu_keep(menu, say_journey_stars(player, !menu->context.look.boxes).text);
        row->about =
            menu_keep(menu, phrase(tr("Next: %s"), say_stage_name(journey_next(player))).text);
    }
}

static void add_field(struct menu *menu)
{
    const struct presence_list there = presence_list(menu->context.player->arcade, DOING_FIELD);
    struct menu_row *row = add_icon_row(
        menu, "🌾", tr("The field"), tr("One great board that everyone clears together."), GO_FIELD);
    row->choose = menu_go_to;
    row->detail = there.count > 0 ? menu_keep(menu, phrase(tr("%d there"), there.count).text) : "";
    free(there.guests);
}

static void add_friends(struct menu *menu)
{
    const struct phrase visitors = say_visitors(menu->context.player);
    struct menu_row *row =
        add_icon_row(menu, "👥", tr("Friends"), tr("Race, watch, and see the leaderboards."), 0);
    if (visitors.text[0])
        menu->title = visitors;
    menu->refresh_seconds = 1;
    row->page = friends_page;
    row->detail = menu_keep(menu, say_company(menu->context.player).text);
    row->tone = ROLE_KEY;
}

static void more_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("More"), MENU_NARROW);
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_hooks *hooks = game_hooks_of((enum game_kind)kind);
        add_icon_row(menu, hooks->emblem, tr(hooks->choices), NULL, 0)->page = hooks->page;
    }
    add_icon_row(menu, "🎓", tr("Learn"), tr("Each lesson takes about a minute."), 0)->page =
        lessons_page;
    add_icon_row(menu, "📅", tr("Calendar"), tr("Past days, to look back on or to play."),
                 GO_CALENDAR)
        ->choose = menu_go_to;
    add_icon_row(menu, "💌", tr("A friend's deal"),
                 tr("Play the same deal that a friend has shared."), GO_FRIEND)
        ->choose = menu_go_to;
    menu_add_gap(menu);
    add_icon_row(menu, "📈", tr("Records"), tr("Your results, your replays and your album."), 0)
        ->page = records_page;
    add_icon_row(menu, "🔧", tr("Settings"), tr("Theme, deck, language and more."), 0)->page =
        settings_page;
    add_icon_row(menu, "📖", tr("Help"), tr("The rules and the keys."), GO_HELP)->choose =
        menu_go_to;
}

static void draw_scenery(const struct menu *menu, struct painter painter, struct area area)
{
    const int top = menu->layout.note.y + menu->layout.note.height + 1;
    const struct area body = stage_body(menu->context.window);
    draw_logo(painter, area);
    draw_meadow(painter, (struct area){body.x, top, body.width, body.y + body.height - top});
}

void title_page(struct menu *menu, int argument)
{
    static const struct menu_picture scenery = {logo_rows, draw_scenery};
    (void)argument;
    menu_begin(menu, "Peekabaa", MENU_NARROW);
    menu->picture = &scenery;
    menu->refresh_seconds = 60;
    struct archive archive = archive_list(menu->context.player->games.text);
    for (int kind = 0; kind < GAME_KINDS; kind++)
        add_game(menu, &archive, (enum game_kind)kind);
    archive_free(&archive);
    for (int daily = 0; daily < DAILIES; daily++)
        add_daily(menu, (enum daily)daily);
    add_journey(menu);
    if (menu->context.player->arcade) {
        add_field(menu);
        add_friends(menu);
    }
    add_icon_row(menu, "🎒", tr("More"), tr("Other boards and levels, records and settings."), 0)
        ->page = more_page;
}
