/* These commands list, watch and talk to the other guests of an arcade. */
#include "cli/describe.h"
#include "cli/plain/commands.h"
#include "play/start.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/headlines.h"

#include <stdio.h>
#include <stdlib.h>

static void print_race(const struct player *player, const struct race *race,
                       const struct deal *deal)
{
    if (race_find(race, &player->arcade->nickname) == NO_RACER)
        puts(phrase(tr("Race at %s, with %s. Type join %s."), say_title(deal).text,
                    say_racers(race).text, race->racers[0].nickname.text)
                 .text);
    else
        puts(phrase(race->started ? tr("Your race at %s is under way, with %s.")
                                  : tr("Your race at %s is waiting, with %s."),
                    say_title(deal).text, say_racers(race).text)
                 .text);
}

void plain_follow_invitation(struct plain *plain)
{
    struct invitation *invitation = &plain->invitation;
    if (plain->racing.id != 0 || !invitation_poll(invitation, plain->player) || invitation->id == 0)
        return;
    print_race(plain->player, &invitation->race, &invitation->deal);
    plain->player->wants_bell |= invitation->is_new;
    if (invitation->is_own)
        puts(tr("Type join to return to it."));
}

void command_ghost(struct plain *plain)
{
    struct nickname nickname = {""};
    const struct game *game = plain->own->game;
    struct path replay =
        game ? player_record_file(plain->player, category_of(&game->setup.deal)) : path_of("");
    if (plain->typed.length > 0)
        replay = plain->player->arcade && !nickname_make(plain->typed, &nickname)
                     ? guests_ranked_win(plain->player, &nickname)
                     : path_of("");
    const struct headline *beaten = headlines_find(&plain->headlines, HEADLINE_BEATEN);
    if (beaten && nickname_same(plain->typed, span_of(beaten->item.actor.nickname.text)) &&
        news_replay(plain->player, &beaten->item).text[0])
        replay = news_replay(plain->player, &beaten->item);
    if (!plain_allow(plain, start_ghost_race(plain->own, replay.text, &nickname)))
        return;
    plain_return_to_own_game(plain);
    plain_introduce(plain);
}

static void print_races(const struct player *player)
{
    const struct race_list list = race_offers(player);
    for (int i = 0; i < list.count; i++)
        print_race(player, &list.races[i].race, &list.races[i].deal);
    free(list.races);
}

void command_who(struct plain *plain)
{
    const struct player *player = plain->player;
    const struct presence_list list = guests_list(player);
    const struct week last = news_of_week(player, 1);
    for (int i = 0; i < list.count; i++)
        printf("%s: %s\n", say_with_crown(player, &last, &list.guests[i].nickname).text,
               say_doing(&list.guests[i]).text);
    free(last.rows);
    if (list.count == 0)
        puts(tr("Nobody else is here just now."));
    free(list.guests);
    if (guests_audience(player) > 0)
        puts(say_audience(guests_audience(player)).text);
    print_races(player);
    const struct news news = news_of_wins(player);
    for (int i = 0; i < news.count; i++)
        puts(say_news(player, &news.items[i]).text);
}

static struct phrase command_for(const struct headline *headline)
{
    static const char *const commands[] = {
        [HEADLINE_PASSED] = "week",        [HEADLINE_PUZZLE] = "puzzle",
        [HEADLINE_FIELD_WORKED] = "field", [HEADLINE_FIELD_CLEARED] = "field",
        [HEADLINE_LAST_WEEK] = "week",     [HEADLINE_TRY_PUZZLE] = "puzzle",
        [HEADLINE_TRY_FIELD] = "field",    [HEADLINE_TRY_FRIENDS] = "who"};
    return headline->kind == HEADLINE_BEATEN
               ? phrase("ghost %s", headline->item.actor.nickname.text)
               : phrase("%s", commands[headline->kind]);
}

void plain_greet_guest(const struct plain *plain)
{
    const struct player *player = plain->player;
    for (const struct headline *headline = plain->headlines.all;
         headline < plain->headlines.all + plain->headlines.count; headline++)
        puts(sentences(say_headline(player, headline).text,
                       phrase(tr("Type %s."), command_for(headline).text).text)
                 .text);
    const struct presence_list list = guests_list(player);
    if (list.count > 0)
        puts(phrase(tr("Others here: %d. Type who to see them."), list.count).text);
    free(list.guests);
}

