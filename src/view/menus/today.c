/* The Today page lists the three dailies, and leads to the calendar of past days. */
#include "play/records.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/records.h"

static struct route play_today(struct menu *menu, int daily)
{
    const struct player *player = menu->context.player;
    return route_to_daily(player, (enum daily)daily, moment_day(player->now));
}

static void add_daily(struct menu *menu, enum daily daily)
{
    static const enum role tones[] = {[DAILY_NOT_BEGUN] = ROLE_FAINT,
                                      [DAILY_IN_PROGRESS] = ROLE_KEY,
                                      [DAILY_WON] = ROLE_GOOD,
                                      [DAILY_LOST] = ROLE_BAD};
    const struct player *player = menu->context.player;
    const struct deal deal = deal_of_day(daily, moment_day(player->now));
    const struct daily_status status = daily_status(player, daily, deal.seed);
    const struct phrase streak = say_daily_streak(player, daily);
    const int minutes = daily_minutes_left(player);
    struct phrase about =
        status.state < DAILY_WON
            ? phrase("%s", tr("The same deal for everyone. The first try counts."))
            : phrase(tr("The next comes in %d h %d min."), minutes / 60, minutes % 60);
    if (streak.text[0])
        about = sentences(phrase("%s%s", streak.text, full_stop()).text, about.text);

    struct menu_row *row = menu_add(menu, say_daily(daily), "", (int)daily);
    if (status.state != DAILY_NOT_BEGUN)
        row->detail = menu_keep(menu, say_daily_status(&status).text);
    else if (deal_is_puzzle(&deal))
        row->detail = say_grade(deal.kind, deal.recipe.grade);
    row->shortcut = (int)daily + 1;
    row->tone = tones[status.state];
    row->choose = play_today;
    row->about = menu_keep(menu, about.text);
}

void today_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Today"), MENU_NARROW);
    menu->refresh_seconds = 60;
    for (int daily = 0; daily < DAILIES; daily++)
        add_daily(menu, (enum daily)daily);
    menu_add_gap(menu);
    add_icon_row(menu, "📅", tr("Calendar"), tr("Past days, to look back on or to play."),
                 GO_CALENDAR)
        ->choose = menu_go_to;
}
