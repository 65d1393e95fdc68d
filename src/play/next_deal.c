#include "play/next_deal.h"

#include "engine/dealer.h"
#include "play/progress.h"
#include "play/records.h"

struct deal deal_as_of_today(const struct player *player, struct deal deal)
{
    if (deal_modes[deal.mode].is_dated && deal.origin == ORIGIN_FRESH)
        return deal_with_seed(deal, moment_day(player->now));
    return deal;
}

static struct deal at_preset(struct deal deal, int preset)
{
    struct deal moved = deal_of_preset(deal.kind, preset);
    moved.mode = deal.mode;
    return moved;
}

struct deal deal_at_level_reached(const struct player *player, struct deal deal)
{
    if (deal_modes[deal.mode].is_dated || deal_is_puzzle(&deal) || !deal_has_levels(deal.kind))
        return deal;
    return at_preset(deal, records_level_reached(player, deal.kind));
}

/*
 * Returns the puzzle or level that is `step` places from the deal's. Returns NULL beyond either
 * end, and for a deal that is neither.
 */
static const struct category *adjacent_category(const struct deal *deal, int step)
{
    if (deal->journey_number)
        return category_of_stop(category_stop(category_of(deal)) + step);
    const int level = deal_preset(deal) + step;
    const bool is_level = deal_has_levels(deal->kind) && deal_preset(deal) != NO_PRESET;
    return is_level && level >= 0 && level < deal_preset_count(deal->kind)
               ? category_of_preset(deal->kind, level)
               : NULL;
}

struct deal similar_deal(const struct session *session)
{
    const struct deal deal = deal_like(&session->game->setup);
    return deal_preset(&deal) == NO_PRESET ? deal_at_level_reached(session->player, deal) : deal;
}

struct deal deal_for_new_game(const struct session *session)
{
    const struct deal *now = &session->game->setup.deal;
    if (now->journey_number > 0)
        return category_deal(adjacent_category(now, 1) ? adjacent_category(now, 1)
                                                       : journey_next(session->player));
    return similar_deal(session);
}

enum refusal adjacent_deal(const struct session *session, int step, struct deal *deal)
{
    const struct deal *now = &session->game->setup.deal;
    *deal = deal_for_new_game(session);
    if (!adjacent_category(now, 0))
        return deal_has_levels(now->kind) && !deal_is_puzzle(now) ? ACCEPTED : REFUSED_OTHER_GAME;
    if (!adjacent_category(now, step))
        return step < 0 ? REFUSED_FIRST_LEVEL : REFUSED_LAST_LEVEL;
    *deal = category_deal(adjacent_category(now, step));
    deal->mode = now->mode;
    return ACCEPTED;
}

bool has_next_level(const struct session *session)
{
    return adjacent_category(&session->game->setup.deal, 1);
}

struct deal deal_after_win(const struct session *session)
{
    struct deal deal;
    adjacent_deal(session, 1, &deal);
    return deal;
}

static bool is_for_races(const struct category *category)
{
    return category->mode == MODE_PUZZLE ? !category->puzzle
                                         : category->preset != NO_PRESET && category->variant == 0;
}

struct deal adjacent_race_deal(const struct deal *deal, int step)
{
    int number = category_number(category_of(deal));
    do
        number = (number + (step < 0 ? MOST_CATEGORIES - 1 : 1)) % MOST_CATEGORIES;
    while (!category_at(number) || !is_for_races(category_at(number)));
    return category_deal(category_at(number));
}