static void print_watched_moves(struct plain *plain)
{
    struct watch *watch = plain->watch;
    while (watch_has_moves(watch)) {
        uint8_t *before = describe_glance(watch->session.game, plain->player);
        if (watch_step(watch)) {
            describe_move(watch->session.game,
                          watch->session.game->log[watch->session.game->move_count - 1]);
            describe_outcome(&watch->session, before);
        }
        free(before);
    }
}

void plain_follow_watch(struct plain *plain)
{
    if (watch_poll(plain->watch) >= WATCH_NEW_STATE)
        describe_watched(plain->watch);
    print_watched_moves(plain);
}

void command_watch(struct plain *plain)
{
    struct nickname nickname;
    if (nickname_make(plain->typed, &nickname)) {
        plain_refuse(tr("Type watch and a nickname. Type who to see them."));
        return;
    }
    struct presence guest;
    if (guests_find(plain->player, plain->typed, &guest) && guest.doing == DOING_FIELD) {
        plain->rest = span_of("");
        command_field(plain);
        return;
    }
    struct watch *watch = allocate(1, sizeof *watch);
    watch_begin(watch, plain->player, &nickname);
    watch_poll(watch);
    if (watch->state > WATCH_WAITING) {
        plain_refuse(say_watch_state(watch).text);
        watch_end(watch);
        free(watch);
        return;
    }
    /* The guest stays in a finished race while watching, so `back` returns to its standings. */
    if (plain_is_racing(plain, PHASE_DONE))
        plain_leave_all_but_race(plain);
    else
        plain_return_to_own_game(plain);
    plain->watch = watch;
    puts(phrase(tr("Watching %s. Their moves follow as they come. Type back to stop."),
                watch->guest.nickname.text)
             .text);
    describe_watched(plain->watch);
}

void command_private(struct plain *plain)
{
    if (plain_switch(plain, SETTING_PRIVATE))
        puts(player_setting(plain->player, SETTING_PRIVATE)
                 ? tr("Other guests cannot see or watch you, except in races and on leaderboards.")
                 : tr("Other guests can see and watch you."));
}

void command_name(struct plain *plain)
{
    const struct arcade *arcade = plain->player->arcade;
    /* `typed` keeps any #, so that such a nickname is refused rather than cut short. */
    const char *objection = arcade ? guests_choose_nickname(plain->player, plain->typed)
                                   : N_("That is for an arcade, where there are other players.");
    if (objection)
        plain_refuse(tr(objection));
    else
        puts(phrase(tr("Welcome, %s!"), arcade->nickname.text).text);
}

void command_week(struct plain *plain)
{
    const struct week week = news_of_week(plain->player, 0);
    const struct phrase winners = say_week_winners(plain->player);
    printf("%s:\n", tr("This week"));
    const struct week last = news_of_week(plain->player, 1);
    for (const struct week_row *row = week.rows; row < week.rows + week.count; row++) {
        printf("%d. %s %d", row->rank, row->nickname.text, row->points);
        puts(row->won + row->lost > 0 ? phrase(" (%s)", say_week_score(row).text).text : "");
        printf("   %s: %s\n", say_with_crown(plain->player, &last, &row->nickname).text,
               say_sources(&row->sources).text);
    }
    free(last.rows);
    if (week.count == 0)
        puts(tr("Nobody has a point yet."));
    if (winners.text[0])
        puts(winners.text);
    puts(say_points_left(plain->player, &week).text);
    puts(say_week_rule());
    free(week.rows);
}

void command_say(struct plain *plain)
{
    int reaction = 0;
    while (reaction < REACTIONS && !span_is(plain->rest, reaction_names[reaction]) &&
           !span_is(plain->rest, say_reaction((enum reaction)reaction)))
        reaction++;
    const char *objection = reaction < REACTIONS
                                ? guests_react(plain_session(plain), (enum reaction)reaction)
                                : N_("Type say gg, say wow, say oops or say look.");
    if (objection)
        plain_refuse(tr(objection));
}

void plain_follow_reactions(struct plain *plain)
{
    for (int i = guests_listen(plain->player, plain_session(plain)) - 1; i >= 0; i--) {
        const struct heard *heard = &plain->player->reactions.heard[i];
        struct presence guest;
        if (plain->field && heard->reaction == REACTION_LOOK &&
            guests_find(plain->player, span_of(heard->nickname.text), &guest))
            printf("%s (%s)\n", say_heard(heard).text,
                   seek_tile_name(plain_game(plain)->seek.board.grid, guest.cursor).text);
        else
            puts(say_heard(heard).text);
    }
}
