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
    return at_preset(deal, records_stage_reached(player, deal.kind));
}

struct deal flow_another(const struct session *session)
{
    const struct deal deal = deal_another(&session->game->setup.deal);
    return deal_preset(&deal) == NO_PRESET ? flow_at_level_reached(session->player, deal) : deal;
}

/* NO_PRESET unless the deal is a level or a hideout. */
static int stage_of(const struct deal *deal)
{
    if (deal->mode == MODE_HIDEOUT)
        return category_stage(category_of(deal));
    return deal_has_levels(deal->kind) ? deal_preset(deal) : NO_PRESET;
}

enum refusal flow_step(const struct session *session, int step, struct deal *deal)
{
    const struct deal *now = &session->game->setup.deal;
    *deal = flow_another(session);
    if (stage_of(now) == NO_PRESET)
        return deal_has_levels(now->kind) ? ACCEPTED : REFUSED_OTHER_GAME;
    const struct category *next = category_of_stage(now->kind, stage_of(now) + step);
    if (!next)
        return step < 0 ? REFUSED_FIRST_LEVEL : REFUSED_LAST_LEVEL;
    *deal = category_deal(next);
    deal->mode = now->mode;
    return ACCEPTED;
}

bool flow_has_next_level(const struct session *session)
{
    struct deal deal;
    return stage_of(&session->game->setup.deal) != NO_PRESET &&
           flow_step(session, 1, &deal) == ACCEPTED;
}

struct deal flow_onward(const struct session *session)
{
    struct deal deal;
    flow_step(session, 1, &deal);
    return deal;
}

struct deal flow_next_preset(const struct deal *deal, int step)
{
    const int preset = deal_preset(deal) + step;
    if (preset >= 0 && preset < deal_preset_count(deal->kind))
        return deal_of_preset(deal->kind, preset);
    const enum game_kind kind =
        (enum game_kind)(((int)deal->kind + GAME_KINDS + (step < 0 ? -1 : 1)) % GAME_KINDS);
    return deal_of_preset(kind, step < 0 ? deal_preset_count(kind) - 1 : 0);
}
