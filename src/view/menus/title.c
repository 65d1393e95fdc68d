#include "arcade/news.h"
#include "engine/seek/rules/cast.h"
#include "play/filing.h"
#include "play/progress.h"
#include "play/records.h"
#include "text/language.h"
#include "view/games.h"
#include "view/menus/headlines.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "view/menus/scenery.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/records.h"
#include "words/stories.h"

#include <stdlib.h>

/* Offers to continue the game that is open, or else the unfinished game that was played last. */
static void add_latest_game(struct menu *menu)
{
    const struct game *open = menu->context.session->game;
    struct archive archive = archive_list(menu->context.player->games.text);
    const struct archived *latest = archive_latest_in_progress(&archive);
    if (open || latest)
        add_continue_row(menu, open ? open->setup.deal.kind : latest->kind);
    archive_free(&archive);
}

static void add_today(struct menu *menu)
{
    const struct player *player = menu->context.player;
    int ended = 0;
    for (int daily = 0; daily < DAILIES; daily++)
        ended +=
            daily_status(player, (enum daily)daily, moment_day(player->now)).state >= DAILY_WON;
    struct menu_row *row = add_icon_row(menu, "🌞", tr("Today"),
                                        tr("A new puzzle each day, the same for everyone."), 0);
    row->page = today_page;
    row->detail = ended > 0 ? menu_keep(menu, phrase("%d/%d", ended, DAILIES).text) : "";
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
            menu_keep(menu, phrase(tr("Next: %s"), say_proper_name(journey_next(player))).text);
    }
}

static void add_field(struct menu *menu)
{
    const struct presence_list there = presence_list(menu->context.player->arcade, DOING_FIELD);
    struct menu_row *row =
        add_icon_row(menu, "🌾", tr("The field"),
                     tr("Plots of hideouts, which everyone clears together."), GO_FIELD);
    row->choose = menu_go_to;
    const struct phrase percent = phrase("%d%%", news_of_field(menu->context.player));
    const struct phrase guests = phrase(tr("%d there"), there.count);
    row->detail =
        menu_keep(menu, there.count > 0 ? phrase(tr("%s, %s"), percent.text, guests.text).text
                                        : percent.text);
    free(there.guests);
}

static void add_friends(struct menu *menu)
{
    struct menu_row *row =
        add_icon_row(menu, "👥", tr("Friends"), tr("Race, watch, and see the leaderboards."), 0);
    menu->refresh_seconds = 1;
    row->page = friends_page;
    row->detail = menu_keep(menu, say_friends_summary(menu->context.player).text);
    row->tone = ROLE_KEY;
}

static void more_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("More"), MENU_NARROW);
    const struct history *history = &menu->context.player->history;
    int found = 0;
    for (int i = 0; i < SEEK_CAST_SIZE; i++)
        found += history_has_found(history, seek_operators[i].face);
    add_icon_row(menu, "📈", tr("Records"), tr("Your wins, streaks and best times."), 0)->page =
        records_page;
    add_icon_row(menu, "🎬", tr("Replays"), tr("Watch a game again, or take up an unfinished one."),
                 0)
        ->page = replays_page;
    struct menu_row *album =
        add_icon_row(menu, "🦊", tr("Album"), tr("The operators whom you have found."), GO_ALBUM);
    album->detail = menu_keep(menu, phrase("%d/%d", found, SEEK_CAST_SIZE).text);
    album->choose = menu_go_to;
    add_icon_row(menu, "💌", tr("A friend's deal"),
                 tr("Play the same deal that a friend has shared."), GO_FRIEND)
        ->choose = menu_go_to;
    add_icon_row(menu, "🎓", tr("Learn"), tr("Each lesson takes about a minute."), 0)->page =
        lessons_page;
    add_icon_row(menu, "🔧", tr("Settings"), tr("Theme, deck, language and more."), 0)->page =
        settings_page;
}

void title_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, "Peekabaa", MENU_NARROW);
    menu->picture = &menu_logo;
    menu->refresh_seconds = 60;
    add_headlines(menu);
    add_latest_game(menu);
    add_journey(menu);
    menu_select_by_default(menu);
    add_today(menu);
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_hooks *hooks = game_hooks_of((enum game_kind)kind);
        add_icon_row(menu, hooks->emblem, say_game((enum game_kind)kind), tr(hooks->about), 0)
            ->page = hooks->page;
    }
    if (menu->context.player->arcade) {
        add_field(menu);
        add_friends(menu);
    }
    add_icon_row(menu, "🎒", tr("More"), tr("Records, replays, your album, lessons and settings."),
                 0)
        ->page = more_page;
}
