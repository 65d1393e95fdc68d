#include "play/saves.h"
#include "text/language.h"
#include "view/games.h"
#include "view/logo.h"
#include "view/menus/guests.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/records.h"

static bool is_open(const struct session *session, int kind)
{
    return session->game && (int)session->game->setup.deal.kind == kind;
}

static struct route go_on(struct menu *menu, int kind)
{
    struct archive archive = archive_list(&menu->context.player->games);
    const struct archived *saved = archive_in_progress(&archive, (enum game_kind)kind);
    struct session *session = menu->context.session;
    const bool open = is_open(session, kind) || (saved && saves_take_up(session, saved));
    archive_free(&archive);
    return route_to(open ? GO_GAME : GO_NOWHERE);
}

static struct menu_row *add_row(struct menu *menu, const char *icon, const char *label,
                                const char *about, int value)
{
    struct menu_row *row = menu_add(menu, label, "", value);
    row->icon = icon;
    row->about = about;
    return row;
}

static void add_game_in_progress(struct menu *menu, const struct archive *archive, int kind)
{
    const struct archived *saved = archive_in_progress(archive, (enum game_kind)kind);
    const bool open = is_open(menu->context.session, kind);
    if (!open && !saved)
        return;
    struct menu_row *row = add_row(
        menu, "🎲", phrase(tr("Continue %s"), say_game((enum game_kind)kind)).text, NULL, kind);
    row->choose = go_on;
    struct deal deal;
    if (open) {
        deal = menu->context.session->game->setup.deal;
        menu_suggest(menu);
    }
    if (open || archive_read_deal(&menu->context.player->games, saved, &deal)) {
        const struct phrase name = say_deal(&deal);
        row->columns[0] = deal.mode == MODE_DAILY ? tr("Daily") : menu_keep(menu, name.text);
        row->about = menu_keep(menu, phrase(tr("%s, just as you left it."), name.text).text);
    }
}

static void add_games(struct menu *menu)
{
    struct archive archive = archive_list(&menu->context.player->games);
    for (int kind = 0; kind < GAME_KINDS; kind++)
        add_game_in_progress(menu, &archive, kind);
    archive_free(&archive);
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_hooks *hooks = game_hooks_of((enum game_kind)kind);
        add_row(menu, hooks->emblem, say_game((enum game_kind)kind), tr(hooks->about), 0)->page =
            hooks->page;
    }
    add_row(menu, "🎓", tr("Learn"), tr("New here? Each lesson takes about a minute."), 0)->page =
        lessons_page;
}

static void add_today(struct menu *menu)
{
    const int minutes = daily_minutes_left(menu->context.player);
    menu->refresh_seconds = 60;
    menu_add_heading(menu, tr("Today (UTC)"))->detail =
        menu_keep(menu, phrase(tr("next in %dh %02dm"), minutes / 60, minutes % 60).text);
    for (int i = 0; i < GAME_KINDS; i++) {
        const enum game_kind kind = (enum game_kind)i;
        add_daily_row(menu, kind, say_game(kind))->shortcut = i + 1;
        const struct phrase streak = say_daily_streak(menu->context.player, kind);
        if (streak.text[0])
            menu_add(menu, "", streak.text, 0)->tone = ROLE_STRONG;
    }
    add_row(menu, "📅", tr("Calendar"), tr("Past days, to look back on or to play."), GO_CALENDAR)
        ->choose = menu_go_to;
    add_row(menu, "💌", tr("A friend's deal"), tr("Play the same deal that a friend has shared."),
            GO_FRIEND)
        ->choose = menu_go_to;
}

/* In a narrow window these rows follow the games, and in a wide one they stand beside them. */
static void add_side_pane(struct menu *menu)
{
    const int first = menu->count;
    menu_add_gap(menu);
    add_today(menu);
    if (menu->context.player->arcade) {
        menu_add_gap(menu);
        guests_add_rows(menu);
    }
    for (int index = first; index < menu->count; index++)
        menu->rows[index].aside = true;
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
    add_games(menu);
    add_side_pane(menu);
    menu_add_gap(menu);
    add_row(menu, "📈", tr("Records"), tr("Your results, your replays and your album."), 0)->page =
        records_page;
    add_row(menu, "🔧", tr("Settings"), tr("Theme, deck, language and more."), 0)->page =
        settings_page;
    add_row(menu, "📖", tr("Help"), tr("The rules and the keys."), GO_HELP)->choose = menu_go_to;
    add_row(menu, "🚪", tr("Quit"), NULL, GO_OUT)->choose = menu_go_to;
    if (menu->context.player->arcade)
        guests_add_news(menu);
}
