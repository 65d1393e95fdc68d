#include "view/menus/company.h"

#include "play/arcade_words.h"
#include "text/games.h"
#include "text/language.h"

#include <stdlib.h>

enum { REFRESH_SECONDS = 1, GUESTS_ON_TITLE = 3, RACES_ON_TITLE = 3 };

static struct route watch_seat(struct menu *menu, int seat)
{
    struct presence guest;
    if (!presence_read(menu->context.player->arcade, seat, &guest))
        return menu_object(menu, tr("That player has just left."));
    return (struct route){GO_WATCH, .nickname = guest.nickname};
}

static void add_guests(struct menu *menu, struct presence_list list, int most)
{
    for (int i = 0; i < smaller(list.count, most); i++) {
        const struct presence *guest = &list.guests[i];
        struct menu_row *row =
            menu_add(menu, guest->nickname.text, say_doing(guest).text, guest->seat);
        row->icon = "👀";
        row->choose = watch_seat;
        row->about = tr("Watch this player live.");
    }
}

static void guests_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct presence_list list = company_list(menu->context.player);
    menu_begin(menu, tr("Who is here"), MENU_NARROW + 10);
    menu->refresh_seconds = 3 * REFRESH_SECONDS;
    add_guests(menu, list, list.count);
    if (list.count == 0)
        menu_add(menu, tr("Nobody else is here just now."), "", 0);
    free(list.guests);
}

/* A row's value is too small for the id. */
static int key_of(uint64_t id)
{
    return (int)(id % INT32_MAX);
}

static struct route join_race(struct menu *menu, int key)
{
    const struct race_list list = race_offers(menu->context.player);
    int i = 0;
    while (i < list.count && key_of(list.races[i].id) != key)
        i++;
    const struct route route = i < list.count
                                   ? (struct route){GO_RACE, .race = list.races[i].id}
                                   : menu_object(menu, tr("That race has begun without you."));
    free(list.races);
    return route;
}

static void add_races(struct menu *menu, int most)
{
    const struct player *player = menu->context.player;
    const struct race_list list = race_offers(player);
    for (int i = 0; i < smaller(list.count, most); i++) {
        const struct race *race = &list.races[i].race;
        struct deal deal;
        if (!races_read_deal(player->arcade, list.races[i].id, &deal))
            continue;
        const struct phrase label =
            race->started ? phrase("%s", tr("Back to your race"))
                          : phrase(tr("Join %s's race"), race->racers[0].nickname.text);
        struct menu_row *row =
            menu_add(menu, label.text, say_game(deal.kind), key_of(list.races[i].id));
        row->icon = "🏁";
        row->tone = ROLE_GOOD;
        row->choose = join_race;
        row->about =
            menu_keep(menu, phrase("%s (%s)", say_race(&deal).text, say_racers(race).text).text);
    }
    free(list.races);
}

static struct route open_race(struct menu *menu, int category)
{
    uint64_t id;
    const struct deal deal = deal_of_preset(category_game((enum category)category),
                                            category_preset((enum category)category));
    const char *objection = race_open_new(menu->context.player, deal, &id);
    return objection ? menu_object(menu, objection) : (struct route){GO_RACE, .race = id};
}

static void races_page(struct menu *menu, int argument)
{
    (void)argument;
    menu_begin(menu, tr("Race your friends"), MENU_NARROW);
    menu->refresh_seconds = REFRESH_SECONDS;
    for (int i = 0; i < GAME_KINDS; i++) {
        const enum game_kind kind = (enum game_kind)i;
        menu_add_heading(menu, phrase(tr("Open a race at %s"), say_game(kind)).text);
        for (int preset = 0; preset < deal_preset_count(kind); preset++) {
            const enum category category = category_of_preset(kind, preset);
            struct menu_row *row = menu_add(menu, say_category(category).text, "", (int)category);
            row->choose = open_race;
            row->about = say_race_rules();
        }
    }
    add_races(menu, INT32_MAX);
}

void company_add_rows(struct menu *menu)
{
    const struct presence_list list = company_list(menu->context.player);
    menu->refresh_seconds = REFRESH_SECONDS;
    menu_add_heading(menu, tr("In this arcade"))->detail =
        list.count == 0 ? tr("only you")
                        : menu_keep(menu, phrase(tr("%d here"), list.count + 1).text);
    add_races(menu, RACES_ON_TITLE);
    add_guests(menu, list, list.count > GUESTS_ON_TITLE ? GUESTS_ON_TITLE - 1 : GUESTS_ON_TITLE);
    if (list.count > GUESTS_ON_TITLE) {
        struct menu_row *all = menu_add(menu, tr("Who is here"), "", 0);
        all->icon = "👥";
        all->page = guests_page;
    }
    struct menu_row *race = menu_add(menu, tr("Race your friends"), "", 0);
    race->icon = "🏁";
    race->page = races_page;
    race->about = tr("Two to eight players, one fresh deal, and the quickest wins.");
    free(list.guests);
}

void company_add_news(struct menu *menu)
{
    const struct news news = company_news(menu->context.player);
    for (int i = 0; i < news.count; i++)
        menu_add(menu, say_news(menu->context.player, &news.items[i]).text, "", 0);
}
