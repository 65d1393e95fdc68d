#include "view/menus/new_game.h"

#include "text/games.h"
#include "text/language.h"
#include "text/times.h"
#include "view/menus/daily.h"

static struct route deal_category(struct menu *menu, int value)
{
    const enum category category = (enum category)value;
    struct deal deal = deal_of_preset(category_game(category), category_preset(category));
    deal.classic = menu->classic;
    return (struct route){GO_DEAL, .deal = deal};
}

static const struct counts *counts_of(const struct menu *menu, enum category category)
{
    return &menu->context.player->results.counts[category];
}

struct menu_row *add_category_row(struct menu *menu, enum category category, const char *detail)
{
    const uint32_t best_ms = (uint32_t)counts_of(menu, category)->best_ms;
    struct menu_row *row = menu_add(menu, say_category(category).text,
                                    best_ms ? say_time(best_ms).text : "", (int)category);
    row->columns[0] = menu_keep(menu, detail);
    row->tone = ROLE_STRONG;
    row->choose = deal_category;
    return row;
}

void add_daily_row(struct menu *menu, enum game_kind kind)
{
    daily_add_row(menu, kind, tr("Daily"));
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
