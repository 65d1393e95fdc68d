#include "arcade/invitation.h"

#include <stdlib.h>

static void choose(struct invitation *invitation, const struct player *player)
{
    const struct race_list list = race_offers(player);
    invitation->id = 0;
    if (list.count > 0) {
        invitation->race = list.races[0].race;
        invitation->is_own = race_find(&invitation->race, &player->arcade->nickname) != NO_RACER;
        invitation->deal = list.races[0].deal;
        if (invitation->is_own || !player_setting(player, SETTING_PRIVATE))
            invitation->id = list.races[0].id;
    }
    free(list.races);
}

/* Listing every race each second would be most of a crowded arcade's work. */
static bool may_have_changed(struct invitation *invitation, const struct player *player)
{
    const uint64_t before = invitation->announced;
    struct race race;
    invitation->announced = races_announced(player->arcade);
    if (invitation->announced != before)
        return true;
    return invitation->id != 0 &&
           (!races_read(player->arcade, invitation->id, &race) ||
            race.last_event_at != invitation->race.last_event_at ||
            race_is_over(&race, player->now.ms) || !racer_is_here(player, &race.racers[0]));
}

bool invitation_poll(struct invitation *invitation, const struct player *player)
{
    enum { POLL_MS = 1000 };
    if (!player->arcade || player->now.ms < invitation->next_poll_at)
        return false;
    const struct invitation before = *invitation;
    invitation->next_poll_at = player->now.ms + POLL_MS;
    if (player->arcade->nickname.text[0] && may_have_changed(invitation, player))
        choose(invitation, player);
    invitation->is_new = invitation->id != 0 && invitation->id != before.id && !invitation->is_own;
    return invitation->id != before.id || invitation->is_own != before.is_own ||
           (invitation->is_own && (invitation->race.count != before.race.count ||
                                   invitation->race.started != before.race.started));
}
