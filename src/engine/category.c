#include "engine/category.h"

#include <string.h>

#include "engine/kinds/kind.h"

#define CHAPTER(...)
#define PUZZLE(key, number, game, ...)                                                             \
    {key,                                                                                          \
     game,                                                                                         \
     MODE_PUZZLE,                                                                                  \
     NO_PRESET,                                                                                    \
     number,                                                                                       \
     EARNS_STARS,                                                                                  \
     &(const struct puzzle){.kind = (game), __VA_ARGS__}},
static const struct category stops[] = {
#include "engine/basics.h"
#include "journey.inc"
};

static const struct category daily_puzzle = {
    .key = "daily-puzzle", .mode = MODE_DAILY_PUZZLE, .preset = NO_PRESET};

const struct category *category_of_stop(int stop)
{
    return stop >= 0 && stop < COUNT_OF(stops) ? &stops[stop] : NULL;
}

int category_stop(const struct category *puzzle)
{
    return (int)(puzzle - stops);
}

const struct category *category_on_journey(enum game_kind kind, int number)
{
    FOR_EACH_STOP (stop)
        if (stop->kind == kind && stop->variant == number)
            return stop;
    return NULL;
}

int category_journey_count(enum game_kind kind)
{
    int count = 0;
    FOR_EACH_STOP (stop)
        count += stop->kind == kind;
    return count;
}

const struct category *category_at(int number)
{
    if (number-- == 0)
        return &daily_puzzle;
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_rules *rules = rules_of((enum game_kind)kind);
        if (number < rules->category_count)
            return &rules->categories[number];
        number -= rules->category_count;
    }
    return category_of_stop(number);
}

int category_number(const struct category *category)
{
    if (category == &daily_puzzle)
        return 0;
    int before = 1;
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_rules *rules = rules_of((enum game_kind)kind);
        if (kind == (int)category->kind && !category->puzzle)
            return before + (int)(category - rules->categories);
        before += rules->category_count;
    }
    return before + category_stop(category);
}

static const struct category *find(enum game_kind kind, enum deal_mode mode, int preset,
                                   int variant)
{
    const struct game_rules *rules = rules_of(kind);
    const struct category *other = NULL;
    for (const struct category *row = rules->categories;
         row < rules->categories + rules->category_count; row++) {
        if (row->mode == mode && row->preset == preset && row->variant == variant)
            return row;
        if (row->mode == MODE_FAIR && row->preset == NO_PRESET)
            other = row;
    }
    return other;
}

const struct category *category_of_preset(enum game_kind kind, int preset)
{
    return find(kind, MODE_FAIR, preset, 0);
}

const struct category *category_of_daily(enum daily daily)
{
    return daily == DAILY_PUZZLE ? &daily_puzzle
                                 : find(deal_of_day(daily, 0).kind, MODE_DAILY, NO_PRESET, 0);
}

const struct category *category_of_grade(enum game_kind kind, enum grade grade)
{
    return find(kind, MODE_PUZZLE, NO_PRESET, (int)grade);
}

const struct category *category_of(const struct deal *deal)
{
    const struct game_rules *rules = rules_of(deal->kind);
    if (deal_modes[deal->mode].is_dated)
        return category_of_daily(daily_of(deal->kind, deal->mode));
    if (deal->journey_number > 0)
        return category_on_journey(deal->kind, deal->journey_number);
    if (deal_is_puzzle(deal))
        return category_of_grade(deal->kind, deal->recipe.grade);
    return find(deal->kind, deal->mode, deal_preset(deal),
                rules->variant ? rules->variant(deal) : 0);
}

struct deal category_deal(const struct category *category)
{
    if (category->puzzle)
        return deal_of_journey(category->kind, category->variant);
    if (category->mode == MODE_PUZZLE)
        return deal_of_recipe(category->kind,
                              (struct recipe){.grade = (enum grade)category->variant});
    return deal_of_preset(category->kind, category->preset);
}

const struct category *category_named(struct span key)
{
    /* Reading an arcade's log looks up thousands of keys. Comparing lengths first is quicker. */
    const struct category *category = NULL;
    for (int number = 0; (category = category_at(number)); number++)
        if (strlen(category->key) == key.length && span_is(key, category->key))
            break;
    return category;
}
