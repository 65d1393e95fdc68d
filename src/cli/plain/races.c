/* Races in plain mode. */
#include "cli/describe.h"
#include "cli/plain/commands.h"
#include "play/flow.h"
#include "store/clock.h"
#include "text/friend_deal.h"
#include "text/language.h"
#include "words/arcade.h"
#include "words/games.h"

#include <stdio.h>
#include <stdlib.h>

static void mention_if_cornered(const struct racing *racing)
{
    if (racing->is_cornered)
        puts(tr("Every card would lose. Use a prop, or type retry to start this deal over."));
}

static void enter_game(struct plain *plain)
{
    puts(tr("Go!"));
    plain_introduce(plain);
}

static int count_done(const struct race *race)
{
    int count = 0;
    for (int i = 0; i < race->count; i++)
        count += racer_is_done(&race->racers[i]);
    return count;
}

/* A listener would be drowned by every step of every rival, so only the turning points are told. */
static void tell_changes(struct plain *plain, const struct race *before, bool had_game)
{
    const struct racing *racing = plain->racing;
    const struct phrase news = say_race_news(before, &racing->race, racing_own_index(racing));
    if (news.text[0])
        puts(news.text);
    if (racing->stage == STAGE_COUNTDOWN && !before->started)
        puts(phrase(tr("Starting in %d..."), RACE_COUNTDOWN_MS / 1000).text);
    else if (racing->session.game && !had_game)
        enter_game(plain);
    else if (racing->race.count != before->count ||
             count_done(&racing->race) != count_done(before) ||
             racing->race.has_rematch != before->has_rematch)
        describe_race(plain->racing);
}

void plain_follow_race(struct plain *plain)
{
    const struct race before = plain->racing->race;
    const bool was_cornered = plain->racing->is_cornered;
    const bool had_game = plain->racing->session.game;
    const bool was_gone = plain->racing->stage == STAGE_GONE;
    racing_report(plain->racing);
    racing_poll(plain->racing);
    if (plain->racing->stage != STAGE_GONE)
        tell_changes(plain, &before, had_game);
    else if (!was_gone)
        describe_race(plain->racing);
    if (!was_cornered)
        mention_if_cornered(plain->racing);
}

void plain_await_countdown(struct plain *plain)
{
    while (plain->racing && plain->racing->stage == STAGE_COUNTDOWN) {
        fflush(stdout);
        disk_pause();
        plain->player->now = clock_now();
        plain_follow_race(plain);
    }
}

void plain_join_race(struct plain *plain, uint64_t id)
{
    struct racing *racing = allocate(1, sizeof *racing);
    const bool is_there = plain->racing && plain->racing->id == id;
    const char *objection =
        is_there ? tr("You are in that race already.") : racing_join(racing, plain->player, id);
    if (objection) {
        plain_refuse(objection);
        free(racing);
        return;
    }
    /* Joining has given up any race before this one. */
    if (plain->racing)
        racing_poll(plain->racing);
    plain_come_home(plain);
    plain->racing = racing;
    printf("%s: %s\n%s\n", tr("Race"), say_title(&racing->deal).text, say_race_rules());
    describe_race(plain->racing);
    if (racing->session.game)
        enter_game(plain);
    mention_if_cornered(racing);
}

/* Returns NULL or an objection, which may lie in `fault`. */
static const char *read_race(const struct plain *plain, struct deal *deal, struct fault *fault)
{
    const int kind = span_find(plain->rest, game_kind_names, GAME_KINDS);
    if (plain->rest.length == 0)
        return tr("Type race seek or race sheep, with any options.");
    if (kind < 0)
        return friend_deal_find(plain->rest, deal, fault) ? NULL : fault->cause;
    *deal = flow_at_level_reached(plain->player, deal_default((enum game_kind)kind));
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

static bool allow_at_stage(struct plain *plain, enum race_stage stage, const char *otherwise)
{
    const bool allowed = plain->racing && plain->racing->stage == stage;
    if (!allowed)
        plain_refuse(plain->racing ? otherwise : tr("You are in no race. Type race, or join."));
    return allowed;
}

void command_start(struct plain *plain)
{
    /* A rival may have said it a moment sooner. */
    if (plain->racing && plain->racing->stage == STAGE_RUNNING &&
        plain->racing->session.game->move_count == 0)
        return;
    if (!allow_at_stage(plain, STAGE_LOBBY, tr("The race has started already.")))
        return;
    const struct race before = plain->racing->race;
    const char *objection = racing_start(plain->racing);
    if (objection)
        plain_refuse(objection);
    else
        tell_changes(plain, &before, false);
    plain_await_countdown(plain);
}

void command_resign(struct plain *plain)
{
    if (plain->racing && plain->racing->stage == STAGE_LOBBY) {
        racing_give_up(plain->racing);
        command_back(plain);
        return;
    }
    if (!allow_at_stage(plain, STAGE_RUNNING, tr("Your race is not under way.")))
        return;
    const char *objection = racing_give_up(plain->racing);
    if (objection)
        plain_refuse(objection);
    else
        describe_race(plain->racing);
}

void command_rematch(struct plain *plain)
{
    uint64_t id;
    if (!allow_at_stage(plain, STAGE_DONE, tr("That has to wait until the game has ended.")))
        return;
    struct deal deal = deal_another(&plain->racing->deal);
    struct fault fault;
    const char *objection = plain->rest.length > 0 ? read_race(plain, &deal, &fault) : NULL;
    if (!objection)
        objection = racing_rematch(plain->racing, deal, &id);
    if (objection)
        plain_refuse(objection);
    else
        plain_join_race(plain, id);
}

void command_replay(struct plain *plain)
{
    if (!allow_at_stage(plain, STAGE_DONE, tr("That has to wait until the game has ended.")))
        return;
    const struct race *race = &plain->racing->race;
    struct game *recording = NULL;
    for (int i = 0; i < race->count && !recording; i++)
        if (nickname_same(plain->typed, span_of(race->racers[i].nickname.text)))
            recording = racing_load_replay(plain->racing, i);
    if (recording)
        describe_replay(recording, plain->player, false);
    else
        plain_refuse(tr("No racer of that name has finished."));
    game_free(recording);
}
