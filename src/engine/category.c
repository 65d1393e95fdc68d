#include "engine/category.h"

/* A game's categories are its presets, then its daily, then all the rest. */
static const enum category firsts[] = {CATEGORY_SEEK_PRESETS, CATEGORY_SHEEP_LEVELS};
_Static_assert(COUNT_OF(firsts) == GAME_KINDS, "every game needs its categories");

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

int category_preset(enum category category)
{
    const enum game_kind kind = category_game(category);
    return category < category_of_daily(kind) ? (int)(category - firsts[kind]) : NO_PRESET;
}

bool category_is_timed(enum category category)
{
    return category <= category_of_daily(category_game(category));
}

const char *category_key(enum category category)
{
    static const char *const keys[CATEGORY_COUNT] = {
        "seek-secret", "seek-beginner", "seek-intermediate", "seek-expert", "seek-daily",
        "seek-other",  "sheep-1",       "sheep-2",           "sheep-3",     "sheep-4",
        "sheep-5",     "sheep-6",       "sheep-7",           "sheep-8",     "sheep-9",
        "sheep-10",    "sheep-daily",   "sheep-other"};
    return keys[category];
}
