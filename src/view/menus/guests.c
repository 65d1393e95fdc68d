#include "view/menus/guests.h"

#include "text/language.h"
#include "view/menus/pages.h"
#include "view/menus/rows.h"
#include "words/arcade.h"
#include "words/games.h"

#include <stdlib.h>

enum { REFRESH_SECONDS = 1, LIVE_ROWS = 3, NEWS_ROWS = 2 };
enum { SIDE_COLUMNS = 28, NEWS_COLUMNS = 39, MARGINS = 8 };

static struct phrase cut(const char *text, int columns)
{
    const bool fits = text_width(text) <= columns;
    const struct span kept = text_cut(span_of(text), fits ? columns : columns - 2);
    return phrase("%.*s%s", (int)kept.length, kept.start, fits ? "" : "..");
}

/* Neither the row nor its note wraps, as either would move the other rows. */
static struct menu_row *add_line(struct menu *menu, const char *label, const char *detail,
                                 const char *about, int value)
{
    const int width = menu->context.window.width;
    const int room =
        smaller(menu->depth == 1 ? SIDE_COLUMNS : menu->width - MARGINS, width - MARGINS);
    const struct phrase shown = cut(detail, larger(room - 1 - text_width(label), room / 2));
    struct menu_row *row =
        menu_add(menu, cut(label, room - 1 - text_width(shown.text)).text, shown.text, value);
    row->about = menu_keep(menu, cut(about, smaller(width - 2, MENU_WIDE)).text);
    return row;
}

/* A heading is as tall as a row in any window, and cannot be selected. */
static void add_blanks_up_to(struct menu *menu, int count)
{
    while (menu->count < count)
        menu_add_heading(menu, "");
}

static struct route watch_seat(struct menu *menu, int seat)
{
    struct presence guest;
    if (!presence_read(menu->context.player->arcade, seat, &guest))
        return menu_object(menu, tr("That player has just left."));
    return (struct route){GO_WATCH, .nickname = guest.nickname};
}

static void add_guest(struct menu *menu, const struct presence *guest)
{
    const struct phrase doing = say_doing(guest);
    const bool is_brief = menu->depth == 1 && guest->doing == DOING_GAME;
    const struct phrase about = phrase(tr("Watch %s live (%s)."), guest->nickname.text, doing.text);
    struct menu_row *row =
        add_line(menu, guest->nickname.text,
                 is_brief ? say_game(guest->category->kind) : doing.text, about.text, guest->seat);
    row->icon = "👀";
    row->choose = watch_seat;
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

static void add_race(struct menu *menu, const struct listed_race *listed)
{
    const struct race *race = &listed->race;
    struct deal deal;
    if (!races_read_deal(menu->context.player->arcade, listed->id, &deal))
        return;
    const struct phrase about =
        phrase(tr("A race at %s, with %s."), say_title(&deal).text, say_racers(race).text);
    struct menu_row *row =
        race->started ? add_line(menu, tr("Back to your race"), "", about.text, key_of(listed->id))
                      : add_line(menu, phrase(tr("Join %s"), race->racers[0].nickname.text).text,
                                 say_game(deal.kind), about.text, key_of(listed->id));
    row->icon = "🏁";
    row->tone = ROLE_GOOD;
    row->choose = join_race;
}

/* Open races and then guests. If there are over `most`, a row is left for the way to the rest. */
static bool add_races_and_guests(struct menu *menu, struct presence_list guests, int most)
{
    const struct race_list races = race_offers(menu->context.player);
    const int total = races.count + guests.count;
    for (int i = 0; i < (total > most ? most - 1 : total); i++) {
        if (i < races.count)
            add_race(menu, &races.races[i]);
        else
            add_guest(menu, &guests.guests[i - races.count]);
    }
    free(races.races);
    return total <= most;
}

static struct route open_race(struct menu *menu, int category)
{
    uint64_t id;
    const struct deal deal =
        deal_of_preset(category_at(category)->kind, category_at(category)->preset);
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
            const struct category *category = category_of_preset(kind, preset);
            struct menu_row *row =
                menu_add(menu, say_category(category).text, "", category_number(category));
            row->choose = open_race;
            row->about = say_race_rules();
        }
    }
    menu_add_gap(menu);
    const int end = menu->count + LIVE_ROWS;
    const struct race_list list = race_offers(menu->context.player);
    for (int i = 0; i < smaller(list.count, LIVE_ROWS); i++)
        add_race(menu, &list.races[i]);
    add_blanks_up_to(menu, end);
    free(list.races);
}

static void friends_page(struct menu *menu, int argument)
{
    (void)argument;
    const struct presence_list guests = guests_list(menu->context.player);
    menu_begin(menu, tr("Friends"), MENU_NARROW + 10);
    menu->refresh_seconds = REFRESH_SECONDS;
    add_icon_row(menu, "🏆", tr("Leaderboards"), tr("The best times in this arcade, with replays."),
                 0)
        ->page = leaderboards_page;
    add_icon_row(menu, "🏁", tr("Race your friends"),
                 tr("Two to eight players, one fresh deal, and the quickest wins."), 0)
        ->page = races_page;
    add_races_and_guests(menu, guests, INT32_MAX);
    free(guests.guests);
}

void guests_add_row(struct menu *menu)
{
    const struct presence_list guests = guests_list(menu->context.player);
    struct menu_row *row =
        add_icon_row(menu, "👥", tr("Friends"), tr("Race, watch, and see the leaderboards."), 0);
    menu->refresh_seconds = REFRESH_SECONDS;
    row->page = friends_page;
    row->detail =
        guests.count == 0 ? "" : menu_keep(menu, phrase(tr("%d here"), guests.count).text);
    free(guests.guests);
}

void guests_add_news(struct menu *menu)
{
    const struct news news = guests_news(menu->context.player);
    const int room = smaller(NEWS_COLUMNS, menu->context.window.width - MARGINS / 2 - 1);
    menu_add_gap(menu);
    const int end = menu->count + NEWS_ROWS;
    for (int i = 0; i < smaller(news.count, NEWS_ROWS); i++)
        menu_add(menu, cut(say_news(menu->context.player, &news.items[i]).text, room).text, "", 0);
    add_blanks_up_to(menu, end);
}
