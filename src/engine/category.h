/* The headings under which results are counted and leaderboards are kept. Games supply them. */
#ifndef ENGINE_CATEGORY_H
#define ENGINE_CATEGORY_H

#include "engine/daily.h"
#include "engine/lines.h"
#include "engine/puzzle.h"

enum category_trait {
    ALWAYS_LISTED = 1, /* in the scores; others only once they have been played */
    EARNS_STARS = 2,   /* it is a level, or a puzzle of the journey */
    RANKS_LOSSES = 4,  /* it is lost so often that how far one got is worth ranking */
};

struct category {
    const char *key;     /* as it stands in files and their names: "seek-expert", "sheep-5" */
    enum game_kind kind; /* but see category_is_of() */
    enum deal_mode mode;
    int preset;  /* NO_PRESET for the daily, puzzles, and custom and classic games */
    int variant; /* a level of logic, a grade, or a number on the journey; else 0 */
    unsigned traits;
    const struct puzzle *puzzle; /* NULL unless it is a stop of the journey */
};

enum { MOST_CATEGORIES = 128 };

/* From 0: the daily puzzle, each game's, and then the journey's. NULL after the last. */
const struct category *category_at(int number);
int category_number(const struct category *category);

/* Never NULL. */
const struct category *category_of(const struct deal *deal);
const struct category *category_of_preset(enum game_kind kind, int preset);
const struct category *category_of_daily(enum daily daily);
const struct category *category_of_grade(enum game_kind kind, enum grade grade);

/* The daily puzzle belongs to neither game, since it is of each by turns. */
static inline bool category_is_of(const struct category *category, enum game_kind kind)
{
    return category->kind == kind && category->mode != MODE_DAILY_PUZZLE;
}

/* Of a category whose mode is dated. */
static inline enum daily category_daily(const struct category *category)
{
    return daily_of(category->kind, category->mode);
}

/* NULL if the game has no puzzle with that number. */
const struct category *category_on_journey(enum game_kind kind, int number);
int category_journey_count(enum game_kind kind);

/* The stops of the journey count from 0. NULL beyond either end. */
const struct category *category_of_stop(int stop);
int category_stop(const struct category *puzzle);

/* A fresh deal of a preset or a grade, or a puzzle of the journey. */
struct deal category_deal(const struct category *category);

/* NULL if there is none with that key. */
const struct category *category_named(struct span key);

/* Times are not compared on the journey, nor in custom and classic games. */
static inline bool category_is_timed(const struct category *category)
{
    return category->preset != NO_PRESET || deal_modes[category->mode].is_dated ||
           (category->mode == MODE_PUZZLE && !category->puzzle);
}

#define FOR_EACH_STOP(stop)                                                                        \
    for (const struct category *(stop) = category_of_stop(0); stop;                                \
         (stop) = category_of_stop(category_stop(stop) + 1))

#define FOR_EACH_CATEGORY(category)                                                                \
    for (const struct category *(category) = category_at(0); category;                             \
         (category) = category_at(category_number(category) + 1))

#endif
