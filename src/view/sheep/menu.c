/* The page of the menu that begins a game of Sheep. */
#include "view/menus/pages.h"

#include "play/records.h"
#include "text/language.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/stages.h"

static struct route open_levels(struct menu *menu, int kind)
{
    return (struct route){GO_LEVELS, .deal = {.kind = (enum game_kind)kind, .mode = menu->mode}};
}

void sheep_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct player *player = menu->context.player;
    menu_begin(menu, say_game(GAME_SHEEP), MENU_NARROW);
    add_grade_rows(menu, GAME_SHEEP);
    const struct category *reached =
        category_of_preset(GAME_SHEEP, records_level_reached(player, GAME_SHEEP));
    add_category_row(menu, reached, say_stage_name(reached))->about = say_stage_story(reached);

    menu_suggest(menu);
    int stars = 0;
    for (int level = 0; level < SHEEP_LEVELS; level++)
        stars += records_stars(player, category_of_preset(GAME_SHEEP, level));
    struct menu_row *row = menu_add(
        menu, tr("All levels"),
        phrase("%s %d/%d", menu->context.look.boxes ? "★" : "*", stars, SHEEP_LEVELS * MOST_STARS)
            .text,
        GAME_SHEEP);
    row->choose = open_levels;
    row->about = tr("Thirty piles, with three stars to earn at each.");
    add_classic_switch(menu, GAME_SHEEP);
}
