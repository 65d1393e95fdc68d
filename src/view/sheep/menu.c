#include "view/sheep/menu.h"

#include "text/games.h"
#include "text/language.h"
#include "view/menus/new_game.h"

void sheep_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct results *results = &menu->context.player->results;
    menu_begin(menu, say_game(GAME_SHEEP), MENU_NARROW);
    for (int preset = 0; preset < SHEEP_LEVELS; preset++) {
        const enum category category = category_of_preset(GAME_SHEEP, preset);
        add_category_row(menu, category, results->counts[category].cleared ? tr("cleared") : "");
        if (preset == results_preset_reached(results, GAME_SHEEP))
            menu_suggest(menu);
    }
    menu_add_gap(menu);
    add_daily_row(menu, GAME_SHEEP);
    add_classic_switch(menu, GAME_SHEEP);
}
