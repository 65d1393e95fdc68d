/* These pages show an arcade's leaderboards: the week's points, the dailies and the best times. */
#include "play/records.h"
#include "store/arcade/dailies.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "view/podium.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/times.h"

#include <stdlib.h>

static uint64_t day_of(const struct menu *menu)
{
    return moment_day(menu->context.player->now) - (uint64_t)menu->days_back;
}

static struct leaderboard read_board(const struct menu *menu, const struct category *category)
{
    return leaderboard_read(menu->context.player->arcade->folder.text, category, day_of(menu));
}

/* A row is keyed by its replay, since a new entry may change ranks while the list is on show. */
static int key_of(const struct category *category, const struct leader *leader)
{
    return (int)(leader->replay % (INT32_MAX / MOST_CATEGORIES)) * MOST_CATEGORIES +
           category_number(category);
}

/* Returns the replay's path and fills in `leader`. Both are empty if the entry has gone. */
static struct path find_replay(const struct menu *menu, int key, struct leader *leader)
{
    const struct category *category = category_at(key % MOST_CATEGORIES);
    const struct leaderboard board = read_board(menu, category);
    struct path file = path_of("");
    *leader = (struct leader){0};
    for (int index = 0; index < board.count; index++) {
        if (key_of(category, &board.leaders[index]) == key) {
            *leader = board.leaders[index];
            file = leaderboard_replay(&board, leader);
        }
    }
    return file;
}

static struct route watch_leader(struct menu *menu, int key)
{
    const struct category *category = category_at(key % MOST_CATEGORIES);
    const struct player *player = menu->context.player;
    const struct deal daily = deal_of_day(category_daily(category), day_of(menu));
    if (deal_modes[category->mode].is_dated && daily_would_be_spoiled(player, &daily))
        return menu_refuse(menu, tr(refusal_text(REFUSED_DAILY_FIRST)));
    struct leader leader;
    struct route route = open_recording(menu, find_replay(menu, key, &leader).text);
    route.replay.owner = leader.nickname;
    return route;
}

static struct route race_leader(struct menu *menu, int key)
{
    struct leader leader;
    return race_ghost(menu, find_replay(menu, key, &leader).text, &leader.nickname);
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
    const struct leaderboard board = read_board(menu, category);
    menu_begin(menu, tr("Leaderboards"), MENU_NARROW + 6);
    menu->help = &leaderboards_help;
    menu_add_heading(menu, say_heading(category).text);
    for (int index = 0; index < board.count; index++) {
        const struct leader *leader = &board.leaders[index];
        struct menu_row *row =
            menu_add(menu, phrase("%-3d %s", index + 1, leader->nickname.text).text,
                     say_leader_score(leader).text, key_of(category, leader));
        row->columns[0] = menu_keep(menu, leader->date);
        row->tone = leader->lost ? ROLE_FAINT : ROLE_STRONG;
        row->page = leader_page;
        row->about = tr("Times run from first sight of the board, pauses included.");
    }
}

static void add_board(struct menu *menu, const struct category *category)
{
    const struct leaderboard board = read_board(menu, category);
    if (board.count > 0) {
        struct menu_row *row =
            menu_add(menu, say_heading(category).text, say_leader_score(&board.leaders[0]).text,
                     category_number(category));
        row->page = leaders_page;
        row->columns[0] = menu_keep(menu, board.leaders[0].nickname.text);
        row->tone = ROLE_STRONG;
    }
}

static void add_boards(struct menu *menu, bool dailies)
{
    FOR_EACH_CATEGORY (category)
        if (category_is_timed(category) && deal_modes[category->mode].is_dated == dailies)
            add_board(menu, category);
}

/* Lists the week's leaders, the player, and everyone whom the player has raced. */
static void add_week(struct menu *menu)
{
    enum { LEADERS = 10 };
    const struct week week = news_of_week(menu->context.player, 0);
    const struct week last = news_of_week(menu->context.player, 1);
    const struct phrase winners = say_week_winners(menu->context.player);
    menu_add_heading(menu, tr("This week"))->detail = tr("points");
    for (const struct week_row *entry = week.rows; entry < week.rows + week.count; entry++) {
        if (entry - week.rows >= LEADERS && !entry->is_own && entry->won + entry->lost == 0)
            continue;
        struct menu_row *row =
            menu_add(menu,
                     phrase("%-2d %s%s", entry->rank,
                            say_with_crown(menu->context.player, &last, &entry->nickname).text,
                            entry->is_own ? tr(" (you)") : "")
                         .text,
                     phrase("%d", entry->points).text, 0);
        row->icon = entry->rank <= PODIUM_STEPS ? podium_medals[entry->rank - 1] : "";
        row->columns[0] = menu_keep(menu, say_sources(&entry->sources).text);
        row->columns[1] = menu_keep(menu, say_week_score(entry).text);
        row->tone = entry->is_own ? ROLE_KEY : ROLE_STRONG;
    }
    if (week.count == 0)
        menu_add(menu, tr("Nobody has a point yet."), "", 0);
    if (winners.text[0])
        add_icon_row(menu, "👑", winners.text, NULL, 0);
    menu_add(menu, say_points_left(menu->context.player, &week).text, "", 0);
    free(last.rows);
    free(week.rows);
}

static void change_day(struct menu *menu, int unused, int change)
{
    (void)unused;
    /* Space always steps forward, so a step forward from today wraps round to yesterday. */
    menu->days_back = change > 0 && menu->days_back == 0
                          ? 1
                          : clamp(menu->days_back - (change > 0 ? 1 : -1), 0, DAILIES_DAYS_KEPT);
}

void leaderboards_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Leaderboards"), MENU_WIDE);
    menu->help = &leaderboards_help;
    add_week(menu);
    menu_add_gap(menu);
    struct menu_row *day = menu_add(menu, tr("Dailies"),
                                    menu->days_back > 1   ? say_date(day_of(menu)).text
                                    : menu->days_back > 0 ? tr("Yesterday")
                                                          : tr("Today"),
                                    0);
    day->adjust = change_day;
    day->about = say_week_rule();
    add_boards(menu, true);
    menu_add_gap(menu);
    const int heading = menu->count;
    menu_add_heading(menu, tr("All time"));
    add_boards(menu, false);
    menu->count -= menu->count == heading + 1;
}
