/* The page of the menu that begins a game of Sheep. */
#include "view/menus/pages.h"

#include "play/records.h"
#include "text/language.h"
#include "view/menus/rows.h"
#include "words/games.h"

void sheep_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct player *player = menu->context.player;
    menu_begin(menu, say_game(GAME_SHEEP), MENU_NARROW);
    for (int preset = 0; preset < SHEEP_LEVELS; preset++) {
        const struct category *category = category_of_preset(GAME_SHEEP, preset);
        add_category_row(menu, category,
                         records_tally(player, category)->cleared ? tr("cleared") : "");
        if (preset == records_preset_reached(player, GAME_SHEEP))
            menu_suggest(menu);
    }
    add_classic_switch(menu, GAME_SHEEP);
}
