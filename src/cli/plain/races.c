/* These commands open, join and follow races in plain mode. */
#include "cli/describe.h"
#include "cli/plain/commands.h"
#include "play/next_deal.h"
#include "store/clock.h"
#include "text/friend_deal.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/games.h"

#include <stdio.h>

/* A listener would be drowned by every step of every rival, so only the turning points are told. */
void plain_follow_race(struct plain *plain)
{
    const struct racing *racing = &plain->racing;
    const unsigned news = racing_poll(&plain->racing);
    if (news & RACE_NEWS_ENTERED)
        printf("%s: %s\n%s\n", tr("Race"), say_title(&racing->deal).text, say_race_rules());
    if (say_race_news(racing, news).text[0])
        puts(say_race_news(racing, news).text);
    if (news & RACE_NEWS_STANDINGS)
        describe_race(racing);
    else if (news & RACE_NEWS_REMATCH && racing->phase == PHASE_DONE)
        describe_rematch(racing);
    if (news & RACE_NEWS_COUNTDOWN)
        puts(phrase(tr("Starting in %d..."), RACE_COUNTDOWN_MS / 1000).text);
    if (news & RACE_NEWS_GAME) {
        puts(tr("Go!"));
        plain_introduce(plain);
    }
    if (news & RACE_NEWS_CORNERED)
        puts(session_check(&plain->racing.session, CAN_USE_PROP) == ACCEPTED
                 ? tr("Every card would lose. Use a prop, or type retry to start this deal over.")
                 : tr("Every card would lose. Type retry to start this deal over."));
}

void plain_await_countdown(struct plain *plain)
{
    while (plain_is_racing(plain, PHASE_COUNTDOWN)) {
        fflush(stdout);
        disk_pause();
        plain->player->now = clock_now();
        plain_follow_race(plain);
    }
}

/* Prints any objection. Success needs no words, as plain_follow_race() ends the reply. */
static void report(struct plain *plain, const char *objection)
{
    if (objection)
        plain_refuse(objection);
    else
        plain_leave_all_but_race(plain);
}

void plain_join_race(struct plain *plain, uint64_t id)
{
    report(plain, racing_join(&plain->racing, plain->player, id));
}

/* Returns NULL, or an objection that may point into `fault`. */
static const char *read_race(const struct plain *plain, struct deal *deal, struct fault *fault)
{
    const int kind = span_find(plain->rest, game_kind_names, GAME_KINDS);
    if (plain->rest.length == 0)
        return tr("Type race seek or race sheep, with any options.");
    if (kind < 0)
        return friend_deal_find(plain->rest, deal, fault) ? NULL : fault->cause;
    *deal = default_race_deal((enum game_kind)kind);
    return NULL;
}

void command_race(struct plain *plain)
{
    struct deal deal = {0};
    struct fault fault;
    uint64_t id = 0;
    const char *objection = read_race(plain, &deal, &fault);
    if (!objection)
        objection = race_open_new(plain->player, deal, &id);
    if (objection)
        plain_refuse(objection);
    else
        plain_join_race(plain, id);
}

void command_join(struct plain *plain)
{
    struct listed_race last;
    uint64_t id = race_with(plain->player, plain->typed);
    if (id == 0 && plain->typed.length == 0 && race_last_done(plain->player, &last))
        id = last.id;
    if (id != 0)
        plain_join_race(plain, id);
    else
        plain_refuse(
            tr("Nobody of that name has a race with room in it. Type who to see the races."));
}

void command_start(struct plain *plain)
{
    report(plain, racing_carry_out(&plain->racing, ORDER_START));
    if (plain->racing.id != 0)
        plain_follow_race(plain);
    plain_await_countdown(plain);
}

void command_resign(struct plain *plain)
{
    const bool is_in_lobby = plain_is_racing(plain, PHASE_LOBBY);
    report(plain, racing_carry_out(&plain->racing, ORDER_GIVE_UP));
    if (is_in_lobby)
        command_back(plain);
}

void command_rematch(struct plain *plain)
{
    struct fault fault;
    const char *objection =
        plain->rest.length > 0 ? read_race(plain, &plain->racing.next, &fault) : NULL;
    report(plain, objection ? objection : racing_carry_out(&plain->racing, ORDER_REMATCH));
    plain->racing.next = deal_another(&plain->racing.deal);
}

void command_replay(struct plain *plain)
{
    const struct race *race = &plain->racing.race;
    struct game *recording = NULL;
    for (int i = 0; plain->racing.id != 0 && i < race->count && !recording; i++)
        if (nickname_same(plain->typed, span_of(race->racers[i].nickname.text)))
            recording = racing_load_replay(&plain->racing, i);
    if (recording)
        describe_replay(recording, plain->player, false);
    else
        plain_refuse(tr("No racer of that name has finished."));
    game_free(recording);
}
