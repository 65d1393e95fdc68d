#include "view/menus/daily.h"

#include "text/language.h"
#include "text/times.h"

#include <inttypes.h>

struct phrase daily_say_figure(const struct daily_status *status)
{
    const struct progress progress = status->progress;
    if (status->stage == DAILY_WON && status->time_ms > 0)
        return say_clock(status->time_ms);
    if (status->stage == DAILY_LOST && progress.total > 0)
        return phrase("%d%%", (int)(100 * (int64_t)progress.done / progress.total));
    return (struct phrase){""};
}

struct phrase daily_say_status(const struct daily_status *status)
{
    static const char *const words[] = {[DAILY_NOT_BEGUN] = N_("not begun"),
                                        [DAILY_IN_PROGRESS] = N_("in progress"),
                                        [DAILY_WON] = N_("won"),
                                        [DAILY_LOST] = N_("lost")};
    const struct phrase figure = daily_say_figure(status);
    if (!figure.text[0])
        return phrase("%s", tr(words[status->stage]));
    return phrase(status->stage == DAILY_WON ? tr("won in %s") : tr("lost at %s"), figure.text);
}

static enum role role_of(const struct daily_status *status)
{
    static const enum role roles[] = {[DAILY_NOT_BEGUN] = ROLE_FAINT,
                                      [DAILY_IN_PROGRESS] = ROLE_KEY,
                                      [DAILY_WON] = ROLE_GOOD,
                                      [DAILY_LOST] = ROLE_BAD};
    return roles[status->stage];
}

struct phrase daily_say_streak(const struct player *player, enum game_kind kind)
{
    const uint64_t days = daily_streak(player, kind);
    if (days <= 1)
        return phrase("%s", days == 1 ? tr("1 day so far") : "");
    return phrase(tr("%s days in a row"), phrase("%" PRIu64, days).text);
}

static struct route play_today(struct menu *menu, int kind)
{
    const uint64_t today = moment_day(menu->context.player->now);
    return (struct route){GO_DEAL, .deal = deal_of_day((enum game_kind)kind, today)};
}

struct menu_row *daily_add_row(struct menu *menu, enum game_kind kind, const char *label)
{
    const struct player *player = menu->context.player;
    const struct daily_status status = daily_status(player, kind, moment_day(player->now));
    struct menu_row *row = menu_add(menu, label, daily_say_status(&status).text, (int)kind);
    row->tone = role_of(&status);
    row->choose = play_today;
    row->about = tr("The same deal for everyone today. Only the first try counts.");
    return row;
}
