/* The pages that look back: records, replays and leaderboards. */
#include "play/keeper.h"
#include "play/scores.h"
#include "text/games.h"
#include "text/language.h"
#include "text/times.h"
#include "view/menus/pages.h"

#include <string.h>

static struct route watch(struct menu *menu, const struct path *file)
{
    struct fault fault;
    struct game *recording = save_load(file, &fault);
    if (!recording)
        return menu_object(menu, tr("That replay is missing or damaged."));
    return (struct route){GO_REPLAY, .recording = recording};
}

static struct route watch_record(struct menu *menu, int category)
{
    const struct path file = player_record_file(menu->context.player, (enum category)category);
    return watch(menu, &file);
}

static bool opens_game(enum category category)
{
    return category == category_of_preset(category_game(category), 0);
}

void records_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct results *results = &menu->context.player->results;
    menu_begin(menu, tr("Records"), MENU_WIDE);
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const enum category category = (enum category)i;
        if (!scores_shows(menu->context.player, category))
            continue;
        if (opens_game(category)) {
            struct menu_row *heading =
                menu_add(menu, scores_heading(say_game(category_game(category))).text, "", 0);
            heading->heading = true;
            heading->about = scores_footnote();
        }
        struct menu_row *row =
            menu_add(menu, scores_row(menu->context.player, category).text, "", i);
        row->choose = results->counts[i].best_ms ? watch_record : NULL;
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

static struct route open_archived(struct menu *menu, int digest)
{
    const struct path *folder = &menu->context.player->games;
    struct route route = route_to(GO_NOWHERE);
    struct archive archive = archive_list(folder);
    for (int i = 0; i < archive.count; i++) {
        const struct archived *saved = &archive.games[i];
        const struct path file = archive_file(folder, saved);
        if (digest_of(saved) != digest)
            continue;
        /* An unfinished game is not for watching: that would be thinking with the clock stopped. */
        if (saved->finished)
            route = watch(menu, &file);
        else if (keeper_take_up(menu->context.session, saved))
            route = route_to(GO_GAME);
        break;
    }
    archive_free(&archive);
    return route;
}

static void add_game(struct menu *menu, const char *first, enum game_kind kind, const char *name,
                     const char *outcome, uint32_t time_ms)
{
    menu_add(
        menu,
        phrase("%s  %s %s", text_pad(first, 10).text, text_pad(say_game(kind), 14).text, name).text,
        phrase("%s %8s", outcome, say_time(time_ms).text).text, 0);
}

static struct menu_row *last_row(struct menu *menu)
{
    return &menu->rows[menu->count - 1];
}

static void add_archived(struct menu *menu, const struct archived *saved)
{
    static const char *const outcomes[] = {
        [STATE_PLAYING] = N_("unfinished"), [STATE_WON] = N_("won"), [STATE_LOST] = N_("lost")};
    const struct label *label = &saved->label;
    struct deal deal;
    if (label->moves > 0 && archive_read_deal(&menu->context.player->games, saved, &deal)) {
        add_game(menu, say_date(label->timing.played_at / SECONDS_A_DAY).text, saved->kind,
                 say_deal(&deal).text, tr(outcomes[label->state]), label->time_ms);
        last_row(menu)->value = digest_of(saved);
        last_row(menu)->choose = open_archived;
        last_row(menu)->about =
            saved->finished ? tr("Watch this game.") : tr("Take this game up again.");
    }
}

void replays_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Replays"), MENU_WIDE);
    struct archive archive = archive_list(&menu->context.player->games);
    for (int i = 0; i < archive.count; i++)
        add_archived(menu, &archive.games[i]);
    archive_free(&archive);

    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const uint32_t best_ms = (uint32_t)menu->context.player->results.counts[i].best_ms;
        if (best_ms == 0)
            continue;
        add_game(menu, tr("Best"), category_game((enum category)i),
                 say_category((enum category)i).text, tr("won"), best_ms);
        last_row(menu)->value = i;
        last_row(menu)->choose = watch_record;
        last_row(menu)->about = tr("Watch this game.");
    }
    if (menu->count == 0)
        menu_add(menu, tr("The games that you play will be listed here."), "", 0);
}

static struct leaderboard *read_board(const struct menu *menu, enum category category)
{
    struct leaderboard *board = allocate(1, sizeof *board);
    leaderboard_read(board, &menu->context.player->arcade->folder, category,
                     moment_day(menu->context.player->now));
    return board;
}

/* Not its rank, which a new entry may change while the list is on show. */
static int key_of(enum category category, const struct leader *leader)
{
    return (int)(leader->replay % (INT32_MAX / CATEGORY_COUNT)) * CATEGORY_COUNT + (int)category;
}

static struct route watch_leader(struct menu *menu, int key)
{
    const enum category category = (enum category)(key % CATEGORY_COUNT);
    if (category_is_daily(category) && menu->context.player->results.counts[category].ended_day !=
                                           moment_day(menu->context.player->now))
        return menu_object(menu, tr("Finish today's daily yourself first."));
    struct leaderboard *board = read_board(menu, category);
    struct path file = path_of("");
    for (int index = 0; index < board->count; index++)
        if (key_of(category, &board->leaders[index]) == key)
            file = leaderboard_replay(board, &board->leaders[index]);
    free(board);
    return watch(menu, &file);
}

static void leaders_page(struct menu *menu, int category)
{
    struct leaderboard *board = read_board(menu, (enum category)category);
    menu_begin(menu, scores_board_name((enum category)category).text, MENU_NARROW + 6);
    for (int index = 0; index < board->count; index++) {
        struct menu_row *row = menu_add(menu, scores_leader_row(board, index).text, "",
                                        key_of((enum category)category, &board->leaders[index]));
        row->choose = watch_leader;
        row->about = tr("Watch this game.");
    }
    if (board->count == 0)
        menu_add(menu, tr("Nobody is here yet. Win without help!"), "", 0);
    free(board);
}

static void add_boards(struct menu *menu, const char *heading, bool dailies)
{
    menu_add(menu, heading, "", 0)->heading = true;
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        const enum category category = (enum category)i;
        if (!category_is_timed(category) || category_is_daily(category) != dailies)
            continue;
        struct leaderboard *board = read_board(menu, category);
        if (board->count == 0 && category_logic(category) != 0) {
            free(board);
            continue;
        }
        const struct leader *first = &board->leaders[0];
        const struct phrase leader =
            board->count > 0
                ? phrase("%9s  %s", scores_leader_score(first).text, first->nickname.text)
                : phrase("%9s", "-");
        menu_add(
            menu,
            phrase("%s%s", text_pad(scores_board_name(category).text, 28).text, leader.text).text,
            "", i)
            ->page = leaders_page;
        free(board);
    }
}

void leaderboards_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Leaderboards"), MENU_NARROW + 14);
    add_boards(menu, tr("Today"), true);
    menu_add_gap(menu);
    add_boards(menu, tr("All time"), false);
}
