/* The other guests of an arcade in plain mode: who is here, and watching. */
#include "cli/commands.h"
#include "cli/describe.h"
#include "play/arcade_words.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>

bool plain_allow_in_arcade(const struct plain *plain)
{
    if (!plain->player->arcade)
        plain_refuse(tr("That is for an arcade, where there are other players."));
    return plain->player->arcade;
}

static void print_races(const struct player *player)
{
    const struct race_list list = race_offers(player);
    for (int i = 0; i < list.count; i++) {
        const struct race *race = &list.races[i].race;
        struct deal deal;
        if (races_read_deal(player->arcade, list.races[i].id, &deal))
            puts(phrase(tr("Race at %s, with %s. Type join %s."), say_race(&deal).text,
                        say_racers(race).text, race->racers[0].nickname.text)
                     .text);
    }
    free(list.races);
}

void command_who(struct plain *plain)
{
    if (!plain_allow_in_arcade(plain))
        return;
    const struct player *player = plain->player;
    const struct presence_list list = company_list(player);
    for (int i = 0; i < list.count; i++)
        printf("%s: %s\n", list.guests[i].nickname.text, say_doing(&list.guests[i]).text);
    if (list.count == 0)
        puts(tr("Nobody else is here just now."));
    free(list.guests);
    if (company_audience(player) > 0)
        puts(say_audience(company_audience(player)).text);
    print_races(player);
    const struct news news = company_news(player);
    for (int i = 0; i < news.count; i++)
        puts(say_news(player, &news.items[i]).text);
}

void plain_mention_company(const struct player *player)
{
    const struct presence_list list = company_list(player);
    if (list.count > 0)
        puts(phrase(tr("Others here: %d. Type who to see them."), list.count).text);
    free(list.guests);
}

void plain_describe_watched(const struct plain *plain)
{
    if (plain->watch->state == WATCH_SHOWING)
        describe_game(plain->watch->game, plain->player);
    else
        puts(watch_say_state(plain->watch).text);
}

static void print_watched_moves(struct plain *plain)
{
    struct watch *watch = plain->watch;
    while (watch_has_moves(watch)) {
        uint8_t *before = describe_glance(watch->game, plain->player);
        if (watch_step(watch)) {
            describe_move(watch->game, watch->game->log[watch->game->move_count - 1]);
            describe_outcome(watch->game, plain->player, before);
        }
        free(before);
    }
}

void plain_follow_watch(struct plain *plain)
{
    if (watch_poll(plain->watch) != WATCH_SAME)
        plain_describe_watched(plain);
    print_watched_moves(plain);
}

void plain_stop_watching(struct plain *plain)
{
    if (plain->watch)
        watch_end(plain->watch);
    free(plain->watch);
    plain->watch = NULL;
}

void command_watch(struct plain *plain)
{
    struct nickname nickname;
    if (!plain_allow_in_arcade(plain))
        return;
    if (nickname_make(plain->typed, &nickname)) {
        plain_refuse(tr("Type watch and a nickname. Type who to see them."));
        return;
    }
    struct watch *watch = allocate(1, sizeof *watch);
    watch_begin(watch, plain->player, &nickname);
    watch_poll(watch);
    if (watch->state > WATCH_WAITING) {
        plain_refuse(watch_say_state(watch).text);
        watch_end(watch);
        free(watch);
        return;
    }
    /* The standings of a race that is done wait meanwhile. */
    if (plain->racing && plain->racing->stage == STAGE_DONE)
        plain_stop_watching(plain);
    else
        plain_come_home(plain);
    plain->watch = watch;
    puts(phrase(tr("Watching %s. Their moves follow as they come. Type back to stop."),
                watch->guest.nickname.text)
             .text);
    plain_describe_watched(plain);
}

void command_private(struct plain *plain)
{
    if (plain_allow_in_arcade(plain) && plain_switch(plain, SETTING_PRIVATE))
        puts(player_setting(plain->player, SETTING_PRIVATE)
                 ? tr("Other guests cannot see or watch you, except in races and on leaderboards.")
                 : tr("Other guests can see and watch you."));
}
