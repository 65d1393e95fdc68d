/* An arcade's leaderboards. */
#include "play/scores.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/recording.h"

#include <stdlib.h>

enum { WIDTH = 64 };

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
    return open_recording(menu, &file);
}

static void leaders_page(struct menu *menu, int argument)
{
    const enum category category = (enum category)argument;
    struct leaderboard *board = read_board(menu, category);
    menu_begin(menu, tr("Leaderboards"), MENU_NARROW + 6);
    menu_add_heading(menu, scores_board_name(category).text);
    for (int index = 0; index < board->count; index++) {
        const struct leader *leader = &board->leaders[index];
        struct menu_row *row =
            menu_add(menu, phrase("%-3d %s", index + 1, leader->nickname.text).text,
                     scores_leader_score(leader).text, key_of(category, leader));
        row->columns[0] = menu_keep(menu, leader->date);
        row->tone = leader->lost ? ROLE_FAINT : ROLE_STRONG;
        row->choose = watch_leader;
        row->about = tr("Watch this game.");
    }
    if (board->count == 0)
        menu_add(menu, tr("Nobody is here yet. Win without help!"), "", 0);
    free(board);
}

/* A level of logic is listed only once somebody is on its board. */
static void add_board(struct menu *menu, enum category category)
{
    struct leaderboard *board = read_board(menu, category);
    if (board->count > 0 || category_logic(category) == 0) {
        struct menu_row *row = menu_add(
            menu, scores_board_name(category).text,
            board->count > 0 ? scores_leader_score(&board->leaders[0]).text : "-", (int)category);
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
    for (int i = 0; i < CATEGORY_COUNT; i++)
        if (category_is_timed((enum category)i) && category_is_daily((enum category)i) == dailies)
            add_board(menu, (enum category)i);
}

void leaderboards_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Leaderboards"), WIDTH);
    add_boards(menu, tr("Today"), true);
    menu_add_gap(menu);
    add_boards(menu, tr("All time"), false);
}
