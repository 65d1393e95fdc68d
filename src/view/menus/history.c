/* The pages that look back: records, replays and leaderboards. */
#include "play/scores.h"
#include "text/language.h"
#include "text/phrases.h"
#include "view/app.h"
#include "view/menus/pages.h"

#include <string.h>

static void watch(struct app *app, const struct path *file)
{
    struct fault fault;
    struct game *recording = save_load(file, &fault);
    if (recording)
        replay_screen_open(app, recording, false);
    else
        app->menus.objection = tr("That replay is missing or damaged.");
}

static void watch_record(struct app *app, int category)
{
    const struct path file = player_record_file(app->session->player, (enum category)category);
    watch(app, &file);
}

static bool opens_game(enum category category)
{
    return category == CATEGORY_PRESETS || category == CATEGORY_LEVELS;
}

void records_page(struct app *app, int argument)
{
    (void)argument;
    const struct results *results = &app->session->player->results;
    menu_begin(app, tr("Records"), MENU_WIDE);
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const enum category category = (enum category)i;
        if (opens_game(category)) {
            struct menu_row *heading =
                menu_add(app, scores_heading(say_game(category_game(category))).text, "", 0);
            heading->heading = true;
            heading->about = scores_footnote();
        }
        struct menu_row *row = menu_add(app, scores_row(results, category).text, "", i);
        row->choose = results->tallies[i].best_ms ? watch_record : NULL;
        row->about = scores_footnote();
    }
}

/* Rows go by a digest of the name, since another copy may change the list while it is on show. */
static int digest_of(const struct archived *saved)
{
    unsigned digest = 0;
    for (const char *letter = saved->stem; *letter; letter++)
        digest = digest * 31 + (unsigned char)*letter;
    return (int)(digest >> 1);
}

static void open_archived(struct app *app, int digest)
{
    const struct path *folder = &app->session->player->games;
    struct archive archive = archive_list(folder);
    for (int i = 0; i < archive.count; i++) {
        const struct archived *saved = &archive.games[i];
        const struct path file = archive_file(folder, saved);
        if (digest_of(saved) != digest)
            continue;
        /* An unfinished game is not for watching: that would be thinking with the clock stopped. */
        if (saved->finished)
            watch(app, &file);
        else if (session_take_up(app->session, saved))
            game_screen_open(app);
        break;
    }
    archive_free(&archive);
}

static void add_game(struct app *app, const char *first, enum game_kind kind, const char *name,
                     const char *outcome, uint32_t time_ms)
{
    menu_add(
        app,
        phrase("%s  %s %s", text_pad(first, 10).text, text_pad(say_game(kind), 14).text, name).text,
        phrase("%s %8s", outcome, say_time(time_ms).text).text, 0);
}

static struct menu_row *last_row(struct app *app)
{
    return &app->menus.rows[app->menus.count - 1];
}

static void add_archived(struct app *app, const struct archived *saved)
{
    static const char *const outcomes[] = {
        [STATE_PLAYING] = N_("unfinished"), [STATE_WON] = N_("won"), [STATE_LOST] = N_("lost")};
    struct game *game = load_archived(app, saved);
    if (game && game->move_count > 0) {
        add_game(app, say_date((uint64_t)saved->played.tv_sec / SECONDS_A_DAY).text, saved->kind,
                 say_deal(&game->setup.deal).text, tr(outcomes[game_state(game)]),
                 game_time_ms(game));
        last_row(app)->value = digest_of(saved);
        last_row(app)->choose = open_archived;
        last_row(app)->about =
            saved->finished ? tr("Watch this game.") : tr("Take this game up again.");
    }
    game_free(game);
}

void replays_page(struct app *app, int argument)
{
    (void)argument;
    menu_begin(app, tr("Replays"), MENU_WIDE);
    struct archive archive = archive_list(&app->session->player->games);
    for (int i = 0; i < archive.count; i++)
        add_archived(app, &archive.games[i]);
    archive_free(&archive);

    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const uint32_t best_ms = (uint32_t)app->session->player->results.tallies[i].best_ms;
        if (best_ms == 0)
            continue;
        add_game(app, tr("Best"), category_game((enum category)i),
                 category_name((enum category)i).text, tr("won"), best_ms);
        last_row(app)->value = i;
        last_row(app)->choose = watch_record;
        last_row(app)->about = tr("Watch this game.");
    }
    if (app->menus.count == 0)
        menu_add(app, tr("The games that you play will be listed here."), "", 0);
}

static struct leaderboard *read_board(const struct app *app, enum category category)
{
    struct leaderboard *board = allocate(1, sizeof *board);
    leaderboard_read(board, &app->session->player->arcade->folder, category, today());
    return board;
}

/* Not its place, which a new entry may change while the list is on show. */
static int key_of(enum category category, const struct leader *leader)
{
    return (int)(leader->replay % (INT32_MAX / CATEGORY_COUNT)) * CATEGORY_COUNT + (int)category;
}

static void watch_leader(struct app *app, int key)
{
    const enum category category = (enum category)(key % CATEGORY_COUNT);
    if (category_is_daily(category) &&
        app->session->player->results.tallies[category].ended_day != today()) {
        app->menus.objection = tr("Finish today's daily yourself first.");
        return;
    }
    struct leaderboard *board = read_board(app, category);
    struct path file = path_of("");
    for (int place = 0; place < board->count; place++)
        if (key_of(category, &board->leaders[place]) == key)
            file = leaderboard_replay(board, &board->leaders[place]);
    free(board);
    watch(app, &file);
}

static void leaders_page(struct app *app, int category)
{
    struct leaderboard *board = read_board(app, (enum category)category);
    menu_begin(app, scores_board_name((enum category)category).text, MENU_NARROW + 6);
    for (int place = 0; place < board->count; place++) {
        struct menu_row *row = menu_add(app, scores_leader_row(board, place).text, "",
                                        key_of((enum category)category, &board->leaders[place]));
        row->choose = watch_leader;
        row->about = tr("Watch this game.");
    }
    if (board->count == 0)
        menu_add(app, tr("Nobody is here yet. Win without help!"), "", 0);
    free(board);
}

static void add_boards(struct app *app, const char *heading, bool dailies)
{
    menu_add(app, heading, "", 0)->heading = true;
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const enum category category = (enum category)i;
        if (!category_is_timed(category) || category_is_daily(category) != dailies)
            continue;
        struct leaderboard *board = read_board(app, category);
        const struct leader *first = &board->leaders[0];
        const struct phrase leader =
            board->count > 0
                ? phrase("%9s  %s", say_time(first->time_ms).text, first->nickname.text)
                : phrase("%9s", "-");
        menu_add(
            app,
            phrase("%s%s", text_pad(scores_board_name(category).text, 28).text, leader.text).text,
            "", i)
            ->page = leaders_page;
        free(board);
    }
}

void leaderboards_page(struct app *app, int argument)
{
    (void)argument;
    menu_begin(app, tr("Leaderboards"), MENU_NARROW + 14);
    add_boards(app, tr("Today"), true);
    menu_add(app, "", "", 0);
    add_boards(app, tr("All time"), false);
}
