#include "arcade/race_finder.h"

#include "engine/dealer.h"
#include "store/arcade/presence.h"
#include "store/clock.h"
#include "store/save.h"
#include "text/language.h"

#include <stdlib.h>
#include <string.h>

/* A board with few operators may be cleared by its opening turn. */
static const char *deal_for_race(struct deal deal, struct setup *setup)
{
    enum { TRIES = 20 };
    for (int i = 0; i < TRIES; i++) {
        deal.seed = fresh_seed();
        const enum refusal refusal = setup_deal(setup, &deal);
        if (refusal != ACCEPTED)
            return tr(refusal_text(refusal));
        struct game *game = game_new(setup);
        const bool is_playable = game_state(game) == STATE_PLAYING;
        game_free(game);
        if (is_playable)
            return NULL;
    }
    return tr("That board is won as it is dealt. Use more operators.");
}

const char *race_open(struct player *player, struct deal deal, uint64_t id)
{
    if (!player->arcade->nickname.text[0])
        return tr("Pick a nickname first: type name NICKNAME.");
    if ((deal.mode != MODE_FAIR && deal.mode != MODE_PUZZLE) || deal.origin != ORIGIN_FRESH)
        return tr("A race is on a fresh, fair deal: no daily, seed or classic.");
    struct setup setup;
    const char *objection = deal_for_race(deal_completed(deal), &setup);
    if (objection)
        return objection;
    /* The seed is withheld, or the first to finish could use it to give the board away. */
    setup.deal.seeded = false;
    return races_create(player->arcade, id, &setup, player->now.ms)
               ? NULL
               : tr("The arcade could not store the race.");
}

const char *race_open_new(struct player *player, struct deal deal, uint64_t *id)
{
    *id = fresh_number();
    return race_open(player, deal, *id);
}

bool racer_is_here(const struct player *player, const struct racer *racer)
{
    struct presence guest = {.nickname = player->arcade->nickname};
    return strcmp(guest.nickname.text, racer->nickname.text) == 0 ||
           (presence_read(player->arcade, racer->seat, &guest) &&
            strcmp(guest.nickname.text, racer->nickname.text) == 0);
}

static bool is_own(const struct player *player, const struct race *race)
{
    const int own = race_find(race, &player->arcade->nickname);
    return own != NO_RACER && !racer_is_done(&race->racers[own]);
}

static bool is_open(const struct player *player, const struct race *race)
{
    for (int i = 0; !race->started && i < race->count && race->count < RACE_MOST_RACERS; i++)
        if (racer_is_here(player, &race->racers[i]))
            return true;
    return false;
}

static bool read_deal(const struct player *player, struct listed_race *listed)
{
    return save_read_deal(races_board_file(player->arcade, listed->id).text, &listed->deal);
}

struct race_list race_offers(const struct player *player)
{
    struct race_list list = races_list(player->arcade, player->now.ms);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        struct listed_race listed = list.races[i];
        if (is_own(player, &listed.race) && read_deal(player, &listed)) {
            list.races[kept++] = list.races[0];
            list.races[0] = listed;
        } else if (is_open(player, &listed.race) && read_deal(player, &listed)) {
            list.races[kept++] = listed;
        }
    }
    list.count = kept;
    return list;
}

uint64_t race_of_own(const struct player *player)
{
    const struct race_list list = races_list(player->arcade, player->now.ms);
    uint64_t id = 0;
    for (int i = 0; i < list.count; i++)
        if (is_own(player, &list.races[i].race))
            id = list.races[i].id;
    free(list.races);
    return id;
}

bool race_last_done(const struct player *player, struct listed_race *last)
{
    const struct race_list list = races_list(player->arcade, player->now.ms);
    *last = (struct listed_race){0};
    for (int i = 0; i < list.total; i++) {
        const struct race *race = &list.races[i].race;
        const int own = race_find(race, &player->arcade->nickname);
        if (own != NO_RACER && (racer_is_done(&race->racers[own]) || list.races[i].is_over) &&
            race->begins_at > last->race.begins_at)
            *last = list.races[i];
    }
    free(list.races);
    return last->id != 0 && read_deal(player, last);
}

uint64_t race_with(const struct player *player, struct span nickname)
{
    const struct race_list list = race_offers(player);
    uint64_t id = 0;
    for (int i = 0; i < list.count; i++)
        for (int j = 0; j < list.races[i].race.count; j++)
            if (nickname.length == 0
                    ? id == 0
                    : nickname_same(nickname,
                                    span_of(list.races[i].race.racers[j].nickname.text)) &&
                          (id == 0 || !list.races[i].race.started))
                id = list.races[i].id;
    free(list.races);
    return id;
}

struct event_write {
    struct pending_write write;
    bool is_vital;
};

static bool store_event(struct pending_write *write)
{
    return races_log(write->path.text, buffer_span(&write->text),
                     ((struct event_write *)write)->is_vital);
}

bool race_log(struct player *player, uint64_t id, int64_t at_ms, enum race_event event, int number,
              const struct nickname *nickname)
{
    const struct path log = races_log_file(player->arcade, id);
    const bool is_behind = pending_find(&player->pending, store_event, log.text);
    if (!is_behind || event != RACE_PROGRESS) {
        struct event_write *line =
            pending_add(&player->pending, sizeof *line, store_event, log.text, player->now.ms);
        race_write_event(&line->write.text, at_ms, event, number, nickname);
        line->is_vital = event != RACE_JOIN && event != RACE_PROGRESS;
    }
    pending_work(&player->pending, player->now.ms, store_event);
    return !pending_find(&player->pending, store_event, log.text);
}

void race_leave_others(struct player *player, uint64_t id)
{
    const struct race_list list = races_list(player->arcade, player->now.ms);
    for (int i = 0; i < list.count; i++)
        if (list.races[i].id != id && is_own(player, &list.races[i].race))
            race_log(player, list.races[i].id, player->now.ms, RACE_LEAVE, 0,
                     &player->arcade->nickname);
    free(list.races);
}
