/* The page of the menu that begins a game of Sheep. */
#include "view/menus/pages.h"

#include "play/records.h"
#include "text/language.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/stages.h"

void sheep_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct player *player = menu->context.player;
    menu_begin(menu, say_game(GAME_SHEEP), MENU_NARROW);
    const struct category *reached =
        category_of_stage(GAME_SHEEP, records_stage_reached(player, GAME_SHEEP));
    add_category_row(menu, reached, say_stage_name(reached).text)->about = say_stage_story(reached);
    add_map_row(menu, GAME_SHEEP, tr("All levels"),
                tr("Thirty piles, with three stars to earn at each."));
    add_classic_switch(menu, GAME_SHEEP);
}
