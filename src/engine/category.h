/* The headings under which results are counted and leaderboards are kept. Games supply them. */
#ifndef ENGINE_CATEGORY_H
#define ENGINE_CATEGORY_H

#include "engine/lines.h"
#include "engine/setup.h"

struct category {
    const char *key; /* as it stands in files and their names: "seek-expert", "sheep-5" */
    enum game_kind kind;
    enum deal_mode mode;
    int preset;        /* NO_PRESET for the daily, and for custom and classic games */
    int variant;       /* of the preset, such as a level of logic; 0 for the usual one */
    bool ranks_losses; /* it is lost so often that how far one got is worth ranking */
};

enum { MOST_CATEGORIES = 80 };

/* Numbered from 0, game by game. NULL after the last. */
const struct category *category_at(int number);
int category_number(const struct category *category);

/* Never NULL. */
const struct category *category_of(const struct deal *deal);
const struct category *category_of_preset(enum game_kind kind, int preset);
const struct category *category_of_daily(enum game_kind kind);

/* NULL if there is none with that key. */
const struct category *category_named(struct span key);

/* The times of custom and classic games cannot be compared. */
static inline bool category_is_timed(const struct category *category)
{
    return category->preset != NO_PRESET || category->mode == MODE_DAILY;
}

#define FOR_EACH_CATEGORY(category)                                                                \
    for (const struct category *(category) = category_at(0); category;                             \
         (category) = category_at(category_number(category) + 1))

#endif
