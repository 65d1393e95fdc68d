#include "store/category.h"

#include "text/language.h"
#include "text/phrases.h"

enum category category_of(const struct deal *deal)
{
    if (deal->daily)
        return category_of_daily(deal->kind);
    if (deal->kind == GAME_SHEEP)
        return deal->classic || deal->level == 0 ? CATEGORY_SHEEP_OTHER
                                                 : category_of_level(deal->level);
    const int preset = deal_preset(deal);
    return deal->classic || preset == NO_PRESET ? CATEGORY_SEEK_OTHER
                                                : (enum category)(CATEGORY_PRESETS + preset);
}

enum category category_of_level(int level)
{
    return (enum category)(CATEGORY_LEVELS + level - 1);
}

enum category category_of_daily(enum game_kind kind)
{
    return kind == GAME_SEEK ? CATEGORY_SEEK_DAILY : CATEGORY_SHEEP_DAILY;
}

enum game_kind category_game(enum category category)
{
    return category < CATEGORY_LEVELS ? GAME_SEEK : GAME_SHEEP;
}

bool category_is_daily(enum category category)
{
    return category == CATEGORY_SEEK_DAILY || category == CATEGORY_SHEEP_DAILY;
}

bool category_is_timed(enum category category)
{
    return category != CATEGORY_SEEK_OTHER && category != CATEGORY_SHEEP_OTHER;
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

struct phrase category_name(enum category category)
{
    if (category_is_daily(category))
        return phrase("%s", tr("Daily"));
    if (!category_is_timed(category))
        return phrase("%s", tr("Other"));
    if (category_game(category) == GAME_SEEK)
        return phrase("%s", say_preset((int)category - CATEGORY_PRESETS));
    return phrase(tr("Level %d"), (int)category - CATEGORY_LEVELS + 1);
}
