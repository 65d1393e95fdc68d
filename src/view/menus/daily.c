#include "view/menus/daily.h"

#include "play/record_words.h"
#include "text/language.h"

static enum role role_of(const struct daily_status *status)
{
    static const enum role roles[] = {[DAILY_NOT_BEGUN] = ROLE_FAINT,
                                      [DAILY_IN_PROGRESS] = ROLE_KEY,
                                      [DAILY_WON] = ROLE_GOOD,
                                      [DAILY_LOST] = ROLE_BAD};
    return roles[status->stage];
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
