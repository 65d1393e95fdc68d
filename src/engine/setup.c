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

struct deal deal_of_recipe(enum game_kind kind, struct recipe recipe)
{
    return (struct deal){.kind = kind, .seeded = true, .mode = MODE_PUZZLE, .recipe = recipe};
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
    return deal_is_puzzle(deal) ? NO_PRESET : rules_of(deal->kind)->find_preset(deal);
}

bool deal_has_levels(enum game_kind kind)
{
    return rules_of(kind)->has_levels;
}

bool deal_is_slow(const struct deal *deal)
{
    if (deal_is_puzzle(deal))
        return deal->recipe.grade >= GRADE_HARD;
    return rules_of(deal->kind)->is_slow_to_deal(deal);
}

struct deal deal_completed(struct deal deal)
{
    if (rules_of(deal.kind)->complete && !deal_is_puzzle(&deal))
        rules_of(deal.kind)->complete(&deal);
    return deal;
}

struct deal deal_another(const struct deal *deal)
{
    struct deal another = *deal;
    another.title[0] = '\0';
    another.origin = ORIGIN_FRESH;
    another.seeded = true;
    another.mode = deal_modes[deal->mode].next;
    if (rules_of(deal->kind)->generalize)
        rules_of(deal->kind)->generalize(&another);
    return another;
}

unsigned setup_ideas(const struct setup *setup)
{
    return rules_of(setup->deal.kind)->ideas_in(setup);
}

unsigned deal_possible_ideas(enum game_kind kind)
{
    return rules_of(kind)->possible_ideas;
}

int setup_target_count(const struct setup *setup)
{
    return rules_of(setup->deal.kind)->target_count(setup);
}

void setup_for_retry(struct setup *setup)
{
    /* A file keeps its origin, or winning the retry would clear whatever level the file claims. */
    if (setup->deal.origin != ORIGIN_FILE)
        setup->deal.origin = ORIGIN_RETRY;
    if (rules_of(setup->deal.kind)->prepare_retry)
        rules_of(setup->deal.kind)->prepare_retry(setup);
}
