#include "view/menus/new_game.h"

#include "text/games.h"
#include "text/language.h"
#include "text/times.h"

static struct route deal_category(struct menu *menu, int value)
{
    const enum category category = (enum category)value;
    struct deal deal =
        deal_of_preset(category_game(category), larger(category_preset(category), 0));
    deal.daily = category_is_daily(category);
    deal.classic = menu->classic && !deal.daily;
    return (struct route){GO_DEAL, .deal = deal};
}

static const struct counts *counts_of(const struct menu *menu, enum category category)
{
    return &menu->context.player->results.counts[category];
}

struct menu_row *add_category_row(struct menu *menu, enum category category, const char *detail)
{
    const uint32_t best_ms = (uint32_t)counts_of(menu, category)->best_ms;
    const struct phrase best = text_pad(best_ms ? say_time(best_ms).text : "", -8);
    struct menu_row *row = menu_add(menu, say_category(category).text,
                                    phrase("%s %s", detail, best.text).text, (int)category);
    row->choose = deal_category;
    return row;
}

void add_daily_row(struct menu *menu, enum game_kind kind)
{
    const enum category category = category_of_daily(kind);
    const bool done = counts_of(menu, category)->ended_day == moment_day(menu->context.player->now);
    add_category_row(menu, category,
                     done ? tr("played") : say_date(moment_day(menu->context.player->now)).text)
        ->about = tr("The same deal for everyone today. Only the first try counts.");
}

static void switch_classic(struct menu *menu, int value, int change)
{
    (void)value;
    (void)change;
    menu->classic = !menu->classic;
}

void add_classic_switch(struct menu *menu, enum game_kind kind)
{
    menu_add_gap(menu);
    struct menu_row *row =
        menu_add(menu, tr("Deal"), menu->classic ? tr("classic") : tr("fair"), 0);
    row->adjust = switch_classic;
    row->about = menu->classic ? say_classic(kind) : say_fair(kind);
}
