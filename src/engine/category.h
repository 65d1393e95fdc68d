/* The headings under which results are counted and leaderboards are kept. Games supply them. */
#ifndef ENGINE_CATEGORY_H
#define ENGINE_CATEGORY_H

#include "engine/lines.h"
#include "engine/puzzle.h"
#include "engine/setup.h"

enum category_trait {
    ALWAYS_LISTED = 1, /* in the scores; others only once they have been played */
    EARNS_STARS = 2,   /* it is a level, or a puzzle of the journey */
    RANKS_LOSSES = 4,  /* it is lost so often that how far one got is worth ranking */
};

struct category {
    const char *key; /* as it stands in files and their names: "seek-expert", "sheep-5" */
    enum game_kind kind;
    enum deal_mode mode;
    int preset;  /* NO_PRESET for the daily, puzzles, and custom and classic games */
    int variant; /* a level of logic, or a puzzle's number; 0 for the usual one */
    unsigned traits;
    const struct puzzle *puzzle; /* NULL unless it is one */
};

enum { MOST_CATEGORIES = 128 };

/* Numbered from 0, game by game and then along the journey. NULL after the last. */
const struct category *category_at(int number);
int category_number(const struct category *category);

/* Never NULL. */
const struct category *category_of(const struct deal *deal);
const struct category *category_of_preset(enum game_kind kind, int preset);
const struct category *category_of_daily(enum game_kind kind);

/* NULL if the game has no puzzle with that number. */
const struct category *category_on_journey(enum game_kind kind, int number);
int category_journey_count(enum game_kind kind);

/* The stops of the journey count from 0. NULL beyond either end. */
const struct category *category_of_stop(int stop);
int category_stop(const struct category *puzzle);

/* A fresh deal of a preset, or a puzzle. */
struct deal category_deal(const struct category *category);

/* NULL if there is none with that key. */
const struct category *category_named(struct span key);

/* The times of puzzles and of custom and classic games cannot be compared. */
static inline bool category_is_timed(const struct category *category)
{
    return category->preset != NO_PRESET || deal_modes[category->mode].is_dated;
}

#define FOR_EACH_STOP(stop)                                                                        \
    for (const struct category *(stop) = category_of_stop(0); stop;                                \
         (stop) = category_of_stop(category_stop(stop) + 1))

#define FOR_EACH_CATEGORY(category)                                                                \
    for (const struct category *(category) = category_at(0); category;                             \
         (category) = category_at(category_number(category) + 1))

#endif
