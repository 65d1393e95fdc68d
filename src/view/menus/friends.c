/* The Friends page of an arcade lists races to join or open, guests to watch, and wins to race. */
#include "arcade/guests.h"
#include "arcade/race_finder.h"
#include "play/next_deal.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/arcade.h"
#include "words/games.h"
#include <stdlib.h>

/* Folds a 64-bit id into an int, so that it fits in a row's value. */
static int key_of(uint64_t id)
{
    return (int)(id % INT32_MAX);
}

static struct route join_race(struct menu *menu, int key)
{
    const struct race_list list =
        races_list(menu->context.player->arcade, menu->context.player->now.ms);
    int i = 0;
    while (i < list.total && key_of(list.races[i].id) != key)
        i++;
    const struct route route = i < list.total ? (struct route){GO_RACE, .race = list.races[i].id}
                                              : menu_refuse(menu, tr("That race has gone."));
    free(list.races);
    return route;
}

static void add_race(struct menu *menu, const struct listed_race *listed, const char *label)
{
    const struct phrase racers = say_racers(&listed->race);
    const struct phrase about =
        listed->race.started ? racers : phrase(tr("On the starting line: %s."), racers.text);
    struct menu_row *row =
        add_icon_row(menu, "🏁", label, menu_keep(menu, about.text), key_of(listed->id));
    row->detail = menu_keep(menu, say_title(&listed->deal).text);
    row->tone = ROLE_GOOD;
    row->choose = join_race;
}

static void add_open_races(struct menu *menu)
{
    const struct player *player = menu->context.player;
    const struct race_list list = race_offers(player);
    for (const struct listed_race *listed = list.races; listed < list.races + list.count; listed++)
        add_race(menu, listed,
                 race_find(&listed->race, &player->arcade->nickname) != NO_RACER
                     ? tr("Back to your race")
                     : phrase(tr("Join %s"), listed->race.racers[0].nickname.text).text);
    free(list.races);
}

/* Friends who open the same kind of race at once mean to meet, so a waiting race is joined. */
static struct route open_race(struct menu *menu, int unused)
{
    (void)unused;
    struct player *player = menu->context.player;
    const struct race_list list = race_offers(player);
    uint64_t id = 0;
    for (int i = 0; i < list.count; i++)
        if (!list.races[i].race.started &&
            category_of(&list.races[i].deal) == category_of(&menu->race))
            id = list.races[i].id;
    free(list.races);
    const char *objection = id != 0 ? NULL : race_open_new(player, menu->race, &id);
    return objection ? menu_refuse(menu, objection) : (struct route){GO_RACE, .race = id};
}

static void pick_race(struct menu *menu, int unused, int change)
{
    (void)unused;
    menu->race = adjacent_race_deal(&menu->race, change);
}

static void add_picker(struct menu *menu)
{
    if (!menu->race.seeded)
        menu->race = default_race_deal(GAME_SEEK);
    struct menu_row *row = add_icon_row(menu, "🎲", tr("Open a race"), say_race_rules(), 0);
    row->detail =
        menu_keep(menu, (menu->context.window.width < MENU_NARROW ? say_category : say_heading)(
                            category_of(&menu->race))
                            .text);
    row->choose = open_race;
    row->adjust = pick_race;
}

static struct route watch_seat(struct menu *menu, int seat)
{
    struct presence guest;
    if (!presence_read(menu->context.player->arcade, seat, &guest))
        return menu_refuse(menu, tr("That player has just left."));
    return (struct route){guest.doing == DOING_FIELD ? GO_FIELD : GO_WATCH,
                          .nickname = guest.nickname};
}

static void add_guests(struct menu *menu)
{
    const struct presence_list list = guests_list(menu->context.player);
    const struct week winners = news_of_week(menu->context.player, 1);
    if (list.count > 0) {
        menu_add_gap(menu);
        menu_add_heading(menu, tr("Watch"));
    }
    for (const struct presence *guest = list.guests; guest < list.guests + list.count; guest++) {
        struct menu_row *row =
            menu_add(menu, say_with_crown(menu->context.player, &winners, &guest->nickname).text,
                     say_doing(guest).text, guest->seat);
        row->icon = "👀";
        row->choose = watch_seat;
    }
    free(winners.rows);
    free(list.guests);
}

/* A row is keyed by its entry's id, since more news may arrive while the list is on show. */
static int key_of_news(const struct news_item *item)
{
    return key_of(item->entry.id);
}

static struct route race_winner(struct menu *menu, int key)
{
    const struct news news = news_of_wins(menu->context.player);
    int i = 0;
    while (i < news.count && key_of_news(&news.items[i]) != key)
        i++;
    if (i == news.count)
        return menu_refuse(menu, tr(refusal_text(REFUSED_NO_GHOST)));
    const struct path replay = news_replay(menu->context.player, &news.items[i]);
    return race_ghost(menu, replay.text, &news.items[i].actor.nickname);
}

static void add_news(struct menu *menu)
{
    const struct news news = news_of_wins(menu->context.player);
    if (news.count > 0) {
        menu_add_gap(menu);
        menu_add_heading(menu, tr("News"));
    }
    for (const struct news_item *item = news.items; item < news.items + news.count; item++) {
        const bool has_ghost = item->entry.kind == ENTRY_WIN && item->entry.id != 0;
        add_icon_row(menu, has_ghost ? "👻" : "🥇", say_news(menu->context.player, item).text,
                     has_ghost ? tr("The same deal, with their progress beside yours.") : NULL,
                     key_of_news(item))
            ->choose = has_ghost ? race_winner : NULL;
    }
}

void friends_page(struct menu *menu, int argument)
{
    (void)argument;
    struct listed_race last;
    menu_begin(menu, tr("Friends"), MENU_WIDE - 12);
    menu->help = &friends_help;
    menu->refresh_seconds = 1;
    add_open_races(menu);
    add_picker(menu);
    if (race_last_done(menu->context.player, &last))
        add_race(menu, &last, tr("Standings"));
    add_icon_row(menu, "🏆", tr("Leaderboards"),
                 tr("The week's points, and the best times with their replays."), 0)
        ->page = leaderboards_page;
    add_news(menu);
    add_guests(menu);
}
