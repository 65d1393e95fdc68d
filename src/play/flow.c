#include "play/flow.h"

#include "play/records.h"

struct deal flow_as_asked(const struct player *player, struct deal deal)
{
    if (deal.mode == MODE_DAILY && deal.origin == ORIGIN_FRESH)
        deal.seed = moment_day(player->now);
    return deal;
}

static struct deal at_preset(struct deal deal, int preset)
{
    struct deal moved = deal_of_preset(deal.kind, preset);
    moved.mode = deal.mode;
    return moved;
}

struct deal flow_at_level_reached(const struct player *player, struct deal deal)
{
    if (deal.mode == MODE_DAILY || !deal_has_levels(deal.kind))
        return deal;
    return at_preset(deal, records_preset_reached(player, deal.kind));
}

struct deal flow_another(const struct session *session)
{
    const struct deal deal = deal_another(&session->game->setup.deal);
    return deal_preset(&deal) == NO_PRESET ? flow_at_level_reached(session->player, deal) : deal;
}

enum refusal flow_step(const struct session *session, int step, struct deal *deal)
{
    const int preset = deal_preset(&session->game->setup.deal);
    *deal = flow_another(session);
    if (!deal_has_levels(deal->kind))
        return REFUSED_OTHER_GAME;
    if (preset == NO_PRESET)
        return ACCEPTED;
    if (preset + step < 0 || preset + step >= deal_preset_count(deal->kind))
        return step < 0 ? REFUSED_FIRST_LEVEL : REFUSED_LAST_LEVEL;
    *deal = at_preset(*deal, preset + step);
    return ACCEPTED;
}

bool flow_has_next_level(const struct session *session)
{
    struct deal deal;
    return deal_preset(&session->game->setup.deal) != NO_PRESET &&
           flow_step(session, 1, &deal) == ACCEPTED;
}

struct deal flow_onward(const struct session *session)
{
    struct deal deal;
    flow_step(session, 1, &deal);
    return deal;
}
