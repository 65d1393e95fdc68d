#include "engine/dealer.h"

#include "engine/daily.h"
#include "engine/journey.h"
#include "engine/kinds/kind.h"

enum refusal setup_deal(struct setup *setup, const struct deal *deal)
{
    const struct game_rules *rules = rules_of(deal->kind);
    setup->deal = *deal;
    if (deal->journey_number > 0)
        return journey_deal(setup);
    if (!deal_is_puzzle(deal))
        return rules->deal(setup);
    rules->deal_puzzle(setup, daily_seed(deal));
    setup->dealt = true;
    return ACCEPTED;
}

/* The journey rises from easy to hard. A file's difficulty is unknown, so it counts as medium. */
static enum grade grade_like(const struct deal *deal)
{
    if (deal->journey_number == 0)
        return GRADE_MEDIUM;
    const int chapter = category_of(deal)->puzzle->chapter;
    return (enum grade)(GRADE_EASY + chapter * GRADE_HARD / journey_chapter_count());
}

struct deal deal_like(const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    if (!deal_is_puzzle(deal) || deal->recipe.grade != NO_GRADE)
        return deal_another(deal);
    const struct recipe recipe = {grade_like(deal), true, setup_ideas(setup)};
    return deal_of_recipe(deal->kind, recipe);
}
