#include "text/language.h"
#include "text/phrases.h"
#include "view/app.h"
#include "view/menus/pages.h"

struct game *load_archived(const struct app *app, const struct archived *saved)
{
    const struct path file = archive_file(&app->session->player->games, saved);
    struct fault fault;
    return save_load(&file, &fault);
}

static bool is_open(const struct session *session, int kind)
{
    return session->game && (int)session->game->setup.deal.kind == kind;
}

static void go_on(struct app *app, int kind)
{
    struct archive archive = archive_list(&app->session->player->games);
    const struct archived *saved = archive_in_progress(&archive, (enum game_kind)kind);
    if (is_open(app->session, kind) || (saved && session_take_up(app->session, saved)))
        game_screen_open(app);
    archive_free(&archive);
}

static struct menu_row *add_row(struct app *app, const char *icon, const char *label,
                                const char *detail, int value)
{
    struct menu_row *row = menu_add(app, label, detail, value);
    row->icon = icon;
    return row;
}

static void add_game_in_progress(struct app *app, const struct archive *archive, int kind)
{
    const struct archived *saved = archive_in_progress(archive, (enum game_kind)kind);
    const bool open = is_open(app->session, kind);
    if (!open && !saved)
        return;
    struct game *loaded = open ? NULL : load_archived(app, saved);
    const struct game *game = open ? app->session->game : loaded;
    add_row(app, "🎲", phrase(tr("Continue %s"), say_game((enum game_kind)kind)).text,
            game ? say_deal(&game->setup.deal).text : "", kind)
        ->choose = go_on;
    if (open)
        menu_suggest(app);
    game_free(loaded);
}

static void show_help(struct app *app, int kind)
{
    help_screen_open(app, (enum game_kind)kind);
}

static void quit(struct app *app, int unused)
{
    (void)unused;
    app->quitting = true;
}

static void add_page(struct app *app, const char *icon, const char *label, const char *about,
                     menu_page *page)
{
    struct menu_row *row = add_row(app, icon, label, "", 0);
    row->page = page;
    row->about = about;
}

void title_page(struct app *app, int argument)
{
    (void)argument;
    menu_begin(app, "Peekabaa", MENU_NARROW + 8);
    app->menus.has_logo = true;
    struct archive archive = archive_list(&app->session->player->games);
    for (int kind = 0; kind < GAME_KINDS; kind++)
        add_game_in_progress(app, &archive, kind);
    archive_free(&archive);
    if (app->menus.count > 0)
        menu_add(app, "", "", 0);

    add_page(app, "🚩", say_game(GAME_SEEK), tr("Find the operators who hide under the tiles."),
             seek_page);
    add_page(app, "🐑", say_game(GAME_SHEEP),
             tr("Clear a pile of cards, three of a kind at a time."), sheep_page);
    menu_add(app, "", "", 0);
    if (app->session->player->arcade)
        add_page(app, "🏆", tr("Leaderboards"), tr("The best times in this arcade, with replays."),
                 leaderboards_page);
    add_page(app, "📈", tr("Records"), tr("Your wins, streaks and best times."), records_page);
    add_page(app, "🎬", tr("Replays"), tr("Watch a game again, or take up an unfinished one."),
             replays_page);
    add_page(app, "🔧", tr("Settings"), tr("Theme, deck, language and more."), settings_page);
    add_row(app, "📖", tr("Help"), "", GAME_SEEK)->choose = show_help;
    add_row(app, "🚪", tr("Quit"), "", 0)->choose = quit;
}
