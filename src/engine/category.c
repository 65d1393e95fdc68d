#include "engine/category.h"

/* A game's categories are its presets, then its daily, then all the rest, then any by logic. */
static const enum category firsts[] = {CATEGORY_SEEK_PRESETS, CATEGORY_SHEEP_LEVELS};
_Static_assert(COUNT_OF(firsts) == GAME_KINDS, "every game needs its categories");

enum { LOGIC_LEVELS = SEEK_LOGIC_COUNT - 1 };

enum category category_of_preset(enum game_kind kind, int preset)
{
    return (enum category)((int)firsts[kind] + preset);
}

enum category category_of_daily(enum game_kind kind)
{
    return category_of_preset(kind, deal_preset_count(kind));
}

enum category category_of(const struct deal *deal)
{
    if (deal->daily)
        return category_of_daily(deal->kind);
    if (deal->classic || deal_preset(deal) == NO_PRESET)
        return (enum category)(category_of_daily(deal->kind) + 1);
    if (deal->kind == GAME_SEEK && deal->seek.logic != SEEK_LOGIC_ANY)
        return (enum category)(CATEGORY_SEEK_LOGIC + deal_preset(deal) * LOGIC_LEVELS +
                               (int)deal->seek.logic - 1);
    return category_of_preset(deal->kind, deal_preset(deal));
}

enum game_kind category_game(enum category category)
{
    int kind = GAME_KINDS - 1;
    while (kind > 0 && category < firsts[kind])
        kind--;
    return (enum game_kind)kind;
}

bool category_is_daily(enum category category)
{
    return category == category_of_daily(category_game(category));
}

static bool is_by_logic(enum category category)
{
    return category >= CATEGORY_SEEK_LOGIC && category < CATEGORY_SHEEP_LEVELS;
}

int category_preset(enum category category)
{
    const enum game_kind kind = category_game(category);
    if (is_by_logic(category))
        return (int)(category - CATEGORY_SEEK_LOGIC) / LOGIC_LEVELS;
    return category < category_of_daily(kind) ? (int)(category - firsts[kind]) : NO_PRESET;
}

int category_logic(enum category category)
{
    return is_by_logic(category) ? (int)(category - CATEGORY_SEEK_LOGIC) % LOGIC_LEVELS + 1 : 0;
}

bool category_is_timed(enum category category)
{
    return category_preset(category) != NO_PRESET || category_is_daily(category);
}

static const char *const keys[] = {"seek-secret",
                                   "seek-beginner",
                                   "seek-intermediate",
                                   "seek-expert",
                                   "seek-daily",
                                   "seek-other",
                                   "seek-secret-easy",
                                   "seek-secret-medium",
                                   "seek-secret-hard",
                                   "seek-beginner-easy",
                                   "seek-beginner-medium",
                                   "seek-beginner-hard",
                                   "seek-intermediate-easy",
                                   "seek-intermediate-medium",
                                   "seek-intermediate-hard",
                                   "seek-expert-easy",
                                   "seek-expert-medium",
                                   "seek-expert-hard",
                                   "sheep-1",
                                   "sheep-2",
                                   "sheep-3",
                                   "sheep-4",
                                   "sheep-5",
                                   "sheep-6",
                                   "sheep-7",
                                   "sheep-8",
                                   "sheep-9",
                                   "sheep-10",
                                   "sheep-daily",
                                   "sheep-other"};
_Static_assert(COUNT_OF(keys) == CATEGORY_COUNT, "every category needs its key");

const char *category_key(enum category category)
{
    return keys[category];
}

bool category_parse(struct span key, enum category *category)
{
    const int found = span_find(key, keys, CATEGORY_COUNT);
    if (found >= 0)
        *category = (enum category)found;
    return found >= 0;
}
