#include "engine/category.h"

#include "engine/kinds/kind.h"

const struct category *category_at(int number)
{
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_rules *rules = rules_of((enum game_kind)kind);
        if (number < rules->category_count)
            return &rules->categories[number];
        number -= rules->category_count;
    }
    return NULL;
}

int category_number(const struct category *category)
{
    int before = 0;
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct game_rules *rules = rules_of((enum game_kind)kind);
        if (kind == (int)category->kind)
            return before + (int)(category - rules->categories);
        before += rules->category_count;
    }
    return before;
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

const struct category *category_of_daily(enum game_kind kind)
{
    return find(kind, MODE_DAILY, NO_PRESET, 0);
}

const struct category *category_of(const struct deal *deal)
{
    const struct game_rules *rules = rules_of(deal->kind);
    if (deal->mode == MODE_DAILY)
        return category_of_daily(deal->kind);
    return find(deal->kind, deal->mode, deal_preset(deal),
                rules->variant ? rules->variant(deal) : 0);
}

const struct category *category_of_stage(enum game_kind kind, int stage)
{
    FOR_EACH_CATEGORY (category)
        if (category->kind == kind && category->traits & EARNS_STARS && stage-- == 0)
            return category;
    return NULL;
}

int category_stage(const struct category *category)
{
    return category->mode == MODE_HIDEOUT ? category->variant - 1 : category->preset;
}

struct deal category_deal(const struct category *category)
{
    return category->mode == MODE_HIDEOUT ? deal_of_hideout(category->variant)
                                          : deal_of_preset(category->kind, category->preset);
}

const struct category *category_named(struct span key)
{
    FOR_EACH_CATEGORY (category)
        if (span_is(key, category->key))
            return category;
    return NULL;
}
