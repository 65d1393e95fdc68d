#include "engine/setup.h"

#include "engine/kinds/kind.h"

const char *const game_kind_names[GAME_KINDS] = {"seek", "sheep"};

struct deal deal_of_preset(enum game_kind kind, int preset)
{
    struct deal deal = {.kind = kind, .seeded = true};
    rules_of(kind)->choose_preset(&deal, preset);
    return deal;
}

struct deal deal_default(enum game_kind kind)
{
    return deal_of_preset(kind, 0);
}

struct deal deal_of_day(enum game_kind kind, uint64_t day)
{
    struct deal deal = deal_default(kind);
    deal.mode = MODE_DAILY;
    deal.seed = day;
    return deal;
}

struct deal deal_of_journey(enum game_kind kind, int number)
{
    return (struct deal){
        .kind = kind, .origin = ORIGIN_SEED, .mode = MODE_PUZZLE, .journey_number = number};
}

int deal_preset_count(enum game_kind kind)
{
    return rules_of(kind)->preset_count;
}

int deal_preset(const struct deal *deal)
{
    return deal_modes[deal->mode].is_puzzle ? NO_PRESET : rules_of(deal->kind)->find_preset(deal);
}

bool deal_has_levels(enum game_kind kind)
{
    return rules_of(kind)->has_levels;
}

bool deal_can_be_daily(const struct deal *deal, uint64_t day)
{
    const struct game_rules *rules = rules_of(deal->kind);
    return rules->seed_of_day && rules->seed_of_day(day) == deal->seed;
}

bool deal_is_slow(const struct deal *deal)
{
    return !deal_modes[deal->mode].is_puzzle && rules_of(deal->kind)->is_slow_to_deal(deal);
}

struct deal deal_completed(struct deal deal)
{
    if (rules_of(deal.kind)->complete && !deal_modes[deal.mode].is_puzzle)
        rules_of(deal.kind)->complete(&deal);
    return deal;
}

struct deal deal_another(const struct deal *deal)
{
    struct deal another = deal_modes[deal->mode].is_puzzle ? deal_default(deal->kind) : *deal;
    another.origin = ORIGIN_FRESH;
    another.seeded = true;
    another.mode = deal_modes[deal->mode].next;
    if (rules_of(deal->kind)->generalize)
        rules_of(deal->kind)->generalize(&another);
    return another;
}

enum refusal setup_deal(struct setup *setup, const struct deal *deal)
{
    setup->deal = *deal;
    return rules_of(deal->kind)->deal(setup);
}

int setup_target_count(const struct setup *setup)
{
    return rules_of(setup->deal.kind)->target_count(setup);
}

void setup_for_retry(struct setup *setup)
{
    /* A file's board stays one, or winning it again would clear whatever level it claims. */
    if (setup->deal.origin != ORIGIN_FILE)
        setup->deal.origin = ORIGIN_RETRY;
    if (rules_of(setup->deal.kind)->prepare_retry)
        rules_of(setup->deal.kind)->prepare_retry(setup);
}
