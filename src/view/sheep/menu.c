/* Builds the page of the menu that begins a game of Sheep. */
#include "view/menus/pages.h"

#include "play/records.h"
#include "text/language.h"
#include "view/menus/rows.h"
#include "words/games.h"
#include "words/stories.h"
#include "words/times.h"

static void change_level(struct menu *menu, int unused, int change)
{
    (void)unused;
    menu->level = clamp(menu->level + change, 1, SHEEP_LEVELS);
}

static struct route deal_level(struct menu *menu, int unused)
{
    (void)unused;
    struct deal deal = deal_of_preset(GAME_SHEEP, menu->level - 1);
    deal.mode = menu->mode;
    menu->level = 0;
    return (struct route){GO_DEAL, .deal = deal};
}

static void add_level(struct menu *menu)
{
    const struct player *player = menu->context.player;
    if (menu->level == 0)
        menu->level = records_level_reached(player, GAME_SHEEP) + 1;
    const struct category *level = category_of_preset(GAME_SHEEP, menu->level - 1);
    const uint32_t best_ms = (uint32_t)records_tally(player, level)->best_ms;
    const struct phrase stars =
        say_star_marks(records_stars(player, level), !menu->context.look.boxes);
    struct menu_row *row =
        menu_add(menu, phrase("%s %s %s", tr("Level"), stars.text, say_proper_name(level)).text,
                 phrase("%d", menu->level).text, 0);
    row->number = &menu->level;
    row->adjust = change_level;
    row->choose = deal_level;
    row->about = menu_keep(
        menu, sentences(say_story(level),
                        best_ms ? phrase(tr("Your best is %s."), say_time(best_ms).text).text : "")
                  .text);
    menu_select_by_default(menu);
}

void sheep_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, say_game(GAME_SHEEP), MENU_NARROW);
    add_continue_row(menu, GAME_SHEEP);
    add_grade_rows(menu, GAME_SHEEP);
    add_level(menu);
    add_classic_switch(menu, GAME_SHEEP);
}
