#include "view/menus/headlines.h"

#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/headlines.h"

static struct route follow(struct menu *menu, int index)
{
    const struct player *player = menu->context.player;
    const struct headline *headline = &menu->headlines.all[index];
    switch (headline->kind) {
    case HEADLINE_BEATEN:
        return race_ghost(menu, news_replay(player, &headline->item).text,
                          &headline->item.actor.nickname);
    case HEADLINE_PUZZLE:
    case HEADLINE_TRY_PUZZLE:
        return route_to_daily(player, DAILY_PUZZLE, moment_day(player->now));
    case HEADLINE_FIELD_CLEARED:
        return route_to(GO_LAST_FIELD);
    default:
        return route_to(GO_FIELD);
    }
}

void add_headlines(struct menu *menu)
{
    enum { MARGINS = 6 };
    for (int i = 0; i < menu->headlines.count; i++) {
        const struct headline *headline = &menu->headlines.all[i];
        struct menu_row *row =
            menu_add(menu, say_headline(menu->context.player, headline).text, "", i);
        row->shortcut = i + 1;
        if (headline->kind == HEADLINE_PASSED || headline->kind == HEADLINE_LAST_WEEK)
            row->page = leaderboards_page;
        else if (headline->kind == HEADLINE_TRY_FRIENDS)
            row->page = friends_page;
        else
            row->choose = follow;
        menu->width = clamp(text_width(row->label) + MARGINS, menu->width, MENU_WIDE);
    }
    if (menu->headlines.count > 0)
        menu_add_gap(menu);
}
