#include "play/keeper.h"
#include "text/games.h"
#include "text/language.h"
#include "view/game_view.h"
#include "view/logo.h"
#include "view/menus/pages.h"

static bool is_open(const struct session *session, int kind)
{
    return session->game && (int)session->game->setup.deal.kind == kind;
}

static struct route go_on(struct menu *menu, int kind)
{
    struct archive archive = archive_list(&menu->context.player->games);
    const struct archived *saved = archive_in_progress(&archive, (enum game_kind)kind);
    struct session *session = menu->context.session;
    const bool open = is_open(session, kind) || (saved && keeper_take_up(session, saved));
    archive_free(&archive);
    return route_to(open ? GO_GAME : GO_NOWHERE);
}

static struct menu_row *add_row(struct menu *menu, const char *icon, const char *label,
                                const char *detail, int value)
{
    struct menu_row *row = menu_add(menu, label, detail, value);
    row->icon = icon;
    return row;
}

static void add_game_in_progress(struct menu *menu, const struct archive *archive, int kind)
{
    const struct archived *saved = archive_in_progress(archive, (enum game_kind)kind);
    const bool open = is_open(menu->context.session, kind);
    if (!open && !saved)
        return;
    struct deal deal = open ? menu->context.session->game->setup.deal : (struct deal){0};
    const bool known = open || archive_read_deal(&menu->context.player->games, saved, &deal);
    add_row(menu, "🎲", phrase(tr("Continue %s"), say_game((enum game_kind)kind)).text,
            known ? say_deal(&deal).text : "", kind)
        ->choose = go_on;
    if (open)
        menu_suggest(menu);
}

static void add_page(struct menu *menu, const char *icon, const char *label, const char *about,
                     menu_page *page)
{
    struct menu_row *row = add_row(menu, icon, label, "", 0);
    row->page = page;
    row->about = about;
}

static void draw_picture(const struct menu *menu, struct painter painter, struct area area)
{
    const int bottom = menu->layout.note.y + menu->layout.note.height;
    const struct area body = stage_body(menu->context.window);
    draw_logo(painter, area);
    draw_meadow(painter, (struct area){body.x, bottom, body.width, body.y + body.height - bottom});
}

void title_page(struct menu *menu, int argument)
{
    static const struct menu_picture logo = {logo_rows, draw_picture};
    (void)argument;
    menu_begin(menu, "Peekabaa", MENU_NARROW + 8);
    menu->picture = &logo;
    struct archive archive = archive_list(&menu->context.player->games);
    for (int kind = 0; kind < GAME_KINDS; kind++)
        add_game_in_progress(menu, &archive, kind);
    archive_free(&archive);
    if (menu->count > 0)
        menu_add_gap(menu);

    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_view *view = game_view_of((enum game_kind)kind);
        add_page(menu, view->emblem, say_game((enum game_kind)kind), tr(view->about), view->page);
    }
    add_page(menu, "🎓", tr("Learn"), tr("New here? Each lesson takes about a minute."),
             lessons_page);
    add_row(menu, "💌", tr("A friend's deal"), "", GO_FRIEND)->choose = menu_go_to;
    menu_add_gap(menu);
    if (menu->context.player->arcade)
        add_page(menu, "🏆", tr("Leaderboards"), tr("The best times in this arcade, with replays."),
                 leaderboards_page);
    add_page(menu, "📈", tr("Records"), tr("Your wins, streaks and best times."), records_page);
    add_page(menu, "🎬", tr("Replays"), tr("Watch a game again, or take up an unfinished one."),
             replays_page);
    add_page(menu, "🔧", tr("Settings"), tr("Theme, deck, language and more."), settings_page);
    add_row(menu, "📖", tr("Help"), "", GO_HELP)->choose = menu_go_to;
    add_row(menu, "🚪", tr("Quit"), "", GO_OUT)->choose = menu_go_to;
}
