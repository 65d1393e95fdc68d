#include "engine/daily.h"

#include "engine/random.h"

const char *const daily_names[DAILIES] = {"puzzle", "seek", "sheep"};

static struct deal puzzle_of_day(uint64_t day)
{
    /* Day 0 was a Thursday. */
    static const enum grade from_thursday[] = {
        GRADE_MEDIUM, GRADE_HARD, GRADE_HARD, GRADE_FIENDISH, GRADE_EASY, GRADE_EASY, GRADE_MEDIUM};
    const struct recipe recipe = {.grade = from_thursday[day % COUNT_OF(from_thursday)]};
    return deal_of_recipe((enum game_kind)(day % GAME_KINDS), recipe);
}

struct deal deal_of_day(enum daily daily, uint64_t day)
{
    struct deal deal = daily == DAILY_PUZZLE
                           ? puzzle_of_day(day)
                           : deal_default(daily == DAILY_SEEK ? GAME_SEEK : GAME_SHEEP);
    deal.mode = daily == DAILY_PUZZLE ? MODE_DAILY_PUZZLE : MODE_DAILY;
    deal.seed = day;
    return deal;
}

struct deal deal_with_seed(struct deal deal, uint64_t seed)
{
    const enum origin origin = deal.origin;
    if (deal.mode == MODE_DAILY_PUZZLE)
        deal = deal_of_day(DAILY_PUZZLE, seed);
    deal.origin = origin;
    deal.seed = seed;
    return deal;
}

static uint64_t seed_of_day(uint64_t day)
{
    return random_mix(~day);
}

uint64_t daily_seed(const struct deal *deal)
{
    return deal_modes[deal->mode].is_dated ? seed_of_day(deal->seed) : deal->seed;
}

/* The Sheep daily has a shape that no level has, so no ordinary seed can deal it. */
bool deal_can_be_daily(const struct deal *deal, uint64_t day)
{
    return (deal->kind == GAME_SEEK || deal_is_puzzle(deal)) && seed_of_day(day) == deal->seed;
}
