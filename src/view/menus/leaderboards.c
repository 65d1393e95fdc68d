/* An arcade's leaderboards. */
#include "play/records.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/arcade.h"
#include "words/games.h"

#include <stdlib.h>

enum { WIDTH = 64 };

static struct leaderboard *read_board(const struct menu *menu, const struct category *category)
{
    struct leaderboard *board = allocate(1, sizeof *board);
    leaderboard_read(board, &menu->context.player->arcade->folder, category,
                     moment_day(menu->context.player->now));
    return board;
}

/* Not its rank, which a new entry may change while the list is on show. */
static int key_of(const struct category *category, const struct leader *leader)
{
    return (int)(leader->replay % (INT32_MAX / MOST_CATEGORIES)) * MOST_CATEGORIES +
           category_number(category);
}

/* Empty if the entry has gone. */
static struct path find_replay(const struct menu *menu, int key, struct leader *leader)
{
    const struct category *category = category_at(key % MOST_CATEGORIES);
    struct leaderboard *board = read_board(menu, category);
    struct path file = path_of("");
    *leader = (struct leader){0};
    for (int index = 0; index < board->count; index++) {
        if (key_of(category, &board->leaders[index]) == key) {
            *leader = board->leaders[index];
            file = leaderboard_replay(board, leader);
        }
    }
    free(board);
    return file;
}

static struct route watch_leader(struct menu *menu, int key)
{
    const struct category *category = category_at(key % MOST_CATEGORIES);
    const struct player *player = menu->context.player;
    const struct deal today = deal_of_day(category->kind, moment_day(player->now));
    if (deal_modes[category->mode].is_dated && daily_would_be_spoiled(player, &today))
        return menu_object(menu, tr(refusal_text(REFUSED_DAILY_FIRST)));
    struct leader leader;
    const struct path file = find_replay(menu, key, &leader);
    struct route route = open_recording(menu, &file);
    route.replay.owner = leader.nickname;
    return route;
}

static struct route race_leader(struct menu *menu, int key)
{
    struct leader leader;
    const struct path file = find_replay(menu, key, &leader);
    return race_ghost(menu, &file, &leader.nickname);
}

static void leader_page(struct menu *menu, int key)
{
    struct leader leader;
    find_replay(menu, key, &leader);
    menu_begin(menu, leader.nickname.text, MENU_NARROW);
    menu_add_heading(menu, say_heading(category_at(key % MOST_CATEGORIES)).text)->detail =
        menu_keep(menu, say_leader_score(&leader).text);
    if (!leader.lost)
        add_icon_row(menu, "👻", tr("Race this game"),
                     tr("The same deal, with their progress beside yours."), key)
            ->choose = race_leader;
    add_icon_row(menu, "🎬", tr("Watch this game"), NULL, key)->choose = watch_leader;
}

static void leaders_page(struct menu *menu, int argument)
{
    const struct category *category = category_at(argument);
    struct leaderboard *board = read_board(menu, category);
    menu_begin(menu, tr("Leaderboards"), MENU_NARROW + 6);
    menu_add_heading(menu, say_heading(category).text);
    for (int index = 0; index < board->count; index++) {
        const struct leader *leader = &board->leaders[index];
        struct menu_row *row =
            menu_add(menu, phrase("%-3d %s", index + 1, leader->nickname.text).text,
                     say_leader_score(leader).text, key_of(category, leader));
        row->columns[0] = menu_keep(menu, leader->date);
        row->tone = leader->lost ? ROLE_FAINT : ROLE_STRONG;
        row->page = leader_page;
        row->about = tr("Times run from first sight of the board, pauses included.");
    }
    if (board->count == 0)
        menu_add(menu, tr("Nobody is here yet. Win without help!"), "", 0);
    free(board);
}

/* A level of logic is listed only once somebody is on its board. */
static void add_board(struct menu *menu, const struct category *category)
{
    struct leaderboard *board = read_board(menu, category);
    if (board->count > 0 || category->traits & ALWAYS_LISTED) {
        struct menu_row *row =
            menu_add(menu, say_heading(category).text,
                     board->count > 0 ? say_leader_score(&board->leaders[0]).text : "-",
                     category_number(category));
        row->page = leaders_page;
        if (board->count > 0) {
            row->columns[0] = menu_keep(menu, board->leaders[0].nickname.text);
            row->tone = ROLE_STRONG;
        }
    }
    free(board);
}

static void add_boards(struct menu *menu, const char *heading, bool dailies)
{
    menu_add_heading(menu, heading);
    FOR_EACH_CATEGORY (category)
        if (category_is_timed(category) && deal_modes[category->mode].is_dated == dailies)
            add_board(menu, category);
}

void leaderboards_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Leaderboards"), WIDTH);
    add_boards(menu, tr("Today"), true);
    menu_add_gap(menu);
    add_boards(menu, tr("All time"), false);
}
